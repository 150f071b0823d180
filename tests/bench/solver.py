"""Times the solver on positions from real play, and the exhaustive search on the same positions in the same run.

    python -m tests.bench.solver --positions 5000

Four `hard` bots play each preset that uses this solver, and claim whenever they may, so that hands grow large.
The preview is of the whole hand. Every position after a draw counts, in the order of play, in processor time. The
solver's caches start empty, and `cold` empties them before every position. The exhaustive search gives up after 20,000
actions, so its times, and the ratios, are lower bounds. Wherever it finishes, the two must agree.
"""

import argparse
import random
import time
from itertools import islice
from statistics import fmean

from rummy_bots.levels import LEVELS
from rummy_engine.games import PRESETS, game_of
from rummy_engine.match import apply, off_turn, start
from rummy_engine.parts.actions import Draw
from rummy_engine.parts.game import Game
from rummy_engine.solver import best_turn, preview
from rummy_engine.view import view
from tests.bench.solver_worst import cold_seconds, empty_caches
from tests.engine.exhaustive import after, best_outcome, outcome

PATIENCE = 20_000


def real_positions(rules):
    rng = random.Random(1)
    while True:
        match, _ = start(rules, 4, rng.randbytes(32))
        while match.round.result is None:
            for other in off_turn(match)[:1]:
                match, _ = apply(match, other, view(match, other).legal[0])
            seat = match.round.turn
            for action in LEVELS["hard"].choose(view(match, seat), (), rng.getrandbits(32)):
                match, _ = apply(match, seat, action)
                if isinstance(action, Draw):
                    yield match.round


def timed(function, *arguments):
    began = time.process_time()
    result = function(*arguments)
    return time.process_time() - began, result


def figures(seconds):
    ordered = sorted(1000 * each for each in seconds)
    return f"mean {fmean(ordered):.3f} ms, p99 {ordered[len(ordered) * 99 // 100]:.2f} ms, max {ordered[-1]:.1f} ms"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=5000)
    parser.add_argument("--exhaustive", action=argparse.BooleanOptionalAction, default=True)
    shared = [name for name, rules in PRESETS.items() if type(game_of(rules)).best_turn is Game.best_turn]
    parser.add_argument("presets", nargs="*", default=shared)
    flags = parser.parse_args()
    for name in flags.presets:
        rounds = list(islice(real_positions(PRESETS[name]), flags.positions))
        empty_caches()
        fast, lines = zip(*(timed(best_turn, round) for round in rounds), strict=True)
        largest = max(len(round.hand) for round in rounds)
        print(f"{name}: something to lay in {sum(map(bool, lines)) / len(rounds):.0%}; hands of up to {largest}")
        print(f"  solver      {figures(fast)}")
        print(f"  cold        {figures(map(cold_seconds, rounds))}")
        print(f"  preview     {figures(timed(preview, round, round.turn, round.hand)[0] for round in rounds)}")
        if flags.exhaustive:
            slow, bests = zip(*(timed(best_outcome, round, PATIENCE) for round in rounds), strict=True)
            for round, line, best in zip(rounds, lines, bests, strict=True):
                assert best in (None, outcome(after(round, line))), round
            print(
                f"  exhaustive  {figures(slow)}; gave up {bests.count(None)} times; ratio {sum(slow) / sum(fast):.0f}"
            )


if __name__ == "__main__":
    main()
