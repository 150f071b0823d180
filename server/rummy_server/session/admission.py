"""The checks on creating and entering rooms: the password, the server's capacity, and guessing."""

import hmac
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import structlog

from rummy_engine.core.refusal import Refusal
from rummy_engine.switches import read_rules
from rummy_server.clock import now
from rummy_server.node import Node
from rummy_server.protocol import requests
from rummy_server.protocol.errors import Error
from rummy_server.room import changes
from rummy_server.room.draft import Caller, Draft
from rummy_server.store.census import CREATOR

log = structlog.get_logger()

_WRONG_GUESSES = (Error.NO_SUCH_ROOM, Error.BAD_TOKEN, Error.BAD_CODE, Error.BAD_PASSWORD)


@contextmanager
def guessing(node: Node, address: str, request: requests.Create | requests.Entrance) -> Iterator[None]:
    """Counts what is done inside against the address if it turns out a wrong guess."""
    guesses = node.rate_limits.wrong_guesses
    # A token cannot be guessed, so a right one always works: a neighbour's mistakes lock nobody out of a game.
    # A code is paid for first, or many sockets at once could all try with the last of the allowance.
    prepaid = not isinstance(request, requests.Resume)
    if prepaid:
        guesses.spend(address)
    wrong = False
    try:
        yield
    except Refusal as refusal:
        wrong = refusal.code in _WRONG_GUESSES
        raise
    finally:
        if prepaid and not wrong:
            guesses.refund(address)
        elif wrong and not prepaid:
            guesses.spend(address)


@asynccontextmanager
async def new_room(node: Node, address: str, caller: Caller, request: requests.Create) -> AsyncIterator[Draft]:
    """A room that this caller may create, to be stored inside the block."""
    password = node.settings.create_password
    if password and not hmac.compare_digest(request.password.strip().encode(), password.encode()):
        raise Refusal(Error.BAD_PASSWORD, "Creating a room on this server needs its password.")
    deal = await node.daily_deals.todays(read_rules(request.rules).preset) if request.daily else None
    draft = changes.create(node.world, caller, request, now(), deal)
    creator = draft.archive[CREATOR] = await node.store.creator_tag(address)
    node.rate_limits.new_rooms.spend(address)
    async with node.capacity.place_for(draft.room.code, creator):
        yield draft
    if deal:
        # So that it is there when the round ends.
        node.in_background(node.daily_deals.played(draft.room))
    log.info("room_created", seats=len(draft.room.seats), preset=draft.room.rules.preset)
