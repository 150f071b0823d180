"""The events of the round under way, put together from views and histories."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import msgspec

from rummy_engine import Event

Message = dict[str, Any]


class Journal:
    """`events` begin at the deal and have no gap if `complete` says so."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.complete = False
        self._last = 0

    def follow(self, view: Message) -> None:
        self._add(view["events"])
        if view["last_event"] > self._last:
            self.complete, self._last = False, view["last_event"]

    def start_over(self, history: Iterable[Message]) -> None:
        self.events, self._last = [], 0
        self._add(history)
        self.complete = True

    def _add(self, events: Iterable[Message]) -> None:
        for event in events:
            if event["n"] <= self._last:
                continue
            if event["type"] == "dealt":
                self.events, self.complete = [], True
            elif event["n"] > self._last + 1:
                self.complete = False
            self._last = event["n"]
            # Chat, notices and whatever a later server adds are numbered too, and are not for bots.
            with suppress(msgspec.ValidationError):
                self.events.append(msgspec.convert(event, Event))
