"""Bots against bots: matches, each fixed by a seed and its number, and the sums over many."""

import hashlib
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from time import process_time
from typing import TypeVar

import msgspec
from msgspec import Struct

from rummy_bots.bot import Bot, aside_of, is_list_of_actions
from rummy_bots.levels import load_bot, name_of
from rummy_engine import Action, Event, Refusal, View
from rummy_engine.core.rules import Rules
from rummy_engine.match import LONGEST_TURN, Match, apply, next_round, off_turn, start, turn_ended
from rummy_engine.position import written_out
from rummy_engine.view import view

_Z_95 = 1.959964
_Answer = TypeVar("_Answer")


class Foul(Exception):
    """A bot raised or played illegally. `position` is JSON for `rummy referee`, from the start of that turn."""

    def __init__(self, message: str, position: str) -> None:
        super().__init__(message, position)
        self.message, self.position = message, position


class Clock(Struct):
    """Processor time spent on decisions."""

    decisions: int = 0
    seconds: float = 0.0
    longest: float = 0.0


class Outcome(Struct, frozen=True):
    """One match. The lists are by seat."""

    players: list[str]
    champion: int
    scores: tuple[int, ...]
    endings: list[str]
    turns: list[int]
    clocks: list[Clock]


class Summary(Struct, frozen=True):
    """docs/commands.md explains each field."""

    matches: int
    shares: dict[str, float]
    intervals: dict[str, tuple[float, float]]
    penalties: dict[str, float]
    rounds: int
    turns: dict[str, float]
    endings: dict[str, float]
    thinking_ms: dict[str, dict[str, float]]


def play_matches(rules: Rules, players: Sequence[str], seed: int, matches: int, jobs: int | None) -> Iterator[Outcome]:
    """In order, from so many processes, or one for each core."""
    # Ctrl-C reaches every process, and only this one should answer it.
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(partial(play_match, rules, players, seed), range(matches), chunksize=matches // 2000 + 1)
    finally:
        pool.shutdown(cancel_futures=True)


def play_match(rules: Rules, players: Sequence[str], seed: int, number: int) -> Outcome:
    """The players move on one seat with each `number`."""
    names = [players[(seat - number) % len(players)] for seat in range(len(players))]
    bots, clocks, turns = [load_bot(name) for name in names], [Clock() for _ in names], []
    match, dealt = start(rules, len(names), _hashed("deal", seed, number, 1))
    while True:
        try:
            match = play_round(match, dealt, bots, int.from_bytes(_hashed("bots", seed, number)[:6]), clocks)
        except Foul as foul:
            raise Foul(f"In match {number + 1}, round {match.number}, {foul.message}", foul.position) from foul
        turns.append(match.round.turns + 1)
        if match.champion is not None:
            return Outcome(names, match.champion, match.scores, [line.ending for line in match.sheet], turns, clocks)
        match, dealt = next_round(match, _hashed("deal", seed, number, match.number + 1))


def play_round(match: Match, dealt: Iterable[Event], bots: Sequence[Bot], seed: int, clocks: Sequence[Clock]) -> Match:
    events = list(dealt)
    while match.round.result is None:
        match = _Turn(match, events, bots, seed, clocks).play()
    return match


def summary(outcomes: Sequence[Outcome]) -> Summary:
    names = sorted(set(outcomes[0].players))
    turns = [count for outcome in outcomes for count in outcome.turns]
    endings = [ending for outcome in outcomes for ending in outcome.endings]
    wins = {name: sum(each.players[each.champion] == name for each in outcomes) for name in names}

    def seats(name: str) -> Iterator[tuple[Outcome, int]]:
        return ((each, seat) for each in outcomes for seat, player in enumerate(each.players) if player == name)

    return Summary(
        matches=len(outcomes),
        shares={name: wins[name] / len(outcomes) for name in names},
        intervals={name: wilson(wins[name], len(outcomes)) for name in names},
        penalties={
            name: sum(each.scores[seat] for each, seat in seats(name)) / sum(len(each.turns) for each, _ in seats(name))
            for name in names
        },
        rounds=len(turns),
        turns={"mean": sum(turns) / len(turns), "max": max(turns)},
        endings={ending: endings.count(ending) / len(endings) for ending in sorted(set(endings))},
        thinking_ms={name: _thinking([each.clocks[seat] for each, seat in seats(name)]) for name in names},
    )


def wilson(wins: int, matches: int) -> tuple[float, float]:
    """The 95% interval of a share, by Wilson's method, which also holds near 0 and 1."""
    middle = wins + _Z_95**2 / 2
    spread = _Z_95 * sqrt(wins * (matches - wins) / matches + _Z_95**2 / 4)
    return max((middle - spread) / (matches + _Z_95**2), 0), min((middle + spread) / (matches + _Z_95**2), 1)


class _Turn:
    """One turn, with the asides that the others make as it begins."""

    def __init__(
        self, first: Match, events: list[Event], bots: Sequence[Bot], seed: int, clocks: Sequence[Clock]
    ) -> None:
        self._first = self._match = first
        self._events, self._bots, self._seed, self._clocks = events, bots, seed, clocks
        self._made: list[tuple[int, Action]] = []

    def play(self) -> Match:
        for other in off_turn(self._match):
            aside = self._ask(other, partial(aside_of, self._bots[other]))
            if not isinstance(aside, Action | None):
                raise self._foul(other, f"answered {aside!r:.200} instead of an action or None.")
            if aside:
                self._make(other, aside)
        seat = self._first.round.turn
        while not turn_ended(self._first, self._match):
            actions = self._ask(seat, self._bots[seat].choose)
            if not is_list_of_actions(actions):
                raise self._foul(seat, f"answered {actions!r:.200} instead of a list of one or more actions.")
            for action in actions:
                self._make(seat, action)
            if len(self._made) > LONGEST_TURN:
                raise self._foul(seat, f"had not ended its turn after {LONGEST_TURN} actions.")
        return self._match

    def _ask(self, seat: int, question: Callable[[View, Sequence[Event], int], _Answer]) -> _Answer:
        seen, began = view(self._match, seat), process_time()
        try:
            answer = question(seen, tuple(self._events), self._seed + len(self._events))
        except Exception as error:  # Someone else's code may raise anything.
            raise self._foul(seat, f"raised {type(error).__name__}: {error}") from error
        spent, clock = process_time() - began, self._clocks[seat]
        clock.decisions += 1
        clock.seconds += spent
        clock.longest = max(clock.longest, spent)
        return answer

    def _make(self, seat: int, action: Action) -> None:
        self._made.append((seat, action))
        try:
            self._match, happened = apply(self._match, seat, action)
        except Refusal as refusal:
            raise self._foul(seat, f"played {action}, which is {refusal.code}: {refusal.message}") from None
        except (KeyError, TypeError) as error:
            raise self._foul(seat, f"played {action}, which is malformed: {error}") from None
        self._events += happened

    def _foul(self, seat: int, what: str) -> Foul:
        position = msgspec.json.encode([written_out(self._first, self._made)], enc_hook=repr).decode()
        return Foul(f"{name_of(self._bots[seat])} in seat {seat} {what}", position)


def _thinking(clocks: Sequence[Clock]) -> dict[str, float]:
    mean = sum(clock.seconds for clock in clocks) / max(sum(clock.decisions for clock in clocks), 1)
    return {"mean": 1000 * mean, "max": 1000 * max(clock.longest for clock in clocks)}


def _hashed(*parts: object) -> bytes:
    return hashlib.sha256("/".join(map(str, ("arena", *parts))).encode()).digest()
