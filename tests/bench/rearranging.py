"""Times Räuber-Rommé's solver, and the two published methods on the same positions in the same run.

    python -m tests.bench.rearranging --positions 1000

`play`: four `hard` bots play, and each turn of a seat that has opened counts. The integer program is the library
`rummikub-solver`, which knows tiles alone, and the dynamic program is the one below, which knows no jokers. The
solver's time includes finding the table that changes least.

`full`: random tables with six jokers under every rule for aces and jokers, with empty caches.

Where the solver runs out of visits, it is compared with one that has twenty times as many.
"""

import argparse
import random
from functools import cache
from itertools import cycle, islice, product

from rummy_bots.levels import LEVELS
from rummy_engine.core.cards import SUITS, card_of
from rummy_engine.games import play
from rummy_engine.games.raeuber.solver import VISITS, best_turn, cards_of, cores, fullest
from rummy_engine.match import apply, start
from rummy_engine.switches import read_rules
from rummy_engine.view import view
from tests.bench.solver import figures, timed
from tests.bench.solver_worst import empty_caches
from tests.engine.full_tables import full_table
from tests.engine.integer_program import IntegerProgram

# A visit takes no less, so a faster search cannot have used up its visits.
SECONDS_A_VISIT = 2e-6


def real_positions(rules):
    rng = random.Random(1)
    while True:
        match, _ = start(rules, 4, rng.randbytes(32))
        while match.round.result is None:
            seat = match.round.turn
            if match.round.opened[seat] and match.round.phase == "play":
                yield match.round
            for action in LEVELS["hard"].choose(view(match, seat), (), 0):
                match, _ = apply(match, seat, action)


def over_the_ranks(round):
    """The most tiles that can be laid, by van Rijn, Takes and Vis: rank by rank, with each suit's open runs."""
    table = cards_of(round.melds)

    @cache
    def choices(rank, suit, runs):
        """Each as the tiles that go into runs, those that go into groups, and the runs' new lengths."""
        card, found = card_of(rank, suit), []
        for used in range(table.count(card), table.count(card) + round.hand.count(card) + 1):
            for in_runs in range(sum(length in (1, 2) for length in runs), used + 1):
                neediest = sorted(runs, key=lambda length: (length == 0, length))[:in_runs]
                lengths = sorted([min(length + 1, 3) for length in neediest] + [0] * (2 - in_runs))
                found.append((used, used - in_runs, tuple(lengths)))
        return found

    @cache
    def most(rank, runs):
        if rank > 13:
            return -1000 if any(length in (1, 2) for each in runs for length in each) else 0
        best = -1000
        for choice in product(*(choices(rank, suit, each) for suit, each in zip(SUITS, runs, strict=True))):
            used, grouped, later = zip(*choice, strict=True)
            if sum(grouped) >= 3 * max(grouped):
                best = max(best, sum(used) + most(rank + 1, later))
        return best

    return most(1, ((0, 0),) * 4) - len(table)


def laid_by(round, actions):
    after = round
    for action in actions:
        after, _ = play(after, action)
    return len(round.hand) - len(after.hands[round.turn])


def solved(rounds, solve=best_turn):
    """Prints the solver's figures, and gives its whole time and the cards that it laid."""
    seconds, lines = zip(*(timed(solve, round) for round in rounds), strict=True)
    laid = list(map(laid_by, rounds, lines))
    slow = [at for at, spent in enumerate(seconds) if spent > VISITS * SECONDS_A_VISIT]
    longer = {at: fullest(rounds[at], rounds[at].hand, visits=20 * VISITS) for at in slow}
    lost = sum(len(laying.cards) > laid[at] for at, laying in longer.items() if laying)
    print(f"  solver           {figures(seconds)}; the bound cost a card in {lost} of {len(rounds)}")
    return sum(seconds), laid


def compare(name, results, own_seconds, own_laid):
    seconds, laid = zip(*results, strict=True)
    more, fewer = (sum(map(test, laid, own_laid)) for test in (int.__gt__, int.__lt__))
    ratio = sum(seconds) / own_seconds
    print(f"  {name:16} {figures(seconds)}; ratio {ratio:.1f}; laid more in {more}, fewer in {fewer}")


def cold_best_turn(round):
    empty_caches()
    cores._cores_by_card.cache_clear()
    return best_turn(round)


def in_play(count):
    for written in ({"preset": "tiles"}, {"preset": "tiles", "jokers": 0}, {"preset": "raeuber"}):
        rules = read_rules(written)
        rounds = list(islice(real_positions(rules), count))
        print(written)
        own = solved(rounds)
        if rules.pieces == "tiles":
            program = IntegerProgram(rules)
            program.most_laid(rounds[0])  # compiles its model
            compare("integer program", [timed(program.solve, program.state(round)) for round in rounds], *own)
        if not rules.jokers:
            compare("dynamic program", [timed(over_the_ranks, round) for round in rounds], *own)


def on_full_tables(count):
    rng = random.Random(1)
    switches = list(product(("low", "low_or_high", "around"), ("one", "apart", "any"), (True, False)))
    for table, hand in ((80, 25), (50, 15)):
        print(f"{table} cards on the table, {hand} in the hand")
        rounds = [
            full_table(
                rng, read_rules({"preset": "raeuber", "ace": ace, "jokers_in_meld": jokers}), table, hand, opened
            )
            for ace, jokers, opened in islice(cycle(switches), count)
        ]
        solved(rounds, cold_best_turn)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--only", choices=("play", "full"))
    flags = parser.parse_args()
    if flags.only != "full":
        in_play(flags.positions)
    if flags.only != "play":
        on_full_tables(flags.positions)


if __name__ == "__main__":
    main()
