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
says, always = CLAIMS.says, CLAIMS.always
STOCK, TAKE = Draw("stock"), Draw("discard")
RULES = PRESETS["gin"]
ROUNDS = 80

# 2♣ would meld, but only by breaking up a run and a set that leave less.
_CLOSE = ["3C 4C 3D 3H 4D 4H 9S TS JS QS", "KC KD KH 7C 7D 7H 8C 8D 8H 6S"]
STAGED = [(set_up(Position(_CLOSE, "gin", discard="5C", phase=phase)), [None]) for phase in ("offer", "draw")]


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


def offered(case, card, action, melds):
    assert case.actions == (action,) and case.match.round.discard[0] == card
    assert case.after([TAKE]) and completes(card, hand(case), RULES) == melds


@always
def the_move_is_one_legal_action(case):
    assert len(case.actions) == 1 and case.after(case.actions)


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


@says("Best to draw from the stock: {card} makes no meld with your cards.")
def _(case, card):
    offered(case, card, STOCK, melds=False)


@says("Best to draw from the stock, although {card} would make a meld.")
def _(case, card):
    offered(case, card, STOCK, melds=True)


@says("Best to pass: {card} makes no meld with your cards.")
def _(case, card):
    offered(case, card, Pass(), melds=False)


@says("Best to pass, although {card} would make a meld.")
def _(case, card):
    offered(case, card, Pass(), melds=True)


@says("Best to take {card}: it makes a meld with your cards.")
def _(case, card):
    offered(case, card, TAKE, melds=True)


@says("Best to take {card}: it is a low card.")
def _(case, card):
    offered(case, card, TAKE, melds=False)
    assert card[0] in "A234"


@says("Your deadwood can then fall from {m} to {n}.")
def _(case, m, n):
    assert deadwood(hand(case)) == m > n == least_after_taking(case.match.round.discard[0], hand(case))


@says("Knock with {card}: that is gin.")
def _(case, card):
    assert case.actions == (Knock(card),) and left(case) == 0


@says("Best to knock, and to let {card} go.")
def _(case, card):
    assert case.actions == (Knock(card),) and left(case) > 0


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
    kept = less(hand(case), case.actions[0].card)
    assert n == sum(least_after_taking(card, kept) == 0 for card in hidden(case) if completes(card, kept, RULES))


@says("With so little you may also undercut a knock.")
def _(case):
    assert left(case) <= min(case.match.round.rules.knock_limit, 5) and not case.after(case.actions).round.result


@says("{card} makes a meld with cards that your opponent has taken.")
def _(case, card):
    taken = set()
    for event in case.events:
        if isinstance(event, Took) and event.seat != case.seat:
            taken.add(event.card)
        elif isinstance(event, Discarded | Undid):
            taken -= {event.card} if isinstance(event, Discarded) else {*event.lost}
    assert taken <= set(case.match.round.hands[1 - case.seat]) and completes(card, taken, RULES)
    assert Discard(card) in (*case.actions, *case.played)


@says("The cards that you have seen leave your opponent no meld with {card}.")
def _(case, card):
    assert case.actions == (Discard(card),) and not completes(card, hidden(case), RULES)
