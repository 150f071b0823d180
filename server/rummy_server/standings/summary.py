"""A finished match in brief: who played it, and how each round went. Stored by position."""

from collections.abc import Sequence

from msgspec import Struct

from rummy_engine.games import game_of
from rummy_engine.match import Line, places
from rummy_engine.switches import write_rules
from rummy_server.room.log import LoggedRound
from rummy_server.room.state import Room


class Finisher(Struct, frozen=True, array_like=True):
    """Whoever had a seat when the match ended."""

    person: int
    name: str
    bot: str | None
    face: int | None
    score: int
    place: int
    rounds_won: int  # by them, and not by an earlier holder of the seat
    feats: int  # rummies or gins among those
    finished_for: str | None  # who left the seat to this bot, or for whom one was standing in


class Summary(Struct, frozen=True, array_like=True):
    match: int
    day: str  # as 2026-12-24
    rules: dict[str, bool | int | str | None]
    champion: int
    players: tuple[Finisher, ...]
    sheet: tuple[Line, ...]

    @property
    def game(self) -> str:
        return str(self.rules["preset"])


def summarize(room: Room, rounds: Sequence[LoggedRound], day: str) -> Summary:
    match = room.match
    assert match and match.champion is not None
    last = room.players_of(match.number)
    ranked = places(room.rules_in_force, match.scores)
    players = []
    for seat, player in enumerate(last):
        won = [
            line
            for number, line in enumerate(match.sheet, 1)
            if line.winner is not None and room.players_of(number)[line.winner].person == player.person
        ]
        feats = sum(line.ending in game_of(room.rules_in_force).feats for line in won)
        result = (match.scores[seat], ranked[seat], len(won), feats)
        absent = _leaver(rounds, seat, {each.person for each in last}) if player.bot else _stood_in_for(room, seat)
        players.append(Finisher(player.person, player.name, player.bot, player.face, *result, absent))
    return Summary(room.matches, day, write_rules(room.rules_in_force), match.champion, tuple(players), match.sheet)


def _leaver(rounds: Sequence[LoggedRound], seat: int, finishers: set[int]) -> str | None:
    people = [sitter for round in rounds for sitter in round.sitters if sitter.seat == seat and not sitter.bot]
    return people[-1].name if people and people[-1].person not in finishers else None


def _stood_in_for(room: Room, seat: int) -> str | None:
    person = room.seats[seat]
    return person.name if person and person.stand_in else None
