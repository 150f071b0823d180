"""Bots against bots: one match at a time, each fixed by a seed and its number, and the sums over many."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from time import process_time

import msgspec
from msgspec import Struct

from rummy_bots.bot import Bot
from rummy_bots.levels import load_bot
from rummy_engine import Action, Event, Refusal
from rummy_engine.match import Match, apply, next_round, start
from rummy_engine.position import Position
from rummy_engine.rules import Rules
from rummy_engine.switches import write_rules
from rummy_engine.view import view

_LONGEST_TURN = 200
_Z_95 = 1.959964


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
    """docs/bots.md explains each field."""

    matches: int
    shares: dict[str, float]
    intervals: dict[str, tuple[float, float]]
    penalties: dict[str, float]
    rounds: int
    turns: dict[str, float]
    endings: dict[str, float]
    thinking_ms: dict[str, dict[str, float]]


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
        match = _play_turn(match, events, bots[match.round.turn], seed, clocks[match.round.turn])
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


def _play_turn(first: Match, events: list[Event], bot: Bot, seed: int, clock: Clock) -> Match:
    match, seat = first, first.round.turn
    made: list[Action] = []

    def foul(what: str) -> Foul:
        return Foul(f"{type(bot).__name__} in seat {seat} {what}", _position(first, made))

    while match.round.turn == seat and match.round.result is None:
        seen, began = view(match, seat), process_time()
        try:
            actions = bot.choose(seen, tuple(events), seed + len(events))
        except Exception as error:  # Someone else's code may raise anything.
            raise foul(f"raised {type(error).__name__}: {error}") from error
        spent = process_time() - began
        clock.decisions += 1
        clock.seconds += spent
        clock.longest = max(clock.longest, spent)
        if not (isinstance(actions, Sequence) and actions and all(isinstance(each, Action) for each in actions)):
            raise foul(f"answered {actions!r:.200} instead of a list of one or more actions.")
        for action in actions:
            made.append(action)
            try:
                match, happened = apply(match, seat, action)
            except Refusal as refusal:
                raise foul(f"played {action}, which is {refusal.code}: {refusal.message}") from None
            except (KeyError, TypeError) as error:
                raise foul(f"played {action}, which is malformed: {error}") from None
            events += happened
        if len(made) > _LONGEST_TURN:
            raise foul(f"had not ended its turn after {_LONGEST_TURN} actions.")
    return match


def _position(match: Match, actions: list[Action]) -> str:
    round, seats = match.round, range(len(match.scores))
    position = Position(
        hands=[" ".join(hand) for hand in round.hands],
        rules=write_rules(round.rules),
        melds=[" ".join(meld.cards) for meld in round.melds],
        opened=[seat for seat in seats if round.opened[seat]],
        laid=[seat for seat in seats if round.laid[seat]],
        stock=" ".join(round.stock),
        discard=" ".join(round.discard),
        turn=round.turn,
        phase="draw" if round.phase == "draw" else "play",
        scores=list(match.scores),
        rebuilds=round.rebuilds,
        actions=actions,
    )
    return msgspec.json.encode([position], enc_hook=repr).decode()


def _thinking(clocks: Sequence[Clock]) -> dict[str, float]:
    mean = sum(clock.seconds for clock in clocks) / max(sum(clock.decisions for clock in clocks), 1)
    return {"mean": 1000 * mean, "max": 1000 * max(clock.longest for clock in clocks)}


def _hashed(*parts: object) -> bytes:
    return hashlib.sha256("/".join(map(str, ("arena", *parts))).encode()).digest()
