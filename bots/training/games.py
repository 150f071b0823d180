"""Rounds played for practice, and what the learner saw, chose and got in them."""

from collections.abc import Sequence
from math import exp, inf, log
from random import Random
from typing import NamedTuple

from rummy_bots.arena import Clock, play_round
from rummy_bots.bot import Bot
from rummy_bots.expert.estimate import Estimate, Features
from rummy_bots.expert.options import Judge, Option
from rummy_bots.fallback import simple_move
from rummy_bots.hard import Hard
from rummy_bots.masks import NATURAL
from rummy_engine import Action, Discard, Event, Refusal, View
from rummy_engine.match import start
from rummy_engine.rules import CLASSIC, FAMILY, ROMME, SEATS, Rules
from rummy_engine.switches import SWITCHES, read_rules

KEPT = 4
"""Options kept of each decision: the chosen one first, then the best others."""
# In a match only the nearest rivals matter, so the lower of the others' penalties weigh more.
_RIVALRY = 100


class Episode(NamedTuple):
    """One seat's round. `outcome` is by how much the others' penalties exceeded its own."""

    table: str
    decisions: list[list[Features]]
    outcome: float


class Learner:
    """The expert, with some whims so that it finds out what other moves are worth. It notes its decisions."""

    def __init__(self, estimate: Estimate | None, luck: Random) -> None:
        self.decisions: list[list[Features]] = []
        self._estimate, self._luck = estimate, luck
        self._noise = luck.choice((0.2, 0.5, 1.5))
        # Holding back pays only when kept up, so that whim lasts for some turns.
        self._holding = luck.choice((0, 0, 0, 1, -1) if estimate else (-1, 1)) * luck.uniform(0, 2)
        self._until = luck.randrange(20)

    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        options = Judge(view, events, self._estimate or (lambda _: 0.0)).options()
        if not options:
            return (simple_move(view),)
        chosen = max(options, key=lambda option: self._appeal(view, option))
        if chosen.value != inf:
            others = [option for option in options if option is not chosen]
            self.decisions.append([option.features for option in (chosen, *others)[:KEPT]])
        return chosen.actions

    def _appeal(self, view: View, option: Option) -> float:
        if option.outlook is None:
            return inf
        holding = self._holding if view.turns < self._until * len(view.seats) else 0 if self._estimate else -1
        value = option.value if self._estimate else _rule_of_thumb(option)
        kept = option.outlook.cards if view.phase == "play" else 0
        return value + holding * kept + self._luck.gauss(0, self._noise)


def practise(estimate: Estimate | None, seed: str) -> list[Episode]:
    """One round, mostly against `hard`, sometimes with several learners."""
    luck = Random(seed)
    table, rules, seats = luck.choices(
        [("romme", ROMME, 4), ("classic", CLASSIC, 2), ("family", FAMILY, 4), ("other", *any_table(luck))],
        weights=(32, 20, 32, 16),
    )[0]
    company = luck.choice((0, 0, 0, 0.4))
    learners = {seat: Learner(estimate, luck) for seat in range(seats) if seat == 0 or luck.random() < company}
    bots: list[Bot] = [learners.get(seat) or Hard() for seat in range(seats)]
    scores = play_round(*start(rules, seats, luck.randbytes(32)), bots, 0, [Clock()] * seats).scores
    table = table if len(learners) == 1 else "company"
    return [Episode(table, each.decisions, lead(scores, seat)) for seat, each in learners.items() if each.decisions]


def lead(penalties: Sequence[int], seat: int) -> float:
    others = [exp(-penalty / _RIVALRY) for place, penalty in enumerate(penalties) if place != seat]
    return -_RIVALRY * log(sum(others) / len(others)) - penalties[seat]


def any_table(luck: Random) -> tuple[Rules, int]:
    """A preset with up to six switches changed, and any number of seats that can play it."""
    while True:
        written: dict[str, object] = {"preset": luck.choice((ROMME, CLASSIC, FAMILY)).preset}
        for name in luck.sample(list(SWITCHES), luck.choice((0, 2, 4, 6))):
            value = luck.choice(SWITCHES[name])
            written[name] = luck.choice(value) if isinstance(value, range) else value
        seats = luck.choice(SEATS)
        try:
            return read_rules(written, seats), seats
        except Refusal:
            continue


def _rule_of_thumb(option: Option) -> float:
    """For the first games, when there is no estimate yet."""
    assert option.outlook
    last = option.actions[-1]
    hand = option.outlook.prospects(last.card if isinstance(last, Discard) else None)
    return 1.5 * (hand.outs & NATURAL).bit_count() - 6 * hand.loose + (0 if isinstance(last, Discard) else 5)
