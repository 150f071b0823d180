"""Gin's training: the network's eight estimates, and the weights of the clues to the other hand."""

from collections.abc import Sequence
from random import Random

import numpy as np
from msgspec.structs import replace

from bots.training.practice import LEARNER, Chain
from rummy_bots.choices import Choice, Estimate, best_of
from rummy_bots.games.gin.expert import ENDINGS, Judge, Learned
from rummy_bots.games.gin.inference import Memory, clues
from rummy_bots.network import Features
from rummy_engine import Event, Knock
from rummy_engine.core.result import Result
from rummy_engine.games import play
from rummy_engine.games.gin.deadwood import bits, mask
from rummy_engine.games.gin.rules import GIN
from rummy_engine.match import Applied, Match, start
from rummy_engine.view import view

_TABLES = (2,)
_WAITS, _STRAYS = 0.25, 0.04
_HANDS_TO_STUDY = 3000


def _least_deadwood(features: Features) -> Sequence[float]:
    """The first guess: as `hard`, with a taste for cards that may meld."""
    deadwood, saved, drawing, knocking = features[0], features[20], features[-2], features[-1]
    return 0, 0, 0, 2 * saved + 3 * drawing + 5 * knocking - deadwood, 0, 0, 0, 0


class GinCourse:
    scale: Sequence[float] = (0.5, 1, 0.5, 12) * 2
    hidden: Sequence[int] = (48, 24)

    def __init__(self) -> None:
        self.estimate: Estimate = _least_deadwood
        self._clue_weights = [0.0] * len(clues(Memory(0, 0, 0, [])))
        self._hands: list[tuple[Memory, int]] = []
        self._studied = False

    def deal(self, luck: Random) -> Applied:
        return start(replace(GIN, match_points=1000), luck.choice(_TABLES), luck.randbytes(32))

    def choices(self, match: Match, events: Sequence[Event], chains: list[Chain]) -> list[Choice]:
        """What a knock would come to is known without making it, so each is a chain of its own."""
        judge = Judge(view(match, LEARNER), events, Learned(self._clue_weights, self.estimate))
        choices = judge.choices()
        for choice in choices:
            if isinstance(choice.actions[0], Knock) and (result := play(match.round, choice.actions[0])[0].result):
                chains.append(Chain([choice], self.outcome(result)))
        if match.round.phase == "play" and len(self._hands) < _HANDS_TO_STUDY:
            self._hands.append((judge.memory, mask(match.round.hands[1 - LEARNER])))
        return choices

    def explored(self, choices: list[Choice], luck: Random) -> Choice:
        if luck.random() < _STRAYS:
            return luck.choice(choices)
        waiting = [choice for choice in choices if not isinstance(choice.actions[0], Knock)]
        return best_of(waiting if waiting and luck.random() < _WAITS else choices)

    def outcome(self, result: Result) -> Sequence[float]:
        nothing = [0.0] * (len(ENDINGS) + 1)
        if result.winner is None:
            return nothing + nothing
        gained = [*(float(result.ending == ending) for ending in ENDINGS), abs(result.points[0] - result.points[1])]
        return gained + nothing if result.winner == LEARNER else nothing + gained

    def refit(self) -> dict[str, object]:
        if not self._studied:
            self._clue_weights, self._studied = _regression(self._hands), len(self._hands) == _HANDS_TO_STUDY
        return {"clue_weights": self._clue_weights}


def _regression(hands: Sequence[tuple[Memory, int]]) -> list[float]:
    """Logistic, by Newton's method, on top of the odds that an unseen card has with no clue."""
    rows, held, prior = [], [], []
    for memory, hand in hands:
        cards = np.array(bits(memory.unseen), np.uint64)
        rows.append(cards[:, None] & np.array(clues(memory), np.uint64) > 0)
        held.append(cards & np.uint64(hand) > 0)
        prior.append(np.full(len(cards), np.log(max(held[-1].sum(), 1) / max((~held[-1]).sum(), 1))))
    x, y, offset = np.concatenate(rows).astype(float), np.concatenate(held), np.concatenate(prior)
    weights = np.zeros(x.shape[1])
    for _ in range(6):
        chance = 1 / (1 + np.exp(-x @ weights - offset))
        curvature = x.T * (chance * (1 - chance)) @ x + np.eye(len(weights))
        weights += np.linalg.solve(curvature, x.T @ (y - chance) - weights)
    return [round(float(weight), 3) for weight in weights]
