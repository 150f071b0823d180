"""A match in brief: who played it, and how each round went. Stored by position."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from rummy_engine.events import Participant
from rummy_engine.games import game_of
from rummy_engine.match import Line, places
from rummy_engine.switches import write_rules
from rummy_server.room.draft import Ended
from rummy_server.room.log import LoggedRound
from rummy_server.room.play import match_of
from rummy_server.room.state import Room


class Finisher(Struct, frozen=True, array_like=True):
    """Whoever had a seat when the match ended, or left one before."""

    person: int
    name: str
    bot: str | None
    face: int | None
    score: int  # the seat's, at the end
    place: int  # a leaver's is after all the seats'
    rounds_won: int  # by them, and not by another holder of the seat
    feats: int  # rummies or gins among those
    finished_for: str | None  # who left the seat to this bot, or for whom one was standing in
    took_over: bool = False  # joined after the first round
    rounds: int = 0  # that they played to the end


class Summary(Struct, frozen=True, array_like=True):
    match: int
    day: str  # as 2026-12-24
    rules: dict[str, bool | int | str | None]
    champion: int | None
    players: tuple[Finisher, ...]
    sheet: tuple[Line, ...]
    leavers: tuple[Finisher, ...] = ()
    ended_by: str | None = None  # who ended it before it had a champion
    has_record: bool = True

    @property
    def game(self) -> str:
        return str(self.rules["preset"])


def summarize(ended: Ended, logged: Sequence[LoggedRound], day: str) -> Summary:
    """`logged` is empty if the log is damaged. All that counts for those who finished is known without it."""
    room, match = ended.room, match_of(ended.room)
    seated = [seat.participant for seat in room.seats if seat]
    last = seated if ended.by else room.players_of(match.number)
    finishers = {player.person for player in last}
    ranked = places(room.rules_in_force, match.scores)
    players = []
    for seat, player in enumerate(last):
        absent = _last_person_in(logged, seat, finishers) if player.bot else _stood_in_for(room, seat)
        players.append(_finisher(room, player, seat, ranked[seat], absent))
    leavers = {
        player.person: _finisher(room, player, seat, len(last) + 1, None)
        for seat, player in _all_players(room, logged)
        if not player.bot and player.person not in finishers
    }
    return Summary(
        match=room.matches,
        day=day,
        rules=write_rules(room.rules_in_force),
        champion=match.champion,
        players=tuple(players),
        sheet=match.sheet,
        leavers=tuple(leavers.values()),
        ended_by=ended.by,
        has_record=bool(logged and match.sheet),
    )


def _finisher(room: Room, player: Participant, seat: int, place: int, absent: str | None) -> Finisher:
    match = match_of(room)
    lineups = [[each.person for each in room.players_of(number)] for number in range(1, len(match.sheet) + 1)]
    won = [
        line
        for line, lineup in zip(match.sheet, lineups, strict=True)
        if line.winner is not None and lineup[line.winner] == player.person
    ]
    return Finisher(
        person=player.person,
        name=player.name,
        bot=player.bot,
        face=player.face,
        score=match.scores[seat],
        place=place,
        rounds_won=len(won),
        feats=sum(line.ending in game_of(room.rules_in_force).feats for line in won),
        finished_for=absent,
        took_over=len(lineups) > 1 and player.person not in lineups[0],
        rounds=sum(player.person in lineup for lineup in lineups),
    )


def _all_players(room: Room, logged: Sequence[LoggedRound]) -> Iterator[tuple[int, Participant]]:
    """With their seats: whoever finished a round, and in a match of one round whoever made a move."""
    match = match_of(room)
    if logged and match.number == 1 and match.champion is not None:
        for sitter in logged[0].sitters:
            if sitter.name and sitter.person in logged[0].own_steps:
                yield sitter.seat, Participant(sitter.person, sitter.name, sitter.bot, sitter.face)
    for lineup in room.lineups:
        yield from enumerate(lineup.players)


def _last_person_in(logged: Sequence[LoggedRound], seat: int, finishers: set[int]) -> str | None:
    people = [sitter for round in logged for sitter in round.sitters if sitter.seat == seat and not sitter.bot]
    return people[-1].name if people and people[-1].person not in finishers else None


def _stood_in_for(room: Room, seat: int) -> str | None:
    person = room.seats[seat]
    return person.name if person and person.stand_in else None
