"""Running totals, so that standings cost the same after a thousand matches as after ten. Stored by position."""

from collections.abc import Mapping
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from rummy_server.standings.summary import Finisher, Summary

ALL = ""
"""In place of a game or a period: all of them."""
MOST_POINTS = 16


class Versus(Struct, array_like=True):
    """In how many matches one person was placed before, level with and behind another."""

    ahead: int = 0
    level: int = 0
    behind: int = 0


class Total(Struct, array_like=True):
    name: str = ""
    face: int | None = None
    matches: int = 0
    wins: int = 0
    score: int = 0
    rounds_won: int = 0
    feats: int = 0
    streak: int = 0
    longest_streak: int = 0
    against: dict[int, Versus] = {}


class Point(Struct, frozen=True, array_like=True):
    """Everyone's wins after so many matches."""

    matches: int
    day: str
    wins: dict[int, int]


class Tally(Struct, array_like=True):
    """Of one game in one period. `points` has every `stride`-th match, and the last."""

    matches: int = 0
    people: dict[int, Total] = {}
    points: list[Point] = []
    stride: int = 1


Tallies = dict[str, Tally]
"""One period's, by game."""
Periods = dict[str, Tallies]


def periods_of(summary: Summary) -> tuple[str, str, str]:
    return ALL, summary.day[:4], summary.day[:7]


def counted_in(summary: Summary, merged: Mapping[int, int]) -> dict[int, Finisher]:
    """The people for whom the match counts. Two entries of one person are one player, with the better place."""
    people: dict[int, Finisher] = {}
    for player in sorted(summary.players + summary.leavers, key=lambda player: player.place):
        if not player.bot:
            id = merged.get(player.person, player.person)
            people[id] = _as_one(people[id], player) if id in people else player
    return {id: player for id, player in people.items() if _counts(summary, player)}


def add(periods: Periods, summary: Summary, merged: Mapping[int, int]) -> None:
    people = counted_in(summary, merged)
    if summary.ended_by and not people:
        return
    for period, game in product(periods_of(summary), (ALL, summary.game)):
        tally = periods.setdefault(period, {}).setdefault(game, Tally())
        tally.matches += 1
        for id, player in people.items():
            rivals = {other: rival for other, rival in people.items() if other != id}
            _count(tally.people.setdefault(id, Total()), player, rivals)
        _plot(tally, summary.day)


def join(periods: Periods, ended: int, into: int) -> None:
    """Adds one person's totals to another's, where the matches themselves are no longer known."""
    for tally in (tally for tallies in periods.values() for tally in tallies.values()):
        if double := tally.people.pop(ended, None):
            _add_total(tally.people.setdefault(into, Total(double.name, double.face)), double)
        for id, total in tally.people.items():
            versus = total.against.pop(ended, None)
            if id == into:
                total.against.pop(into, None)
            elif versus:
                _add_versus(total.against.setdefault(into, Versus()), versus)
        for point in tally.points:
            if wins := point.wins.pop(ended, 0):
                point.wins[into] = point.wins.get(into, 0) + wins


def _counts(summary: Summary, player: Finisher) -> bool:
    has_left = player.place > len(summary.players)
    if summary.ended_by and not has_left:
        return False
    return not player.took_over or 2 * player.rounds >= len(summary.sheet)


def _as_one(better: Finisher, other: Finisher) -> Finisher:
    return replace(
        better,
        rounds_won=better.rounds_won + other.rounds_won,
        feats=better.feats + other.feats,
        took_over=better.took_over and other.took_over,
        rounds=better.rounds + other.rounds,
    )


def _add_total(total: Total, other: Total) -> None:
    total.matches += other.matches
    total.wins += other.wins
    total.score += other.score
    total.rounds_won += other.rounds_won
    total.feats += other.feats
    total.streak = max(total.streak, other.streak)
    total.longest_streak = max(total.longest_streak, other.longest_streak)
    for id, versus in other.against.items():
        _add_versus(total.against.setdefault(id, Versus()), versus)


def _add_versus(versus: Versus, other: Versus) -> None:
    versus.ahead += other.ahead
    versus.level += other.level
    versus.behind += other.behind


def _count(total: Total, player: Finisher, rivals: Mapping[int, Finisher]) -> None:
    won = player.place == 1
    total.name, total.face = player.name, player.face
    total.matches += 1
    total.wins += won
    total.score += player.score
    total.rounds_won += player.rounds_won
    total.feats += player.feats
    total.streak = total.streak + 1 if won else 0
    total.longest_streak = max(total.longest_streak, total.streak)
    for id, rival in rivals.items():
        versus = total.against.setdefault(id, Versus())
        versus.ahead += player.place < rival.place
        versus.level += player.place == rival.place
        versus.behind += player.place > rival.place


def _plot(tally: Tally, day: str) -> None:
    if tally.matches > MOST_POINTS * tally.stride:
        tally.stride *= 2
    wins = {id: total.wins for id, total in tally.people.items() if total.wins}
    tally.points = [point for point in tally.points if point.matches % tally.stride == 0]
    tally.points.append(Point(tally.matches, day, wins))
