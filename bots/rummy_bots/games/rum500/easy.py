"""The easy bot: a careless beginner, who sees only the top of the pile and often overlooks a lay-off."""

from collections.abc import Sequence

from rummy_bots.games.rum500.hard import best_draw
from rummy_bots.games.rum500.turns import fullest, partners
from rummy_bots.luck import luck_in_turn
from rummy_bots.plans import round_of, tried
from rummy_engine import Action, Discard, Event, LayDown, View
from rummy_engine.default_move import default_move
from rummy_engine.games.rum500.round import Rum500Round
from rummy_engine.parts.allowed import discardable

_SEES_DISCARD = 0.5
_SEES_LAY_OFFS = 0.5
_SEES_PAIRS = 0.5
_DEEPEST = 2


class Easy:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        luck = luck_in_turn(view, seed, view.phase)
        if view.phase == "draw":
            seen = [depth for depth in view.private.layable if depth <= _DEEPEST and luck.random() < _SEES_DISCARD]
            return (best_draw(view, seen),)
        round = round_of(view, Rum500Round)
        plan = fullest(round)
        if plan is None:
            return (default_move(view),)
        if not view.taken and luck.random() > _SEES_LAY_OFFS:
            plan = tried(round, (action for action in plan.actions if isinstance(action, LayDown))) or plan
        if plan.after.result:
            return plan.actions
        cards = discardable(plan.after)
        lone = [card for card in cards if not partners(card, plan.after.hand)]
        return (*plan.actions, Discard(luck.choice(lone if lone and luck.random() < _SEES_PAIRS else cards)))
