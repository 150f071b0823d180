"""A room's log: one entry for each version, from which histories and records are read."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from rummy_engine.actions import Action
from rummy_engine.events import Event, Numbered
from rummy_engine.record import Inputs, Script
from rummy_server.protocol.requests import Feeling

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
]


class Chat(Numbered, frozen=True, tag="chat"):
    seat: int | None
    name: str | None
    text: str


class Reaction(Numbered, frozen=True, tag="reaction"):
    seat: int | None
    name: str | None
    reaction: Feeling


class Notice(Numbered, frozen=True, tag="notice"):
    what: What
    seat: int | None
    name: str | None


RoomEvent = Event | Chat | Reaction | Notice


class Entry(Struct, frozen=True, array_like=True):
    """`events` are public. `inputs` hold a deal's secret, and never leave the server before its round has ended."""

    events: tuple[RoomEvent, ...]
    action: Action | None = None
    inputs: Inputs | None = None


def events_in(entries: Iterable[Entry]) -> list[RoomEvent]:
    return [event for entry in entries for event in entry.events]


def moves_in(entries: Iterable[Entry]) -> list[Event]:
    """The game's own events, as bots get them."""
    return [event for event in events_in(entries) if not isinstance(event, Chat | Reaction | Notice)]


def rounds_in(entries: Iterable[Entry]) -> list[tuple[Script, list[int]]]:
    """Each round's script, and which of its steps a stand-in made."""
    rounds: list[tuple[Script, list[int]]] = []
    actions: list[Action] = []
    for entry in entries:
        if entry.inputs:
            actions = []
            rounds.append((Script(entry.inputs, actions), []))
        elif entry.action:
            if any(event.stand_in for event in entry.events):
                rounds[-1][1].append(len(actions))
            actions.append(entry.action)
    return rounds
