"""A room's log: one entry for each version, from which histories and records are read."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from rummy_engine import Action
from rummy_engine.core.moves import Numbered
from rummy_engine.events import Dealt, Event, RoundOver
from rummy_engine.record import Inputs, Script
from rummy_server.protocol.requests import ReactionName

What = Literal[
    "joined",
    "left",
    "removed",
    "admitted",
    "declined",
    "moved",
    "host",
    "stand_in",
    "back",
    "waiting",
    "timed_out",
    "hint",
    "rematch",
    "shared_controls",
    "ended",
    "renamed",
    "closed",
    "opened",
    "merged",
    "sits_out",
    "struck",
    "unstruck",
    "stand_in_stopped",
    "next_deal",
    "recognised",
    "took_host",
    "overflowed",
]


class Chat(Numbered, frozen=True, tag="chat"):
    seat: int | None
    name: str | None
    text: str


class Reaction(Numbered, frozen=True, tag="reaction"):
    seat: int | None
    name: str | None
    reaction: ReactionName


class Notice(Numbered, frozen=True, tag="notice"):
    what: What
    seat: int | None
    name: str | None


RoomEvent = Event | Chat | Reaction | Notice


class Entry(Struct, frozen=True, array_like=True, omit_defaults=True):
    """`events` are public. `inputs` hold a deal's secret, and never leave the server before its round has ended."""

    events: tuple[RoomEvent, ...]
    action: Action | None = None
    inputs: Inputs | None = None
    seat: int | None = None  # that made the action; format 1 does not say
    bot: str | None = None  # the level of the bot that had that seat


def seat_in(event: RoomEvent) -> int | None:
    """The seat that an event is about, if any."""
    return getattr(event, "seat", None)


def events_in(entries: Iterable[Entry]) -> list[RoomEvent]:
    return [event for entry in entries for event in entry.events]


def chat_in(entries: Iterable[Entry]) -> list[RoomEvent]:
    return [event for event in events_in(entries) if isinstance(event, Chat)]


def moves_in(entries: Iterable[Entry]) -> list[Event]:
    """The game's own events, as bots get them."""
    return [event for event in events_in(entries) if not isinstance(event, Chat | Reaction | Notice)]


class Sitter(Struct, frozen=True):
    """Who played a seat from a step of a round on."""

    round: int
    step: int
    seat: int
    person: int | None
    name: str | None
    bot: str | None
    face: int | None


class LoggedRound(Struct, frozen=True):
    script: Script
    sitters: list[Sitter]
    own_steps: dict[int, list[int]]  # by person: the steps that they made themselves, and no stand-in


def rounds_in(entries: Iterable[Entry]) -> list[LoggedRound]:
    dealt: list[tuple[Entry, list[Entry]]] = []
    for entry in entries:
        if entry.action and dealt:
            dealt[-1][1].append(entry)
        if entry.inputs:
            dealt.append((entry, []))
    return [_logged_round(number, deal, moves) for number, (deal, moves) in enumerate(dealt, 1)]


def _mover(move: Entry, first: Event) -> int:
    seat = seat_in(first) if move.seat is None else move.seat
    assert seat is not None
    return seat


def _logged_round(number: int, deal: Entry, moves: list[Entry]) -> LoggedRound:
    assert deal.inputs
    players = next(event.players for event in deal.events if isinstance(event, Dealt))
    sitters = []
    for seat, player in enumerate(deal.inputs.seats):
        # Format 1 has no ids, and its upgrade numbers people by their seats.
        id, face = (players[seat].person, players[seat].face) if players else (None if player.bot else seat + 1, None)
        sitters.append(Sitter(number, 0, seat, id, player.name, player.bot, face))
    sitting = list(sitters)
    at_the_end = next((event.players for event in events_in(moves[-1:]) if isinstance(event, RoundOver)), ())
    faces: dict[int | None, int | None] = {player.person: player.face for player in at_the_end}
    own_steps: dict[int, list[int]] = {}
    seats = []
    for step, move in enumerate(moves):
        # The mover's own event comes first, after any notice that they are back.
        event = moves_in([move])[0]
        seat = _mover(move, event)
        seats.append(seat)
        if event.person not in (None, sitting[seat].person):
            sitting[seat] = Sitter(number, step, seat, event.person, event.name, move.bot, faces.get(event.person))
            sitters.append(sitting[seat])
        if (person := sitting[seat].person) and not event.stand_in:
            own_steps.setdefault(person, []).append(step)
    return LoggedRound(Script(deal.inputs, [move.action for move in moves if move.action], seats), sitters, own_steps)
