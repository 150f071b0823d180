"""What a seated bot does: its moves, and its part in each deal."""

import asyncio
import logging
import secrets
from contextlib import suppress
from functools import partial

from rummy_bots import Bot
from rummy_bots.bot import aside_of, is_list_of_actions
from rummy_client.connection import Connection, new_request
from rummy_client.journal import Message
from rummy_client.reading import game_in, has_finished_match, known_actions, require_seat, typed
from rummy_client.stopped import Stopped
from rummy_engine import Action, Refusal, View

log = logging.getLogger("rummy_client")

# The table has moved on, or the seat has; what comes next on the socket says how.
_OVERTAKEN = ("stale_step", "not_seated", "not_in_room", "no_such_room")
Chance = tuple[int, int, int]
"""The match, round and turn in which the bot may act out of turn."""


class Turns:
    """Outlives connections, since a move that one left unanswered is sent again on the next."""

    def __init__(self, bot: Bot, *, rematches: bool) -> None:
        self._bot = bot
        self._rematches = rematches
        self._unanswered: Message | None = None
        self._considered: Chance | None = None

    async def play(self, connection: Connection) -> View:
        if self._unanswered:
            with suppress(Refusal):
                await connection.send(self._unanswered)
            self._unanswered = None
            await connection.ask("ping")  # the view that shows the move comes before this reply
        prepared = None
        while True:
            view = await connection.until(partial(_needs_us, prepared, self._considered))
            require_seat(view)
            if view["legal"]:
                await self._move(connection)
                continue
            if has_finished_match(view):
                log.info("%s has won the match.", view["players"][view["champion"]]["name"])
                if not self._rematches:
                    return typed(view)
            prepared = _pause(view)
            with suppress(Refusal):  # the deal does not wait for either
                await connection.ask("contribute", hash=view["next_hash"], random=secrets.token_hex(32))
                if view["status"] == "round_over":
                    await connection.ask("ready")

    async def _move(self, connection: Connection) -> None:
        if not connection.journal.complete:
            try:
                connection.journal.start_over((await connection.ask("history"))["events"])
            except Refusal as refusal:
                raise Stopped(refusal.message) from None
            return
        view = connection.view
        if view["turn"] != view["you"]:
            await self._consider_aside(connection)
        elif view["phase"] in game_in(view).phases and known_actions(view):
            await self._take_turn(connection)
        else:
            # The bot cannot know this part of a later release's game, and the table must not wait for it.
            await self._act(connection, view["step"], view["legal"][0])
            await connection.until(partial(_has_left, view["step"]))

    async def _consider_aside(self, connection: Connection) -> None:
        view, events = connection.view, tuple(connection.journal.events)
        self._considered = _chance(view)
        if not known_actions(view):
            return
        aside = await asyncio.to_thread(aside_of, self._bot, typed(view), events, secrets.randbits(64))
        if aside is None:
            return
        if aside not in known_actions(view):
            raise Stopped(f"The bot answered {aside!r} out of turn, not None or one of the legal actions.")
        with suppress(Refusal):  # another seat was quicker
            await connection.ask("act", step=view["step"], action=aside)
            # If the chance comes back in this turn, an undo has cancelled the aside.
            await connection.ask("ping")
            self._considered = None

    async def _take_turn(self, connection: Connection) -> None:
        view, events = connection.view, tuple(connection.journal.events)
        plan = await asyncio.to_thread(self._bot.choose, typed(view), events, secrets.randbits(64))
        if not is_list_of_actions(plan):
            raise Stopped(f"The bot answered {plan!r}, not a list of one or more actions.")
        for step, action in enumerate(plan, view["step"]):
            accepted = await self._act(connection, step, action)
            after = await connection.until(partial(_has_left, step))
            if not (accepted and _on_turn(after) and after["step"] == step + 1):
                return

    async def _act(self, connection: Connection, step: int, action: Action | Message) -> bool:
        self._unanswered = new_request("act", step=step, action=action)
        try:
            await connection.send(self._unanswered)
        except Refusal as refusal:
            self._unanswered = None
            if refusal.code in _OVERTAKEN:
                return False
            hand = " ".join(connection.view["hand"])
            raise Stopped(f"The bot played {action!r} from the hand {hand}: {refusal.message}") from None
        self._unanswered = None
        return True


def _pause(view: Message) -> tuple[str, str] | None:
    """Which wait for a deal this is; None during a round."""
    return (view["status"], view["next_hash"]) if view["next_hash"] else None


def _on_turn(view: Message) -> bool:
    return bool(view["legal"]) and view["turn"] == view["you"]


def _chance(view: Message) -> Chance:
    return view["match"], view["round"], view["turns"]


def _needs_us(prepared: tuple[str, str] | None, considered: Chance | None, view: Message) -> bool:
    if view["legal"]:
        return _on_turn(view) or _chance(view) != considered
    return view["you"] is None or _pause(view) not in (None, prepared)


def _has_left(step: int, view: Message) -> bool:
    return bool(view["step"] != step)
