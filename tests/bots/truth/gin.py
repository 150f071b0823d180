"""What each sentence of Gin's coach claims. The engine only plays moves out."""

from functools import cache
from itertools import combinations
from random import Random

from rummy_engine import Discard, Draw, Knock, Pass
from rummy_engine.games import PRESETS
from rummy_engine.match import start
from rummy_engine.parts.events import Discarded, Took, Undid
from rummy_engine.position import Position, set_up
from tests.bots.truth.claims import Claims
from tests.bots.truth.melds import completes, is_meld, penalty
from tests.engine.chance import random_rules

CLAIMS = Claims()
says, beats, always = CLAIMS.says, CLAIMS.beats, CLAIMS.always
STOCK, TAKE = Draw("stock"), Draw("discard")
RULES = PRESETS["gin"]
ROUNDS = 80

# 2♣ would meld, but only by breaking up a run and a set that leave less.
_CLOSE = ["3C 4C 3D 3H 4D 4H 9S TS JS QS", "KC KD KH 7C 7D 7H 8C 8D 8H 6S"]
STAGED = [(set_up(Position(_CLOSE, "gin", discard="5C", phase=phase)), [None]) for phase in ("offer", "draw")]
_OTHER, _NINE = "5C 5D 5S KC KD KH 9D 3S 4C AD", "2H 3H 4H JC JD JS 8C 8D 8S"
_LAST = {"stock": "TC TH", "rest": "discard"}
_MIDDLE = {"stock": "TC TD TH TS 9C 9H 9S 7C 7D 7H 7S 6C 6D 6H 6S 5H AH JH 8H QC QD QH", "rest": "discard"}
STAGED += [
    (
        set_up(
            Position(
                [f"{_NINE} KH", "5C 5D 5S QC QD 7H 9D 3S 4C AD"],
                {"preset": "gin", "knock_limit": 5},
                discard="KC",
                stock="KD KS",
                phase="draw",
                turn=1,
            )
        ),
        [TAKE, Discard("9D"), STOCK, Discard("KD"), TAKE, Discard("7H"), STOCK, None],
    ),
]
STAGED += [
    (set_up(Position([f"{_NINE} {two}", _OTHER], rules, **fields)), [action])
    for two, rules, fields, action in [
        ("2S QS", "gin", _LAST, Discard("QS")),
        ("TS QS", "gin", _LAST, Knock("QS")),
        ("TS QS", {"preset": "gin", "knock_limit": 5}, _LAST, None),
        ("2S QS", "gin", _MIDDLE, Knock("QS")),
        ("5H QS", "gin", {}, Discard("QS")),
        ("2S QS", {"preset": "gin", "match_rounds": 1}, _MIDDLE | {"scores": [0, 60]}, None),
        ("TD QS", {"preset": "gin", "match_rounds": 1}, _LAST | {"scores": [30, 0]}, None),
    ]
]


def matches(seed):
    luck = Random(seed)
    return start(random_rules(luck, preset="gin") if seed % 2 else RULES, 2, luck.randbytes(32))


def hand(case):
    return case.match.round.hands[case.seat]


def hidden(case):
    return [*case.match.round.stock, *case.match.round.hands[1 - case.seat]]


def less(cards, *gone):
    return [card for card in cards if card not in gone]


def deadwood(cards):
    return _deadwood(tuple(sorted(cards, key=lambda card: "A23456789TJQK".index(card[0]))))


@cache
def _deadwood(cards):
    """The lowest card stays out, or starts a meld."""
    if not cards:
        return 0
    first, rest = cards[0], cards[1:]
    alike = ([card for card in rest if card[part] == first[part]] for part in (0, 1))
    others = (some for group in alike for size in (2, 3, 4) for some in combinations(group, size))
    melded = (_deadwood(tuple(less(rest, *some))) for some in others if is_meld((first, *some), RULES))
    return min([penalty([first], RULES) + _deadwood(rest), *melded])


def least_after_taking(card, cards):
    return min(deadwood([*less(cards, other), card]) for other in cards)


def left(case):
    return deadwood(less(hand(case), case.actions[0].card))


def kept(case, action):
    return less(hand(case), action.card)


def gin_outs(case, action):
    cards = kept(case, action)
    return sum(least_after_taking(card, cards) == 0 for card in hidden(case) if completes(card, cards, RULES))


def knocks(case, card):
    assert isinstance(case.actions[0], Knock) and case.actions[0].card == card


def taken_by_other(case):
    taken = set()
    for event in case.events:
        if isinstance(event, Took) and event.seat != case.seat:
            taken.add(event.card)
        elif isinstance(event, Discarded | Undid):
            taken -= {event.card} if isinstance(event, Discarded) else {*event.lost}
    assert taken <= set(case.match.round.hands[1 - case.seat])
    return taken


def discard_ends_the_round(case):
    return bool(case.after([Discard(case.actions[0].card)]).round.result)


def offered(case, card, action, melds):
    assert case.actions == (action,) and case.match.round.discard[0] == card
    assert case.after([TAKE]) and completes(card, hand(case), RULES) == melds


@always
def the_move_is_one_legal_action(case):
    assert len(case.actions) == 1 and case.after(case.actions)


@always
def a_knock_names_melds_that_leave_the_least(case):
    if isinstance(knock := case.actions[0], Knock):
        assert penalty(less(kept(case, knock), *sum(knock.melds, ())), RULES) == left(case)


@always
def a_hint_says_when_a_discard_ends_the_round_and_then_promises_nothing(case):
    if not case.kind and isinstance(case.actions[0], Discard | Knock) and discard_ends_the_round(case) and left(case):
        assert "nobody scores" in case.reason and not any(word in case.reason for word in ("gin", "opponent"))


@always
def a_mark_is_of_its_kind(case):
    if case.kind:
        better, made = case.actions[0], case.played[0]
        assert better != made
        assert {
            "draw": lambda: isinstance(better, Draw | Pass) and isinstance(made, Draw | Pass),
            "gin": lambda: case.after([better]).round.result.ending == "gin",
            "knock": lambda: isinstance(better, Knock) and isinstance(made, Discard),
            "wait": lambda: isinstance(better, Discard) and isinstance(made, Knock),
            "discard": lambda: type(better) is type(made) and better.card != made.card,
        }[case.kind]()


@says("You may only draw from the stock now.")
def _(case):
    assert case.actions == (STOCK,) and [type(event).__name__ for event in case.events[-2:]] == ["Passed"] * 2


@beats("Best to draw from the stock: {card} makes no meld with your cards.")
def _(case, card):
    offered(case, card, STOCK, melds=False)


@says("Best to draw from the stock, although {card} would make a meld.")
def _(case, card):
    offered(case, card, STOCK, melds=True)


@beats("Best to pass: {card} makes no meld with your cards.")
def _(case, card):
    offered(case, card, Pass(), melds=False)


@says("Best to pass, although {card} would make a meld.")
def _(case, card):
    offered(case, card, Pass(), melds=True)


@beats("Best to take {card}: it makes a meld with your cards.")
def _(case, card):
    offered(case, card, TAKE, melds=True)


@says("Best to take {card}: it is a low card.")
def _(case, card):
    offered(case, card, TAKE, melds=False)
    assert card[0] in "A234"


@beats("Your deadwood can then fall from {m} to {n}.")
def _(case, m, n):
    assert deadwood(hand(case)) == m > n == least_after_taking(case.match.round.discard[0], hand(case))


@says("Knock with {card}: that is gin.")
def _(case, card):
    knocks(case, card)
    assert left(case) == 0


@says("Best to knock, and to let {card} go.")
def _(case, card):
    knocks(case, card)
    assert left(case) > 0


@says("Best to discard {card}: it makes no meld with your cards.")
def _(case, card):
    assert case.actions == (Discard(card),) and not completes(card, less(hand(case), card), RULES)


@says("Best to discard {card}, although it would make a meld.")
def _(case, card):
    assert case.actions == (Discard(card),) and completes(card, less(hand(case), card), RULES)


@says("That leaves you {n} deadwood.")
def _(case, n):
    assert left(case) == n


@says("You could knock, but need not.")
def _(case):
    assert isinstance(case.actions[0], Discard) and left(case) <= case.match.round.rules.knock_limit


@says("{n} hidden card(s) would give you gin.")
def _(case, n):
    assert n == gin_outs(case, case.actions[0]) and not discard_ends_the_round(case)


@says("With so little you may also undercut a knock.")
def _(case):
    assert left(case) <= min(case.match.round.rules.knock_limit, 5) and not case.after(case.actions).round.result


@says("{card} makes a meld with cards that your opponent has taken.")
def _(case, card):
    assert case.actions == (Discard(card),) and completes(card, taken_by_other(case), RULES)


@says("The cards that you have seen leave your opponent no meld with {card}.")
def _(case, card):
    assert case.actions == (Discard(card),) and not completes(card, hidden(case), RULES)


@says("Best not to knock yet: this is the last round, and you are {n} points behind.")
def _(case, n):
    match = case.match
    assert isinstance(case.actions[0], Discard) and match.number >= match.round.rules.match_rounds
    assert n == match.scores[1 - case.seat] - match.scores[case.seat] > 0


@says("Discard {card}.")
@says("Best to discard {card}.")
def _(case, card):
    assert case.actions == (Discard(card),)


@says("Without a knock, any discard now ends the round, and nobody scores.")
def _(case):
    assert case.after([Discard(case.actions[0].card)]).round.result.gains == (0, 0)


@says("You have too much deadwood to knock.")
def _(case):
    free = less(hand(case), case.match.round.taken)
    assert min(deadwood(less(hand(case), card)) for card in free) > case.match.round.rules.knock_limit


@says("A knock with {n} deadwood could be undercut.")
def _(case, n):
    assert 0 < n == left(case) <= case.match.round.rules.knock_limit


# Why a mark's move beats the one played


def both(case):
    return case.actions[0], case.played[0]


@says("You discarded {card}.")
def _(case, card):
    assert case.played[0] == Discard(card)


@says("You knocked, and let {card} go.")
def _(case, card):
    assert isinstance(case.played[0], Knock) and case.played[0].card == card


@says("Best to draw from the stock.")
def _(case):
    assert case.actions == (STOCK,)


@beats("Taking {card} did not lower your deadwood.")
def _(case, card):
    assert case.played[0] == TAKE and card == case.match.round.discard[0]
    assert least_after_taking(card, hand(case)) >= deadwood(hand(case))


@beats("That leaves you {n} deadwood instead of {m}.")
def _(case, n, m):
    assert left(case) == n < m == deadwood(kept(case, case.played[0]))


@beats("Gin cannot be undercut, and ends the round at once in your favour.")
def _(case):
    assert case.after(case.actions).round.result.ending == "gin" and isinstance(case.played[0], Discard)


@beats("A knock with {n} deadwood could have scored, and your discard ended the round without points.")
def _(case, n):
    knocks(case, case.actions[0].card)
    assert n == left(case) and case.after(case.played[:1]).round.result.gains == (0, 0)


@beats("That ends the round at {n} deadwood, before your opponent can improve or knock.")
def _(case, n):
    knocks(case, case.actions[0].card)
    assert n == left(case) and not case.after(case.played[:1]).round.result


@beats("Your knock with {n} deadwood risked an undercut.")
def _(case, n):
    better, made = both(case)
    assert isinstance(better, Discard) and isinstance(made, Knock) and 0 < n == deadwood(kept(case, made))


@beats("Your knock gave up on gin, which {n} hidden card(s) would have given you.")
def _(case, n):
    better, made = both(case)
    assert isinstance(made, Knock) and deadwood(kept(case, made)) > 0
    assert 0 < n == gin_outs(case, better) and not case.after([better]).round.result


@beats("{n} hidden card(s) would then give you gin, instead of {m}.")
def _(case, n, m):
    assert [n, m] == [gin_outs(case, action) for action in both(case)] and n > m


@beats("{n} hidden card(s) would then make a meld with your cards, instead of {m}.")
def _(case, n, m):
    outs = [sum(completes(card, kept(case, action), RULES) for card in hidden(case)) for action in both(case)]
    assert [n, m] == outs and n > m


@beats("Unlike {card}, {other} makes a meld with cards that your opponent has taken.")
def _(case, card, other):
    assert both(case) == (Discard(card), Discard(other))
    assert completes(other, taken_by_other(case), RULES) > completes(card, taken_by_other(case), RULES)


@beats("By the cards that you have seen, your opponent may have a use for {other}, but has no meld with {card}.")
def _(case, card, other):
    assert both(case) == (Discard(card), Discard(other))
    assert completes(other, hidden(case), RULES) > completes(card, hidden(case), RULES)
