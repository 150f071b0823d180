"""The opening by points: what a seat's first melds must reach together."""

from collections.abc import Sequence

from rummy_engine.core.meld import Meld
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.core.round import Round


def points_needed(round: Round, seat: int, cards: int = 0) -> int:
    """The points that melds of so many cards must reach together."""
    whole_hand = round.rules.whole_hand_opens and cards > 0 and len(round.hands[seat]) - cards <= 1
    return 0 if round.opened[seat] or whole_hand else round.rules.opening


def check_points(round: Round, melds: Sequence[Meld]) -> None:
    points = sum(map(round.rules.points, melds))
    needed = points_needed(round, round.turn, sum(len(meld.cards) for meld in melds))
    if points < needed:
        message = f"{points} of {needed} points: add another meld."
        raise Refusal(Code.OPENING_TOO_LOW, message, {"points": points, "needed": needed})
