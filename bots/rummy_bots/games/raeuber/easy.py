"""The easy bot: it melds, lays off and splits a run, but sees no other rearranging, and not always those."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from rummy_bots.games.raeuber.partners import makes_meld
from rummy_bots.games.raeuber.turns import drawing, whole_turn
from rummy_bots.luck import luck_in_turn
from rummy_bots.plans import after, round_of
from rummy_engine import JOKER, Action, Card, Event, LayDown, LayOff, View
from rummy_engine.core.round import put
from rummy_engine.games import game_of
from rummy_engine.games.raeuber.rearranging import Rearrange, table_of
from rummy_engine.games.raeuber.round import RaeuberRound
from rummy_engine.games.raeuber.solver import openings
from rummy_engine.parts.melds import as_written, fits

_SEES_DISCARD = 0.5
_SEES_MORE = 0.75
_AT_A_GLANCE = 2


class Easy:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        luck, round = luck_in_turn(view, seed, view.phase), round_of(view, RaeuberRound)
        if view.phase == "draw":
            return (drawing(view, luck.random() < _SEES_DISCARD and _likes_discard(round)),)
        actions: list[Action] = []
        now = round
        while not now.result and (len(now.hand) <= _AT_A_GLANCE or luck.random() < _SEES_MORE):
            if not (action := _meld(now) or _lay_off(now) or _split(now)):
                break
            actions.append(action)
            now = after(now, [action])
        return whole_turn(round, actions, lambda left: _any_loose_card(left, luck))


def _likes_discard(round: RaeuberRound) -> bool:
    if not round.discard:
        return False
    top, rules = round.discard[0], round.rules
    lays_off = round.opened[round.turn] and any(top in fits(meld, rules).lay_offs for meld in round.melds)
    return top == JOKER or lays_off or (top not in round.hand and makes_meld(top, round.hand, rules))


def _meld(round: RaeuberRound) -> Action | None:
    rules = replace(round.rules, opening=0) if round.opened[round.turn] else round.rules
    melds = next(openings(round.hand, rules), None)
    return LayDown(tuple(meld.cards for meld in melds)) if melds else None


def _lay_off(round: RaeuberRound) -> Action | None:
    return next((action for action in game_of(round.rules).legal(round) if isinstance(action, LayOff)), None)


def _split(round: RaeuberRound) -> Action | None:
    table = table_of(round)
    for place, run in enumerate(table if round.opened[round.turn] else ()):
        for cut, card in enumerate(run):
            low, high = run[: cut + 1], run[cut:]
            if card != JOKER and card in round.hand and as_written(low, round.rules) and as_written(high, round.rules):
                return Rearrange((*put(table, place, low), high))
    return None


def _any_loose_card(round: RaeuberRound, luck: Random) -> Card:
    hand = round.hand
    loose = [card for card in hand if card not in (JOKER, round.taken) and not makes_meld(card, hand, round.rules)]
    return luck.choice(loose or [card for card in hand if card != JOKER] or hand)
