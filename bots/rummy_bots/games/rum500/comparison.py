"""Why one draw or discard in 500 Rum beats another: only facts that speak for the one and not for the other."""

from collections.abc import Iterator

from rummy_bots.coach.words import Words
from rummy_bots.games.rum500.expert import Judge
from rummy_bots.games.rum500.features import completing
from rummy_bots.games.rum500.turns import after_taking, fullest, partners
from rummy_bots.masks import BIT, NATURAL, mask_of
from rummy_engine import JOKER, Action, Card, Draw, Pass
from rummy_engine.core.cards import Cards, surplus
from rummy_engine.games.rum500.round import Rum500Round


def better_draw(judge: Judge, better: Action, made: Action, words: Words) -> Iterator[str]:
    round, depth, instead = judge.round, _depth(better), _depth(made)
    left, left_instead = _unlaid(round, depth), _unlaid(round, instead)
    if depth == instead or left is None or left_instead is None:
        return
    top = round.discard[0]
    near = [card for card in round.hand if JOKER not in (top, card) and partners(top, (card,))]
    n, m = len(surplus(round.discard[:depth], left)), len(surplus(round.discard[:instead], left_instead))
    most = len(left) + (not depth)  # with the unknown card from the stock
    if n > m:
        yield words.say("lays_more", n=n, m=m)
    elif instead and better != Pass() and most < len(left_instead):
        yield words.say("left_more", n=most, m=len(left_instead))
    elif (depth, instead) == (1, 0) and near:
        yield words.say("partner", card=words.cards(top), other=words.cards(near[0]))
    elif (depth, instead) == (0, 1) and not (1 in judge.view.private.layable or near or JOKER in (top, *round.hand)):
        yield words.say("useless", card=words.cards(top))


def better_discard(round: Rum500Round, card: Card, other: Card, words: Words) -> Iterator[str]:
    """For `card` against `other`, from the hand that `round` has left."""
    names = {"card": words.cards(card), "other": words.cards(other)}
    n, m = round.rules.penalty(card), round.rules.penalty(other)
    if n > m:
        yield words.say("dearer", n=n, m=m, **names)
    if JOKER in (card, other):
        return
    if partners(other, round.hand) and not partners(card, round.hand):
        yield words.say("had_partner", **names)
    from_pile = completing(mask_of(round.discard) & NATURAL)
    if BIT[other] & from_pile and not BIT[card] & from_pile:
        yield words.say("fed_pile", **names)


def _depth(action: Action) -> int:
    return action.depth if isinstance(action, Draw) and action.pile == "discard" else 0


def _unlaid(round: Rum500Round, depth: int) -> Cards | None:
    """What stays when so many cards are taken and all that can be is laid; None if the deepest cannot be."""
    plan = fullest(after_taking(round, depth) if depth else round)
    return plan.after.hand if plan else None
