"""Running totals, so that standings cost the same after a thousand matches as after ten. Stored by position."""

from collections.abc import Mapping

from msgspec import Struct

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


def periods_of(summary: Summary) -> tuple[str, str, str]:
    return ALL, summary.day[:4], summary.day[:7]


def add(tallies: Tallies, summary: Summary, merged: Mapping[int, int]) -> None:
    """Bots have no totals. If two entries of one person played together, the better placed counts."""
    people: dict[int, Finisher] = {}
    for player in sorted(summary.players, key=lambda player: player.place):
        if not player.bot:
            people.setdefault(merged.get(player.person, player.person), player)
    for game in (ALL, summary.game):
        tally = tallies.setdefault(game, Tally())
        tally.matches += 1
        for id, player in people.items():
            rivals = {other: rival for other, rival in people.items() if other != id}
            _count(tally.people.setdefault(id, Total()), player, rivals)
        _plot(tally, summary.day)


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
