"""A draft of the table: where pushed cards come to lie, what is wrong with it, and the walks that hints give."""

import random

import pytest
from msgspec import to_builtins

from rummy_engine import Refusal
from rummy_engine.core.cards import parse_cards
from rummy_engine.games import play
from rummy_engine.games.raeuber.rearranging import Rearrange
from rummy_engine.games.raeuber.solver import best_turn
from rummy_engine.games.raeuber.walk import walked
from rummy_engine.solver import drafted
from tests.engine.chance import random_rules
from tests.engine.full_tables import full_table
from tests.engine.notation import meld, played, position, table


class Pushing:
    """A player's draft. A card is named as it is; a `'` after it means its later twin."""

    def __init__(self, hand, *melds, rules="raeuber", opened=True, **fields):
        self.match = position(hand, *melds, rules=rules, opened=opened, **fields)
        self.names = parse_cards(" ".join((*melds, hand)))
        self.answer = drafted(self.match.round, 0, {})

    def ids(self, text):
        return [[id for id, name in enumerate(self.names) if name == word[:2]][len(word) - 2] for word in text.split()]

    def push(self, cards, to, **more):
        move = {"cards": self.ids(cards), "to": to if to in ("new", "hand") else self.ids(to)[0], **more}
        self.answer = drafted(self.match.round, 0, {"melds": [m.cards for m in self.answer.melds], "moves": [move]})
        return self

    @property
    def melds(self):
        return [" ".join(self.names[id] for id in each.cards) for each in self.answer.melds]

    def committed(self):
        assert self.answer.problem is None
        return table(played(self.match, *self.answer.actions))


@pytest.mark.parametrize(
    ("lying", "card", "expected"),
    [
        ("5S 6S 7S", "4S", ["4S 5S 6S 7S"]),
        ("JS QS KS", "AS", ["JS QS KS AS"]),
        ("5S 6S 7S", "JK", ["5S 6S 7S JK"]),
        ("QS KS AS", "JK", ["JK QS KS AS"]),
        ("JK 6S 7S", "8S", ["JK 6S 7S 8S"]),
        ("6S 7S JK", "5S", ["5S 6S 7S JK"]),
        ("5S JK 7S", "6S", ["5S 6S 7S JK"]),
        ("5S 6S 7S", "2S", ["2S 5S 6S 7S"]),
        ("9C 9H 9S", "9D", ["9C 9H 9S 9D"]),
        ("4S 5S 6S 7S 8S", "6S'", ["4S 5S 6S", "6S 7S 8S"]),
        ("4S 5S 6S 7S", "5S'", ["4S 5S", "5S 6S 7S"]),
    ],
)
def test_a_card_finds_its_own_place(lying, card, expected):
    assert Pushing(card[:2], lying).push(card, lying[3:5]).melds == expected


def test_a_joker_can_be_sent_to_either_end():
    draft = Pushing("JK", "5S 6S 7S").push("JK", "5S", end="low")
    assert (draft.melds, draft.answer.melds[0].stands_for) == (["JK 5S 6S 7S"], ("4S",))
    assert draft.push("JK", "5S", end="high").melds == ["5S 6S 7S JK"]


def test_a_run_falls_in_two_only_where_both_parts_are_melds():
    assert Pushing("2C", "3S 4S 5S 6S 7S 8S 9S").push("6S", "new").melds == ["3S 4S 5S", "7S 8S 9S", "6S"]
    assert Pushing("2C", "3S 4S 5S 6S 7S").push("6S", "new").melds == ["3S 4S 5S 7S", "6S"]


@pytest.mark.parametrize(
    ("cards", "fault"),
    [
        ("5S 6S", "short"),
        ("JK", "short"),
        ("5S 6D 7S", "mixed"),
        ("5S 5D 5S'", "twice"),
        ("5S 6S 8S", "gap"),
        ("KS AS 2S", "gap"),
        ("5S 5D 5H 5C JK", "long"),
        ("5S JK JK'", "jokers"),
        ("5S JK JK' 8S", "jokers"),
    ],
)
def test_an_invalid_meld_is_pointed_to_with_its_fault(cards, fault):
    problem = Pushing(cards.replace("'", ""), "9D TD JD").push(cards, "new").answer.problem
    assert (problem.code, problem.details) == ("invalid_meld", {"meld": 1, "why": fault})


def test_untouched_melds_keep_their_places_while_three_runs_become_sets():
    draft = Pushing("4S 2C", "4H 5H 6H", "4D 5D 6D", "4C 5C 6C", "QC QD QH")
    draft.push("4H 4D 4C 4S", "new").push("5H 5D 5C", "new").push("6D 6C", "6H")
    assert draft.melds == ["6H 6D 6C", "", "", "QC QD QH", "4H 4D 4C 4S", "5H 5D 5C"]
    assert [each.changed for each in draft.answer.melds] == [True, True, True, False, True, True]
    assert draft.committed() == ["6H 6D 6C", "4H 4D 4C 4S", "5H 5D 5C", "QC QD QH"]


def test_only_the_hands_cards_go_back_to_it():
    draft = Pushing("8S 2C", "5S 6S 7S").push("8S", "5S")
    assert draft.answer.hand == (4,)
    with pytest.raises(Refusal) as refused:
        draft.push("7S 8S", "hand")
    assert (refused.value.code, refused.value.details) == ("table_card_missing", {"card": "7S"})
    assert draft.push("8S", "hand").answer.problem.code == "nothing_laid"


def test_an_opening_and_a_rearranging_can_be_one_draft():
    draft = Pushing("2C 3C 4C QC QD QH 8S 2D", "5S 6S 7S", opened=False).push("8S", "5S")
    assert draft.answer.problem.code == "not_opened"
    draft.push("2C 3C 4C", "new")
    assert (draft.answer.problem.code, draft.answer.points, draft.answer.needed) == ("opening_too_low", 9, 30)
    assert draft.push("QC QD QH", "new").committed() == ["5S 6S 7S 8S", "2C 3C 4C", "QC QD QH"]
    assert draft.push("8S", "hand").answer.actions == (meld("2C 3C 4C", "QC QD QH"),)


@pytest.mark.parametrize(("fields", "code"), [({"turn": 1}, "not_your_turn"), ({"phase": "draw"}, "wrong_phase")])
def test_a_draft_can_be_prepared_before_it_can_be_played(fields, code):
    answer = Pushing("8S 2C", "5S 6S 7S", **fields).push("8S", "5S").answer
    assert (answer.melds[0].kind, answer.problem.code, answer.actions) == ("run", code, ())


def test_the_melds_that_take_a_selection():
    round = position("7S 2C", "7C 7D 7H", "9D TD JD", "5S 6S 7S 8S 9S", rules="tiles").round
    assert drafted(round, 0, {"selected": [11]}).fits == (0, 2)


@pytest.mark.parametrize(
    "draft",
    [
        {"melds": [[0, 1]]},
        {"melds": [[0, 1, 2, 2]]},
        {"melds": [[0, 1, 2, 4]]},
        {"melds": [[0, 1, 2, -1]]},
        {"melds": [[0, 1, 2], *[[]] * 200]},
        {"moves": [{"cards": [], "to": "new"}]},
        {"moves": [{"cards": [0], "to": 3}]},
        {"moves": [{"cards": [0], "to": "stock"}]},
        {"selected": [9]},
    ],
)
def test_a_draft_that_does_not_fit_the_round(draft):
    with pytest.raises(ValueError, match=r"card|\$"):
        drafted(position("2C", "5S 6S 7S", rules="tiles").round, 0, draft)


@pytest.mark.parametrize("seed", range(20))
def test_any_pushing_loses_no_card_and_what_may_be_committed_is_accepted(seed):
    rng = random.Random(seed)
    round = full_table(rng, random_rules(rng, preset="raeuber"), 20, 10)
    answer = drafted(round, 0, {})
    everything = sorted([*answer.hand, *(id for each in answer.melds for id in each.cards)])
    for _ in range(40):
        melds = [each.cards for each in answer.melds]
        source = rng.choice([cards for cards in (*melds, answer.hand) if cards])
        to = rng.choice(["new", *(cards[0] for cards in melds if cards)])
        move = {"cards": source[rng.randrange(len(source)) :][: rng.choice((1, 13))], "to": to}
        answer = drafted(round, 0, {"melds": melds, "moves": [move]})
        assert sorted([*answer.hand, *(id for each in answer.melds for id in each.cards)]) == everything
        assert bool(answer.actions) != bool(answer.problem)


def test_a_walk_splits_a_run_in_one_move():
    round = position("6S 2C", "4S 5S 6S 7S 8S", rules="tiles", opened=True).round
    walk = walked(round, Rearrange((("4S", "5S", "6S"), ("6S", "7S", "8S"))))
    assert to_builtins(walk.steps) == ({"cards": (5,), "from": None, "to": 0, "melds": ((0, 1, 5), (2, 3, 4))},)


@pytest.mark.parametrize("seed", range(40))
def test_a_walk_moves_only_what_it_names_and_ends_in_the_solvers_table(seed):
    rng = random.Random(seed)
    round = full_table(rng, random_rules(rng, preset="raeuber"), 25, 14, opened=seed % 3 > 0)
    for action in best_turn(round, 2000):
        walk = walked(round, action)
        melds = walk.melds
        for step in walk.steps:
            lying = {id: place for place, cards in enumerate(melds) for id in cards}
            assert {lying.get(id) for id in step.cards} == {step.source} and {*step.cards} <= {*step.melds[step.to]}
            split_off = step.melds[-1] if step.to < len(melds) < len(step.melds) else ()
            assert all(id in step.melds[place] for id, place in lying.items() if id not in step.cards + split_off)
            melds = step.melds
        assert drafted(round, 0, {"melds": melds}).problem is None
        round, _ = play(round, action)
        assert sorted(tuple(walk.cards[id] for id in ids) for ids in melds if ids) == sorted(
            m.cards for m in round.melds
        )
