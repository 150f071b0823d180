"""The easy bot: a careless beginner, who overlooks things and pays no heed to what a card costs."""

from collections.abc import Sequence
from itertools import takewhile

from rummy_bots.games.romme.chances import chances
from rummy_bots.games.romme.hard import worth_claiming, worth_taking
from rummy_bots.games.romme.plans import fullest
from rummy_bots.luck import luck_in_turn
from rummy_bots.plans import TAKE, tried
from rummy_engine import Action, Discard, Event, LayDown, View
from rummy_engine.default_move import default_move
from rummy_engine.imagined import imagined

_SEES_DISCARD = 0.25
_SEES_MELDS = 0.33
_SEES_LAY_OFFS = 0.4
_SEES_PAIRS = 0.25
_AT_A_GLANCE = 2
# The chance of a pair with all its outs, for each deck. It may break one up, but never a meld.
_PAIR = 2


class Easy:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        luck = luck_in_turn(view, seed, view.phase)
        round = imagined(view)
        if view.phase == "draw":
            takes = TAKE in view.legal and luck.random() < _SEES_DISCARD and worth_taking(round)
            return (TAKE if takes else default_move(view),)
        plan = fullest(round)
        if plan is None:
            return (default_move(view),)
        # Nobody overlooks the meld that they took a card for, or anything in a hand of so few.
        if not view.taken and len(view.hand) > _AT_A_GLANCE:
            if luck.random() > _SEES_MELDS:
                plan = tried(round, ()) or plan
            elif luck.random() > _SEES_LAY_OFFS:
                plan = tried(round, takewhile(lambda action: isinstance(action, LayDown), plan.actions)) or plan
        if plan.after.result:
            return plan.actions
        chance = chances(plan.after)
        if len(chance) > 1 and view.taken:
            chance.pop(view.taken, None)
        limit = max(min(chance.values()), 0 if luck.random() < _SEES_PAIRS else _PAIR * view.rules.decks)
        return (*plan.actions, Discard(luck.choice([card for card in chance if chance[card] <= limit])))

    def off_turn(self, view: View, events: Sequence[Event], seed: int) -> Action | None:
        luck = luck_in_turn(view, seed, view.you)
        return view.legal[0] if view.legal and luck.random() < _SEES_DISCARD and worth_claiming(view) else None
