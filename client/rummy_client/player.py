"""A bot's stay in a room: gets a seat, keeps it through lost connections, and gives it up when it must stop."""

import asyncio
import logging
import random
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from rummy_bots import Bot
from rummy_client.connection import Connection
from rummy_client.links import socket_url
from rummy_client.reading import has_finished_match, is_waiting_for_seat, require_seat
from rummy_client.stopped import Stopped
from rummy_client.turns import Turns
from rummy_engine import Refusal, View

log = logging.getLogger("rummy_client")

_SEAT_GONE = "The seat is gone: the host removed the bot, or the room no longer exists."
_FINAL = {4001: "The seat is now played from another connection.", 4003: _SEAT_GONE}
_TRANSIENT = ("unavailable", "rate_limited", "internal")
_LONGEST_WAIT = 5.0


async def play(link: str, bot: Bot, *, name: str = "Bot", server: str | None = None, rematches: bool = False) -> View:
    """Plays in the room of that invitation, and returns the last view of the match; with `rematches`, plays on.

    `link` may be just the room's code if `server` is given. Raises Stopped, or whatever the bot raises.
    """
    return await _Player(socket_url(link, server), link.strip(), name, Turns(bot, rematches=rematches)).stay()


class _Lost(Exception):
    """The connection is of no more use, and another may do better."""


class _Player:
    def __init__(self, url: str, room: str, name: str, turns: Turns) -> None:
        self._url = url
        self._room = room
        self._name = name
        self._turns = turns
        self._token: str | None = None
        self._seated = False
        self._failures = 0

    async def stay(self) -> View:
        while True:
            try:
                return await self._visit()
            except _Lost as cause:
                if self._token is None:
                    raise Stopped(f"Cannot join at {self._url}: {cause}") from None
                if not self._failures:
                    log.info("The connection is lost. Reconnecting.")
            await asyncio.sleep(min(0.1 * self._failures**2, _LONGEST_WAIT) * random.uniform(0.5, 1))
            self._failures += 1

    async def _visit(self) -> View:
        try:
            # No limit on the queue, so that pings are answered however long the bot thinks.
            socket = await connect(
                self._url, ping_interval=10, ping_timeout=10, close_timeout=1, max_size=None, max_queue=None
            )
        except (OSError, EOFError, WebSocketException) as error:
            raise _Lost(error) from None
        async with socket:
            connection = Connection(socket)
            try:
                await self._sit_down(connection)
                return await self._turns.play(connection)
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code in _FINAL:
                    raise Stopped(_FINAL[closed.rcvd.code]) from None
                raise _Lost(closed) from None
            except BaseException as error:
                if not isinstance(error, _Lost):
                    await _leave(connection)
                raise

    async def _sit_down(self, connection: Connection) -> None:
        try:
            if not await self._resume(connection):
                await self._join(connection)
            view = await connection.until(bool)
            if view["you"] is None and not self._seated:
                await self._ask_the_host(connection)
        except Refusal as refusal:
            raise (_Lost if self._token and refusal.code in _TRANSIENT else Stopped)(refusal.message) from None
        view = connection.view
        require_seat(view)
        self._seated, self._failures = True, 0
        log.info("%s sits in room %s.", view["seats"][view["you"]]["name"], view["room"])

    async def _resume(self, connection: Connection) -> bool:
        """False if there is no token yet, or only that of an ask which has lapsed."""
        if self._token is None:
            return False
        try:
            await connection.ask("resume", room=self._room, token=self._token)
        except Refusal as refusal:
            if refusal.code not in ("bad_token", "no_such_room"):
                raise
            if self._seated:
                raise Stopped(_SEAT_GONE) from None
            return False
        return True

    async def _join(self, connection: Connection) -> None:
        """Comes in as a player, or else as a watcher. At a named table a player too may be left without a seat."""
        try:
            self._token = (await connection.ask("join", room=self._room, name=self._name))["token"]
        except Refusal as refusal:
            if refusal.code != "room_full":
                raise
            await connection.ask("watch", room=self._room, name=self._name)

    async def _ask_the_host(self, connection: Connection) -> None:
        if not is_waiting_for_seat(connection.view):
            self._token = (await connection.ask("ask_seat", name=self._name))["token"]
            await connection.ask("ping")  # the view that shows the ask comes before this reply
        log.info("No seat is free, so the host has been asked for one.")
        view = await connection.until(lambda view: not is_waiting_for_seat(view))
        if view["you"] is None:
            raise Stopped("The host did not give the bot a seat.")


async def _leave(connection: Connection) -> None:
    """The token ends with this process, so nobody should wait for it: one of the server's bots takes over."""
    # After the match it would only take the name off the result.
    if connection.view and not has_finished_match(connection.view):
        with suppress(TimeoutError, ConnectionClosed, Refusal):
            async with asyncio.timeout(3):
                await connection.ask("leave")
