"""Sends the notifications that commits have made due, in tasks for which no move waits."""

import asyncio
import hashlib
import importlib
import re
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import msgspec
import structlog

from rummy_engine.core.refusal import Refusal
from rummy_server.node import Node
from rummy_server.protocol import text
from rummy_server.protocol.errors import Error
from rummy_server.protocol.requests import Resubscribe, Subscribe
from rummy_server.push.sentences import sentence
from rummy_server.push.services import service_of
from rummy_server.room import changes
from rummy_server.room.draft import Notification
from rummy_server.room.notifications import is_still_news
from rummy_server.room.state import Room

if TYPE_CHECKING:
    from rummy_server.push.webpush import Sender

log = structlog.get_logger()

MOST_AT_ONCE = 200
RETRY_DELAYS = (2, 15, 60, 300, 1800, 7200)  # in seconds, after each try that a service could not take
_PRIVATE_HOST = re.compile(r"[^.]*|[0-9.]+|.*\.(local|localhost|lan|home|internal|arpa|box)")


async def run(node: Node) -> None:
    slots = asyncio.Semaphore(MOST_AT_ONCE)
    # For each subscription only the newest notification is on its way.
    under_way: dict[tuple[str, str], asyncio.Task[None]] = {}

    def done(key: tuple[str, str], task: asyncio.Task[None]) -> None:
        if under_way.get(key) is task:
            del under_way[key]

    while True:
        room, notification = await node.notifications.get()
        for field in notification.person.subscriptions:
            key = (room.code, field)
            if earlier := under_way.get(key):
                earlier.cancel()
            under_way[key] = node.in_background(_deliver(node, slots, room, notification, field))
            under_way[key].add_done_callback(partial(done, key))
        await asyncio.sleep(0)  # so that no task is cancelled before it has begun


async def resubscribe(node: Node, request: Resubscribe) -> None:
    """A wrong code and a wrong token are passed over alike, so this is no way to find rooms."""
    await require_usable(node, Subscribe("", request.endpoint, request.keys))
    for seat in request.seats:
        with suppress(Refusal), node.live_room(text.room_code(seat.room)) as live:
            await live.refresh()
            node.capacity.require_space(live.code)
            await live.change(partial(changes.resubscribe, node.world, seat.token, request))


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
    return webpush.sender_with(key, contact_for(node.settings.public_url))


def contact_for(public_url: str | None) -> str:
    """Push services want to know whom to turn to, and Apple's takes only what looks like a public address."""
    host = urlsplit(public_url or "").hostname or ""
    return "mailto:rummy-table@example.com" if _PRIVATE_HOST.fullmatch(host) else f"https://{host}"


async def _deliver(node: Node, slots: asyncio.Semaphore, room: Room, notification: Notification, field: str) -> None:
    (stored,) = await node.store.read_archive(room.code, [field])
    if stored is None:
        return
    subscription = msgspec.msgpack.decode(stored, type=Subscribe)
    service = service_of(subscription.endpoint, node.settings.push_hosts)
    body = sentence(notification, subscription.lang)
    message = msgspec.json.encode({"title": room.title or "Rummy Table", "body": body, "room": room.code})
    # The service keeps only the newest message of a topic. It must not be able to guess the room's code from it.
    topic = hashlib.sha256(f"{subscription.keys.auth}{room.code}".encode()).hexdigest()[:32]
    sender = await _sender(node)
    for delay in (*RETRY_DELAYS, None):
        async with slots:
            status, reason, retry_after = await sender.post(subscription, service, message, topic)
        if status and status < HTTPStatus.MULTIPLE_CHOICES:
            return
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            # A newer notification cancels this task, and must not cut a commit short.
            node.in_background(_drop(node, room.code, notification.person.id, field))
            return
        may_pass = status is None or status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500
        retry_in = min(max(delay, retry_after), RETRY_DELAYS[-1]) if may_pass and delay else None
        log.warning("push_failed", service=service, status=status, reason=reason, retry_in=retry_in)
        if retry_in is None:
            return
        await asyncio.sleep(retry_in)
        if not is_still_news(notification, field, room, (await node.store.read(room.code)).room):
            return


async def _drop(node: Node, code: str, person: int, field: str) -> None:
    with node.live_room(code) as live:
        await live.change(partial(changes.drop_subscription, node.world, person, field))
