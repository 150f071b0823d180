"""The hard bot: takes as deep as gains most at once, lays all that it can, and throws its dearest lone card."""

from collections.abc import Iterable, Sequence

from rummy_bots.games.rum500.turns import after_taking, depths_to_try, fullest, partners
from rummy_bots.plans import round_of
from rummy_engine import Action, Discard, Draw, Event, View
from rummy_engine.default_move import default_move
from rummy_engine.games.rum500.round import Rum500Round
from rummy_engine.parts.allowed import discardable


class Hard:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        if view.phase == "draw":
            return (best_draw(view, depths_to_try(view)),)
        plan = fullest(round_of(view, Rum500Round))
        if plan is None:
            return (default_move(view),)
        if plan.after.result:
            return plan.actions
        hand = plan.after.hand
        card = min(discardable(plan.after), key=lambda card: (partners(card, hand), -view.rules.penalty(card)))
        return (*plan.actions, Discard(card))


def best_draw(view: View, depths: Iterable[int]) -> Action:
    """The take that adds most to what is laid less what is held, if any adds to it."""
    round = round_of(view, Rum500Round)
    plans = {depth: plan for depth in depths if (plan := fullest(after_taking(round, depth), ahead=True))}
    if plans and (anyway := fullest(round, ahead=True)):
        depth = max(plans, key=lambda depth: _standing(plans[depth].after))
        if _standing(plans[depth].after) > _standing(anyway.after):
            return Draw("discard", depth)
    return default_move(view)


def _standing(round: Rum500Round) -> int:
    """What the seat on turn would gain if the round ended now."""
    return round.ledger.credit[round.turn] - round.rules.penalties(round.hand)
