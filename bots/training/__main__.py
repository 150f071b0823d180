"""Trains an expert from nothing, and writes its weights after each lesson.

python -m bots.training gin --lessons 13 --rounds 800
"""

import argparse
from collections import deque
from collections.abc import Callable
from pathlib import Path
from random import Random
from time import process_time

import msgspec

from bots.training.contract import ContractCourse
from bots.training.fitting import Model, Samples
from bots.training.gin import GinCourse
from bots.training.practice import LEARNER, Chain, Course, practise
from bots.training.rum500 import Rum500Course
from rummy_bots.network import Network

COURSES: dict[str, Callable[[], Course]] = {"gin": GinCourse, "rum500": Rum500Course, "contract": ContractCourse}
_PASSES = 3
_RATE = 0.004


def train(course: Course, lessons: int, rounds: int, seed: int, file: Path, keep: int = 16, settle: int = 0) -> None:
    luck, model = Random(f"learning/{seed}"), None
    kept: deque[Samples] = deque(maxlen=keep)
    for lesson in range(1, lessons + 1):
        chains: list[Chain] = []
        gains = [practise(course, luck, chains).gains for _ in range(rounds)]
        kept.append(Samples(chains, len(course.scale)))
        # The first lessons have few samples, and the outcomes have yet to reach the early positions.
        model = model or Model(kept[0], course.hidden, course.scale, seed)
        for _ in range(max(_PASSES, 12 // lesson)):
            model.fit(kept, _RATE)
        if settle and lesson == lessons:
            model.settle(list(kept)[len(kept) // 5 :], _RATE, settle)  # the first lessons were played too badly
        layers = model.layers()
        course.estimate = Network(layers).outputs
        file.write_bytes(msgspec.json.encode({**course.refit(), "layers": layers}) + b"\n")
        margin = sum(each[LEARNER] - (sum(each) - each[LEARNER]) / (len(each) - 1) for each in gains) / rounds
        print(f"lesson {lesson}: {margin:+.1f} points a round beside hard's, {process_time():.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("--lessons", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=1000, help="in each lesson")
    parser.add_argument("--keep", type=int, default=16, help="how many of the latest lessons are learnt from")
    parser.add_argument("--settle", type=int, default=0, help="ends on the mean weights of so many more passes")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--to", type=Path, help="instead of the expert's own weights.json")
    flags = parser.parse_args()
    own = Path(__file__).parents[1] / "rummy_bots/games" / flags.game / "weights.json"
    train(COURSES[flags.game](), flags.lessons, flags.rounds, flags.seed, flags.to or own, flags.keep, flags.settle)


if __name__ == "__main__":
    main()
