"""Sends the notifications that commits have made due, in tasks for which no move waits."""

import asyncio
import hashlib
import importlib
from functools import partial
from http import HTTPStatus
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import msgspec
import structlog

from rummy_engine.refusal import Refusal
from rummy_server.node import Node
from rummy_server.protocol.errors import Error
from rummy_server.protocol.requests import Subscribe
from rummy_server.push.services import service_of
from rummy_server.room import changes
from rummy_server.room.state import Person, Room

if TYPE_CHECKING:
    from rummy_server.push.webpush import Sender

log = structlog.get_logger()

MOST_AT_ONCE = 200
_TEXTS = {"en": "{name}, it’s your turn.", "de": "{name}, du bist dran."}


async def run(node: Node) -> None:
    slots = asyncio.Semaphore(MOST_AT_ONCE)

    async def in_a_slot(room: Room, person: Person, field: str) -> None:
        if slots.locked():
            log.warning("push_dropped", why=f"{MOST_AT_ONCE} are still on their way")
            return
        async with slots:
            await _notify(node, room, person, field)

    while True:
        room, person = await node.notifications.get()
        for field in person.subscriptions:
            node.in_background(in_a_slot(room, person, field))


async def public_key(node: Node) -> str:
    return (await _sender(node)).public_key


async def require_usable(node: Node, subscription: Subscribe) -> None:
    service_of(subscription.endpoint, node.settings.push_hosts)
    if not (await _sender(node)).can_encrypt_for(subscription):
        raise Refusal(Error.BAD_MESSAGE, "`keys` must be the browser's own: `p256dh` a point of P-256, in base64url.")


async def _sender(node: Node) -> "Sender":
    """With the server's key, which the first node that needs one makes."""
    # Its libraries take a third of a second to load, which would hold up every table.
    await asyncio.to_thread(importlib.import_module, "rummy_server.push.webpush")
    from rummy_server.push import webpush

    key = await node.store.set_default("push_key", webpush.new_key())
    # Push services want to know whom to turn to, and Apple's takes only what looks like a public address.
    host = urlsplit(node.settings.public_url or "").hostname or ""
    return webpush.Sender(key, f"https://{host}" if "." in host else "mailto:rummy-table@example.com")


async def _notify(node: Node, room: Room, person: Person, field: str) -> None:
    (stored,) = await node.store.read_archive(room.code, [field])
    if stored is None:
        return
    subscription = msgspec.msgpack.decode(stored, type=Subscribe)
    service = service_of(subscription.endpoint, node.settings.push_hosts)
    text = _TEXTS[subscription.lang].format(name=person.name)
    message = msgspec.json.encode({"title": room.title or "Rummy Table", "body": text, "room": room.code})
    # The service keeps only the newest message of a topic. It must not be able to guess the room's code from it.
    topic = hashlib.sha256(f"{subscription.keys.auth}{room.code}".encode()).hexdigest()[:32]
    status = await (await _sender(node)).post(subscription, service, message, topic)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        with node.live_room(room.code) as live:
            await live.change(partial(changes.drop_subscription, node.world, person.id, field))
    elif status is None or status >= HTTPStatus.MULTIPLE_CHOICES:
        log.warning("push_failed", service=service, status=status)
