"""Limits on rates and counts, and the limiters that enforce the rates."""

import sys
import time
from collections.abc import Hashable
from dataclasses import dataclass, fields, replace

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error


@dataclass(frozen=True)
class Limits:
    messages: int = 300  # in ten seconds, per connection
    chat: int = 30  # a minute, per seat, else per address
    hints: int = 60  # a minute, per seat, else per address: hints, reviews, records, histories and QR codes
    records: int = 10  # a minute, per address: those that are sent to be verified
    new_rooms: int = 60  # an hour, per address
    wrong_guesses: int = 60  # in ten minutes, per address
    address_connections: int = 128
    connections: int = 5000
    watchers: int = 20  # per room
    rooms: int = 30_000
    room_bytes: int = 2 * 2**20

    def lifted(self) -> "Limits":
        """Without any limit on a rate or a count; the limit of size stays."""
        return replace(Limits(**{limit.name: sys.maxsize for limit in fields(self)}), room_bytes=self.room_bytes)


class RateLimiter:
    """So many uses in so many seconds for each key, growing back evenly."""

    def __init__(self, uses: int, seconds: float, what: str) -> None:
        self._cost = seconds / uses
        self._seconds = seconds
        self._what = what
        self._refilled_at: dict[Hashable, float] = {}

    def spend(self, key: Hashable) -> None:
        now = time.monotonic()
        refilled_at = max(self._refilled_at.get(key, 0), now)
        if refilled_at - now > self._seconds - self._cost:
            raise Refusal(Error.RATE_LIMITED, f"Too many {self._what}. Please wait a moment.")
        self._refilled_at[key] = refilled_at + self._cost

    def refund(self, key: Hashable) -> None:
        if key in self._refilled_at:
            self._refilled_at[key] -= self._cost

    def prune(self) -> None:
        now = time.monotonic()
        self._refilled_at = {key: at for key, at in self._refilled_at.items() if at > now}


class RateLimits:
    def __init__(self, limits: Limits) -> None:
        self.messages = RateLimiter(limits.messages, 10, "requests")
        self.chat = RateLimiter(limits.chat, 60, "messages")
        self.hints = RateLimiter(limits.hints, 60, "hints and look-ups")
        self.records = RateLimiter(limits.records, 60, "records to check")
        self.new_rooms = RateLimiter(limits.new_rooms, 3600, "new rooms from your address")
        self.wrong_guesses = RateLimiter(limits.wrong_guesses, 600, "wrong codes from your address")

    def prune(self) -> None:
        for limiter in vars(self).values():
            limiter.prune()
