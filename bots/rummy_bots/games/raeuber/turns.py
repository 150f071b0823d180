"""What every level does alike: drawing, and ending the turn."""

from collections.abc import Callable, Sequence

from rummy_bots.plans import STOCK, TAKE, after
from rummy_engine import Action, Card, Discard, Draw, View
from rummy_engine.games.raeuber.lay_or_draw import way_to_end
from rummy_engine.games.raeuber.round import RaeuberRound


def whole_turn(
    round: RaeuberRound, laying: Sequence[Action], to_discard: Callable[[RaeuberRound], Card]
) -> tuple[Action, ...]:
    """These actions, and the one that then ends the turn."""
    round = after(round, laying)
    if round.result:
        return tuple(laying)
    return (*laying, Discard(to_discard(round)) if round.rules.turn == "discard" else way_to_end(round))


def drawing(view: View, takes: bool) -> Draw:
    return TAKE if (takes and TAKE in view.legal) or STOCK not in view.legal else STOCK
