"""The expert bot: lists its options, estimates how the round would end after each, and picks the best."""

from collections.abc import Sequence

from rummy_bots.fallback import simple_move
from rummy_bots.games.romme.expert.options import Judge
from rummy_engine import Action, Event, View


class Expert:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        options = Judge(view, events).options()
        return options[0].answer if options else (simple_move(view),)
