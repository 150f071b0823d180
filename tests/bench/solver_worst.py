"""Searches for the solver's slowest position by hill climbing: six jokers, a full hand, any table and any rules.

    python -m tests.bench.solver_worst --seconds 300 --seed 1
    python -m tests.bench.solver_worst --hand 21 --preview

It prints the end of each climb, as `rummy solve --positions` reads it. Caches are emptied before every solve.
"""

import argparse
import json
import random
import time
from collections import Counter
from itertools import takewhile
from pathlib import Path

from msgspec.structs import replace

from rummy_engine.core.cards import JOKER, SUITS, card_of
from rummy_engine.games.romme.rules import SWITCHES
from rummy_engine.parts.melds import as_written, fits
from rummy_engine.parts.solver import best_turn
from rummy_engine.parts.solver.new_melds import _runs, _sets
from rummy_engine.position import read_position, set_up
from rummy_engine.solver import preview
from rummy_engine.switches import write_rules
from tests.engine.chance import crowded_round, random_rules

SLOWEST = Path(__file__).with_name("solver_slowest.json")
PATIENCE = 200
TELLING = ("ace", "jokers_in_meld", "set_swap", "lay_off_unopened", "final_discard", "whole_hand_opens", "opening")


def empty_caches():
    for cached in (fits, _runs, _sets):
        cached.cache_clear()


def whole_preview(round):
    return preview(round, 0, round.hand)


def cold_seconds(round, job=best_turn):
    empty_caches()
    start = time.process_time()
    job(round)
    return time.process_time() - start


def mutated(rng, round):
    hand, melds, rules, opened = list(round.hand), list(round.melds), round.rules, round.opened
    for _ in range(rng.choice((1, 1, 2, 3))):
        suit = rng.choice([*SUITS, *(card[1] for card in hand if card != JOKER)])
        rank, change = rng.randrange(13), rng.random()
        if change < 0.4:
            hand[rng.randrange(len(hand))] = JOKER if rng.random() < 0.15 else card_of(rank, suit)
        elif change < 0.75:
            run = [card_of(rank + i, suit) for i in range(rng.choice((3, 3, 3, 4, 5)))]
            faces = rng.choice((run, [card_of(rank, each) for each in rng.sample(SUITS, 3)]))
            if meld := as_written(tuple(JOKER if rng.random() < 0.2 else card for card in faces), rules):
                melds.append(meld)
        elif change < 0.87 and melds:
            melds.pop(rng.randrange(len(melds)))
        elif change < 0.9:
            opened = (not opened[0], True)
        else:
            switch = rng.choice(TELLING)
            value = rng.choice(SWITCHES[switch])
            rules = replace(rules, **{switch: rng.choice(value) if isinstance(value, range) else value})
    used = Counter(hand + [card for meld in melds for card in meld.cards])
    if used <= Counter(rules.pack) and all(as_written(meld.cards, rules) for meld in melds):
        return replace(round, rules=rules, hands=(tuple(hand), ()), melds=tuple(melds), opened=opened)
    return mutated(rng, round)


def starts(rng, cards):
    """The slowest position known, filled up with unused cards; then random ones."""
    known = set_up(read_position(json.loads(SLOWEST.read_text())[0])).round
    yield replace(known, hands=(known.hand + known.stock[::-1][: cards - len(known.hand)], ()))
    while True:
        rules = random_rules(rng, decks=2, jokers=6, doubling="one_turn", take_discard="free", opening=51)
        if len((round := crowded_round(rng, rules, cards, 12)).hand) == cards:
            yield round


def climb(rng, round, until, job):
    """Changes the position step by step until nothing slower turns up for a while."""
    slowest, idle = 0.0, 0
    while idle < PATIENCE and time.monotonic() < until:
        other = mutated(rng, round)
        seconds = cold_seconds(other, job)
        idle = 0 if seconds > 1.1 * slowest else idle + 1
        if seconds > 0.95 * slowest:
            round, slowest = other, min(seconds, cold_seconds(other, job))
    return slowest, round


def written(round):
    melds = [" ".join(meld.cards) for meld in round.melds]
    opened = [0] if round.opened[0] else []
    return {"rules": write_rules(round.rules), "hands": [" ".join(round.hand), ""], "melds": melds, "opened": opened}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hand", type=int, default=15, help="21 with claims")
    parser.add_argument("--preview", action="store_true", help="time the preview of the whole hand instead")
    flags = parser.parse_args()
    rng, until = random.Random(flags.seed), time.monotonic() + flags.seconds
    for start in takewhile(lambda _: time.monotonic() < until, starts(rng, flags.hand)):
        seconds, round = climb(rng, start, until, whole_preview if flags.preview else best_turn)
        print(f"{seconds * 1000:.0f} ms {json.dumps([written(round)])}", flush=True)


if __name__ == "__main__":
    main()
