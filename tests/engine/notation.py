"""Positions and actions in a short notation, so that a test shows its cards."""

from rummy_engine.core.cards import parse_cards
from rummy_engine.parts.actions import Discard, Draw, LayDown, LayOff, ReturnJoker, Swap, Undo
from rummy_engine.position import Position, judged, set_up

DRAW, TAKE, RETURN, UNDO = Draw("stock"), Draw("discard"), ReturnJoker(), Undo()


def position(hand, *melds, other="2D 9C", rules="romme", opened=False, **fields):
    """A match with seat 0 on turn, after its draw unless `phase` says otherwise."""
    return set_up(Position([hand, other], rules, list(melds), [0] if opened else [], **fields))


def meld(*melds):
    return LayDown(tuple(map(parse_cards, melds)))


def lay_off(card, on=0, end=None):
    return LayOff(on, card, end)


def swap(card, on=0):
    return Swap(on, card)


def discard(card):
    return Discard(card)


def verdicts(match, *actions):
    return " ".join(refusal.code if refusal else "ok" for refusal in judged(match, actions)[1])


def played(match, *actions):
    after, refusals = judged(match, actions)
    assert not any(refusals), refusals
    return after


def table(match):
    return [" ".join(each.cards) for each in match.round.melds]


def hand(match, seat=0):
    return " ".join(match.round.hands[seat])
