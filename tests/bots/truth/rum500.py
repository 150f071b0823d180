"""What each sentence of 500 Rum's coach claims. The engine only plays moves out, and its solver only suggests them."""

from collections import Counter
from math import inf
from random import Random

from rummy_engine import Discard, Draw, LayDown, LayOff, Pass, Undo
from rummy_engine.match import start
from rummy_engine.position import Position, set_up
from rummy_engine.solver import best_turn
from tests.bots.truth.claims import Claims
from tests.bots.truth.melds import JOKER, NATURALS, are_partners, completes, extends, naturals, penalty
from tests.engine.chance import random_rules
from tests.engine.exhaustive import best_outcome

CLAIMS = Claims()
says, beats, always = CLAIMS.says, CLAIMS.beats, CLAIMS.always
ROUNDS = 35

_ALL_OTHERS = [card for card in (*NATURALS, JOKER, JOKER) if card not in ("4D", "KC")]
STAGED = [
    (
        set_up(Position(["4D", "8S 9S"], "rum500", phase="draw", discard="KC", rest="discard")),
        [Draw("discard", 2), None],
    ),
    # Going out would lose the match, so the last cards stay.
    (set_up(Position(["JK 2D 3D KC", "4S"], "rum500", scores=[300, 400], credit=[150, 110])), [None]),
    (set_up(Position(["4S 8S", "KD"], "rum500", ["5S 6S 7S"], scores=[300, 400], credit=[150, 130])), [None]),
    (set_up(Position(["4D 5D 6D 9C", "4S 8H"], "rum500", scores=[100, 470], credit=[60, 60])), [None]),
    (set_up(Position(["4D 5D", "8S 9S"], "rum500", phase="draw", discard="6D", rest="discard")), [Pass()]),
    (
        set_up(Position(["2S JC 4S", "4H 3C"], "rum500", phase="draw", discard="2D AH 5D TS 6S KD 5S 6H 7C")),
        [Draw("discard", 7)],
    ),
    (set_up(Position(["4D", _ALL_OTHERS], "rum500", phase="draw", discard="KC")), [None]),
]


def matches(seed):
    luck, seats = Random(seed), 2 + seed % 5
    return start(random_rules(luck, seats, preset="rum500"), seats, luck.randbytes(32))


def pile(case):
    return case.match.round.discard


def hand(match, case):
    return match.round.hands[case.seat]


def credit(match, case):
    return match.round.ledger.credit[case.seat]


def laying(actions):
    return [action for action in actions if isinstance(action, LayDown | LayOff)]


def laid_by(case, actions):
    return Counter(hand(case.match, case)) - Counter(hand(case.after(actions), case))


def can_lay(case, depth):
    """By three cards or a lay-off, else by a longer way that the solver finds."""
    round, card = case.match.round, pile(case)[depth - 1]
    cards = [*hand(case.match, case), *pile(case)[: depth - 1]]
    if completes(card, cards, round.rules) or any(extends(card, meld.cards, round.rules) for meld in round.melds):
        return True
    take = Draw("discard", depth)
    after = case.after([take, *best_turn(case.after([take]).round)]).round
    return after.on_table(card) > round.on_table(card)


@always
def the_moves_are_legal_and_reach_a_draw_or_the_end_of_the_turn(case):
    after = case.after(case.actions).round
    assert after.result or after.turn != case.seat or [type(action) for action in case.actions] in ([Draw], [Undo])


@always
def a_turn_says_that_it_lays_and_that_it_goes_out(case):
    assert ("Lay down" in case.reason) == any(isinstance(action, LayDown) for action in case.actions)
    assert ("Lay off" in case.reason) == any(isinstance(action, LayOff) for action in case.actions)
    assert ("empties your hand" in case.reason) == (not hand(case.after(case.actions), case))


@always
def a_mark_is_of_its_kind(case):
    if case.kind == "draw":
        assert isinstance(case.actions[0], Draw | Pass) and case.actions[0] != case.played[0]
    elif case.kind:
        better, made = (
            laid_by(case, [action for action in actions if not isinstance(action, Discard)])
            for actions in (case.actions, case.played)
        )
        assert {"laying": better - made, "wait": better < made, "discard": better == made}[case.kind]


@says("Best to draw from the stock.")
def _(case):
    assert case.actions == (Draw("stock"),)


@says("Best to pass, which ends the round with {n} for you.")
def _(case, n):
    assert case.actions == (Pass(),) and case.after(case.actions).round.result.gains[case.seat] == n


@says("No card of the pile can be laid at once.")
def _(case):
    assert not any(can_lay(case, depth) for depth in range(1, len(pile(case)) + 1))


@says("You could also take {card} and lay it.")
def _(case, card):
    assert pile(case)[0] == card and can_lay(case, 1)


@says("You could lay {card}, but would have to take {n} cards for it.")
def _(case, card, n):
    assert pile(case)[n - 1] == card and can_lay(case, n)


@says("Best to take {card}: you can lay it at once.")
def _(case, card):
    assert case.actions == (Draw("discard"),) and pile(case)[0] == card and can_lay(case, 1)


@says("Best to take {card} for later: the top card need not be laid.")
def _(case, card):
    assert case.actions == (Draw("discard"),) and pile(case)[0] == card and Undo() not in case.next_hint().actions


@says("Best to take {n} cards, down to {card}, which you can lay at once.")
def _(case, n, card):
    assert case.actions == (Draw("discard", n),) and pile(case)[n - 1] == card
    following = case.next_hint()
    assert card in laid_by(following, laying(following.actions))


@says("You must lay {card} in this turn, and cannot: take your last move back.")
def _(case, card):
    outcome = best_outcome(case.match.round, patience=300)
    assert case.actions == (Undo(),) and case.match.round.taken == card and (outcome is None or any(outcome[:2]))


@says("Lay down {melds}.")
def _(case, melds):
    assert melds == tuple(meld for action in case.actions if isinstance(action, LayDown) for meld in action.melds)


@says("Lay off {cards}.")
def _(case, cards):
    assert cards == tuple(action.card for action in case.actions if isinstance(action, LayOff))


@says("That scores {n} point(s).")
def _(case, n):
    assert credit(case.after(case.actions), case) - credit(case.match, case) == n


@says("Best to keep {cards} for now.")
def _(case, cards):
    made = laying(case.actions)
    assert Counter(cards) <= Counter(hand(case.after(case.actions), case))
    assert Counter(cards) <= laid_by(case, [*made, *best_turn(case.after(made).round)]) - laid_by(case, made)


@says("A joker in hand lets you take from deep in the pile.")
def _(case):
    assert JOKER in hand(case.after(case.actions), case)


@says("That is a risk: somebody has only {n} card(s) left.")
def _(case, n):
    assert n == min(len(cards) for seat, cards in enumerate(case.match.round.hands) if seat != case.seat)


@says("Discard {card}.")
@says("Best to discard {card}.")
def _(case, card):
    assert case.actions[-1] == Discard(card)


@says("That empties your hand and ends the round.")
def _(case):
    assert case.after(case.actions).round.result.winner == case.seat


@says("Best to discard {card}: it has no partner in your hand.")
def _(case, card):
    kept = hand(case.after(case.actions), case)
    assert case.actions[-1] == Discard(card) and JOKER not in (card, *kept)
    assert not any(are_partners(card, other, case.match.round.rules) for other in kept)


@says("In your hand it would cost you {n} points.")
def _(case, n):
    assert not case.kind and penalty([case.actions[-1].card], case.match.round.rules) == n


@says("The next player could lay off {card}.")
def _(case, card):
    after = case.after(case.actions).round
    assert after.discard[0] == card and any(extends(card, meld.cards, after.rules) for meld in after.melds)


@says("Best not to go out yet: that could end the match, and by what is laid you would be {n} point(s) behind.")
def _(case, n):
    match, rules = case.match, case.match.round.rules
    out = case.after(best_turn(match.round)).round
    assert len(out.hands[case.seat]) <= 1 and not case.after(case.actions).round.result
    totals = [score + laid for score, laid in zip(match.scores, out.ledger.credit, strict=True)]
    assert n == max(totals) - totals[case.seat] > 0
    others = [card for seat, cards in enumerate(out.hands) if seat != case.seat for card in cards]
    cheapest = sorted(penalty([card], rules) for card in (*out.stock, *others))
    most = max(total - sum(cheapest[: len(cards)]) for total, cards in zip(totals, out.hands, strict=True))
    assert match.number >= (rules.match_rounds or inf) or most >= rules.match_points


# Why a mark's move beats the one played


def unlaid(case, draw):
    """How many cards stay when all that can be is laid after this draw."""
    return len(hand(case.after([draw, *best_turn(case.after([draw]).round)]), case))


def discards(case, card, other):
    """The hand from which both could go."""
    assert (case.actions[-1], case.played[-1]) == (Discard(card), Discard(other)) and case.kind == "discard"
    return case.after(case.actions[:-1]).round


@says("You drew from the stock.")
def _(case):
    assert case.played[0] == Draw("stock")


@says("You passed.")
def _(case):
    assert case.played[0] == Pass()


@says("You took {card}.")
def _(case, card):
    assert case.played[0] == Draw("discard") and pile(case)[0] == card


@says("You took {n} cards, down to {card}.")
def _(case, n, card):
    assert case.played[0] == Draw("discard", n) and pile(case)[n - 1] == card


@says("You discarded {card}.")
def _(case, card):
    assert case.played[-1] == Discard(card)


@beats("That gets {n} card(s) of the pile onto the table, and your draw got {m}.")
def _(case, n, m):
    def from_pile(draw):
        if not isinstance(draw, Draw) or draw.pile == "stock":
            return 0
        after = case.after([draw, *best_turn(case.after([draw]).round)])
        return (Counter(pile(case)[: draw.depth]) - Counter(hand(after, case))).total()

    assert from_pile(case.actions[0]) == n > m == from_pile(case.played[0])


@beats("Your draw left you {m} cards that you could not lay, instead of at most {n}.")
def _(case, n, m):
    assert unlaid(case, case.actions[0]) <= n < m == unlaid(case, case.played[0])


@beats("You could not lay {card}, and it had no partner in your hand.")
def _(case, card):
    assert case.played[0] == Draw("discard") and pile(case)[0] == card and not can_lay(case, 1)
    assert not any(are_partners(card, other, case.match.round.rules) for other in hand(case.match, case))


@beats("{card} is a partner for {other}.")
def _(case, card, other):
    assert case.actions == (Draw("discard"),) and pile(case)[0] == card and case.played[0] in (Draw("stock"), Pass())
    assert other in hand(case.match, case) and are_partners(card, other, case.match.round.rules)


@beats("That scores {n} point(s) instead of {m}.")
def _(case, n, m):
    scored = [credit(case.after(actions), case) - credit(case.match, case) for actions in (case.actions, case.played)]
    assert [n, m] == scored and n > m


@beats("You laid a joker, which in your hand lets you take from deep in the pile.")
def _(case):
    assert laid_by(case, laying(case.played))[JOKER] > laid_by(case, case.actions)[JOKER]


@beats("In your hand {card} costs you {n} points, and {other} only {m}.")
def _(case, card, other, n, m):
    rules = discards(case, card, other).rules
    assert penalty([card], rules) == n > m == penalty([other], rules)


@beats("{other} had a partner in your hand, and {card} has none.")
def _(case, card, other):
    round = discards(case, card, other)
    paired = [
        any(are_partners(one, each, round.rules) for each in round.hand if each != JOKER) for one in (card, other)
    ]
    assert paired == [False, True]


@beats("Unlike {card}, {other} makes a meld with two cards of the pile, for anyone to take.")
def _(case, card, other):
    round = discards(case, card, other)
    assert [completes(one, naturals(round.discard), round.rules) for one in (card, other)] == [False, True]
