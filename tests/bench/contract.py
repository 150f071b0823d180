"""Contract Rummy in the arena, with how many rounds of each contract end without anyone going out.

Run as `python -m tests.bench.contract expert,hard,hard,hard [MATCHES]`.
"""

import sys

from rummy_bots.arena import play_matches, summary
from rummy_engine.switches import read_rules

SEED = 20

if __name__ == "__main__":
    players, matches = sys.argv[1].split(","), int(sys.argv[2]) if sys.argv[2:] else 300
    rules = read_rules("contract", len(players))
    outcomes = list(play_matches(rules, players, SEED, matches, jobs=None))
    sums = summary(outcomes)
    for name, (low, high) in sums.intervals.items():
        thinking = sums.thinking_ms[name]
        print(
            f"{name}: won {sums.shares[name]:.1%} ({low:.1%} to {high:.1%}), {sums.penalties[name]:.1f} points a round,"
            f" {thinking['mean']:.1f} ms a decision, {thinking['max']:.0f} at most"
        )
    for number, contract in enumerate(rules.each_contract):
        void = sum(each.endings[number] != "out" for each in outcomes)
        turns = sum(each.turns[number] for each in outcomes) / matches
        print(f"{contract}: nobody went out in {void} of {matches} rounds; {turns:.0f} turns a round")
