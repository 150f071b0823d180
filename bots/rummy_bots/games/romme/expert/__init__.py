"""The expert bot: lists its options, estimates how the round would end after each, and picks the best."""

from collections.abc import Sequence

from rummy_bots.games.romme.expert.options import Judge, tempts_a_claim
from rummy_engine import Action, Event, View
from rummy_engine.default_move import default_move


class Expert:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        options = Judge(view, events).options()
        return options[0].answer if options else (default_move(view),)

    def off_turn(self, view: View, events: Sequence[Event], seed: int) -> Action | None:
        if not (view.legal and tempts_a_claim(view)):
            return None
        judge = Judge(view, events)
        return view.legal[0] if judge.claim().value > judge.stock().value else None
