"""The engine's processor time for one action and its views, beside the last release's in the same run.

Run as `python -m tests.bench.engine [FOLDER]`, where the folder is a checkout to compare with in place of that release.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time

PRESETS = ("romme", "klopfen", "gin", "rum500")
PASSES = 5


def microseconds(preset):
    """The best of several passes over the same ten rounds, played by the default move and the solver."""
    from rummy_engine.default_move import default_move
    from rummy_engine.games import PRESETS, game_of
    from rummy_engine.match import apply, off_turn, start
    from rummy_engine.view import hand_view, resting_hands, seat_views, table_view, view

    rules, moves = PRESETS[preset], []
    game = game_of(rules)
    for seed in range(10):
        match, _ = start(rules, game.default_seats, bytes([seed]) * 32)
        while not match.round.result:
            seat = match.round.turn
            action = next(iter(game.best_turn(match.round)), None) or default_move(view(match, seat))
            moves.append((match, seat, action))
            match, _ = apply(match, seat, action)

    def one_pass():
        began = process_time()
        for move in moves:
            after, _ = apply(*move)
            _ = table_view(after), seat_views(after), off_turn(after)
            for seat in range(game.default_seats) - resting_hands(after).keys():
                hand_view(after, seat)
        return process_time() - began

    return 1e6 * min(one_pass() for _ in range(PASSES)) / len(moves)


def measured(environment):
    run = subprocess.run([sys.executable, __file__, "--measure"], env=os.environ | environment, stdout=subprocess.PIPE)
    return json.loads(run.stdout)


if __name__ == "__main__" and sys.argv[1:] == ["--measure"]:
    print(json.dumps([microseconds(preset) for preset in PRESETS]))
elif __name__ == "__main__":
    from tests.release.checkout import unpack_release

    with tempfile.TemporaryDirectory() as folder:
        other = {"PYTHONPATH": f"{sys.argv[1]}/engine"} if sys.argv[1:] else unpack_release(Path(folder))
        runs = [(measured({}), measured(other)) for _ in range(3)]
    for at, preset in enumerate(PRESETS):
        now, then = (min(run[side][at] for run in runs) for side in (0, 1))
        print(f"{preset:8} {now:5.1f} µs, the release {then:5.1f} µs: {now / then:.2f}")
