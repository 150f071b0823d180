"""The day's deals on this node: their secrets, and how the expert did with each."""

import asyncio
from datetime import date

from rummy_engine import Refusal
from rummy_engine.record import Inputs, Player
from rummy_server.clock import now
from rummy_server.protocol.errors import Error
from rummy_server.room import daily
from rummy_server.room.daily import DailyDeal
from rummy_server.room.state import Room
from rummy_server.store.rooms import Store
from rummy_server.workers import expert_round
from rummy_server.workers.pool import Workers

_MOST_KEPT = 40


def today() -> str:
    return date.fromtimestamp(now() / 1000).isoformat()


class DailyDeals:
    def __init__(self, store: Store, workers: Workers) -> None:
        self._store = store
        self._workers = workers
        self._played: dict[bytes, dict[str, object]] = {}  # by the deal's secret
        self._playing = asyncio.Lock()

    async def todays(self, preset: str) -> DailyDeal:
        day = today()
        return DailyDeal(day, await self._store.secret(f"deal {preset} {day}"))

    async def experts_result(self, room: Room) -> dict[str, object]:
        """Only once the room's own round is over, since it shows every card."""
        if not room.daily or room.status in ("lobby", "playing"):
            raise Refusal(Error.WRONG_STATUS, "The expert's result is shown after one's own round of the day's deal.")
        return await self.played(room)

    async def played(self, room: Room) -> dict[str, object]:
        """Every node comes to the same result, so none is stored."""
        secret, seats = room.inputs.secret if room.inputs else room.next_secret, len(room.seats)
        if secret in self._played:
            return self._played[secret]
        async with self._playing:
            if secret not in self._played:
                names = ["Expert", *(seat.name for seat in room.seats[1:] if seat)]
                inputs = Inputs(secret, (None,) * seats, tuple(Player(name, daily.LEVEL) for name in names))
                self._played[secret] = await self._workers.run(expert_round.play, room.rules_in_force, inputs)
                if len(self._played) > _MOST_KEPT:
                    del self._played[next(iter(self._played))]
            return self._played[secret]
