"""The hard bot: lays all that it can at once, and throws what is least likely to be melded."""

from collections.abc import Sequence

from rummy_bots.games.romme.chances import chances, loose_cards_saved, may_fit
from rummy_bots.games.romme.plans import after_taking, fullest, without_drawing
from rummy_bots.plans import TAKE
from rummy_engine import Action, Discard, Event, View
from rummy_engine.core.round import Round
from rummy_engine.default_move import default_move
from rummy_engine.imagined import imagined


class Hard:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        round = imagined(view)
        if view.phase == "draw":
            return (TAKE if TAKE in view.legal and worth_taking(round) else default_move(view),)
        plan = fullest(round)
        if plan is None:
            return (default_move(view),)
        if plan.after.result:
            return plan.actions
        chance = chances(plan.after)
        # Throwing back the card just taken would waste the turn, and could go on for ever.
        card = min(chance, key=lambda card: (card == view.taken, chance[card], -view.rules.penalty(card)))
        return (*plan.actions, Discard(card))

    def off_turn(self, view: View, events: Sequence[Event], seed: int) -> Action | None:
        return view.legal[0] if view.legal and worth_claiming(view) else None


def worth_claiming(view: View) -> bool:
    """Whether the top discard brings enough loose cards into melds to make up for the penalty card."""
    return view.discard.top is not None and loose_cards_saved(view.hand, view.discard.top, view.rules) >= 1


def worth_taking(round: Round) -> bool:
    """Whether the top discard gets more onto the table, or completes a meld that must wait for the opening."""
    plan = fullest(after_taking(round)) if may_fit(round, round.discard[0]) else None
    if plan is None:
        return False
    if not plan.actions:
        return not round.opened[round.turn] and loose_cards_saved(round.hand, round.discard[0], round.rules) >= 0
    anyway = fullest(without_drawing(round))
    return anyway is None or len(plan.after.hand) <= len(anyway.after.hand)
