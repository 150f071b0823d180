"""What every level does alike: trying actions out, and ending the turn."""

from collections.abc import Callable, Iterable, Sequence

from rummy_engine import Action, Card, Discard, Draw, View
from rummy_engine.games import play
from rummy_engine.games.raeuber.lay_or_draw import way_to_end
from rummy_engine.games.raeuber.round import RaeuberRound
from rummy_engine.imagined import imagined

STOCK, TAKE = Draw("stock"), Draw("discard")


def round_of(view: View) -> RaeuberRound:
    round = imagined(view)
    assert isinstance(round, RaeuberRound)
    return round


def after(round: RaeuberRound, actions: Iterable[Action]) -> RaeuberRound:
    for action in actions:
        round, _ = play(round, action)
    return round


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
