"""A seat's chance to win the match, so that an expert plays to the match's end and not just for points."""

from collections.abc import Sequence
from math import exp, hypot, inf, sqrt
from typing import NamedTuple

from rummy_engine import View

# A logistic curve of this slope is close to the normal distribution's.
_SLOPE = 1.7


class Pace(NamedTuple):
    """What a round of some game adds to the best score, and how far it moves the gap between two seats."""

    gain: float
    swing: float


def winning_chance(view: View, gains: Sequence[float], doubt: float, pace: Pace) -> float:
    """For a game that the highest score wins, if this round gives these gains, give or take `doubt` points."""
    rules = view.rules
    scores = [seat.score + gain for seat, gain in zip(view.seats, gains, strict=True)]
    rounds_left = inf if rules.match_rounds is None else rules.match_rounds - view.round
    points_left = inf if rules.match_points is None else rules.match_points - 0.5 - max(scores)
    if rounds_left <= 0:
        return _ahead(scores, view.you, doubt)
    goes_on = 1 / (1 + exp(min(-_SLOPE * points_left / doubt, 50)))
    rounds = min(rounds_left, max(points_left, 0) / pace.gain + 1)
    later = _ahead(scores, view.you, hypot(doubt, pace.swing * sqrt(rounds)))
    return goes_on * later + (1 - goes_on) * _ahead(scores, view.you, doubt)


def _ahead(scores: Sequence[float], seat: int, doubt: float) -> float:
    """The chance that this seat ends with the most, if each gap can still move by about `doubt`."""
    return 1 / sum(exp(min(_SLOPE * (score - scores[seat]) / doubt, 50)) for score in scores)
