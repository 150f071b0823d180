"""Signs, encrypts and posts one message. Its libraries are large, so a server imports this only when it is needed."""

import base64
import re
import time
from functools import lru_cache
from typing import NamedTuple

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid  # type: ignore[import-untyped]
from pywebpush import WebPusher, WebPushException  # type: ignore[import-untyped]

from rummy_server.protocol.requests import Subscribe

TIMEOUT = 10.0
_KEPT_SECONDS = 7 * 24 * 3600  # by the service, for a phone that is switched off
_SIGNATURE_USED = 6 * 3600  # Apple asks that one is not renewed more than hourly, and none may hold for over a day
_LONGEST_REASON = 300


class Outcome(NamedTuple):
    status: int | None  # None if the service gave no answer
    reason: str
    retry_after: int = 0  # seconds


def new_key() -> bytes:
    key = Vapid()
    key.generate_keys()
    return bytes(key.private_pem())


class Sender:
    def __init__(self, private_key: bytes, contact: str) -> None:
        self._key = Vapid.from_pem(private_key)
        self._contact = contact
        self._signature = lru_cache(maxsize=64)(self._sign)

    @property
    def public_key(self) -> str:
        point = self._key.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return base64.urlsafe_b64encode(point).decode().rstrip("=")

    def can_encrypt_for(self, subscription: Subscribe) -> bool:
        try:
            _encrypted(subscription, b"?")
        except (ValueError, WebPushException):
            return False
        return True

    async def post(self, subscription: Subscribe, service: str, message: bytes, topic: str) -> Outcome:
        """pywebpush's own `send` would follow redirects."""
        headers = {"Content-Encoding": "aes128gcm", "TTL": str(_KEPT_SECONDS), "Urgency": "high", "Topic": topic}
        headers |= self._signature(service, int(time.time()) // _SIGNATURE_USED)
        body = _encrypted(subscription, message)
        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(TIMEOUT)) as session,
                session.post(subscription.endpoint, data=body, headers=headers, allow_redirects=False) as response,
            ):
                reason = (await response.content.read(_LONGEST_REASON)).decode(errors="replace")
                wait = re.fullmatch("[0-9]{1,9}", response.headers.get("Retry-After", ""))
                return Outcome(response.status, reason.strip(), int(wait[0]) if wait else 0)
        except (aiohttp.ClientError, TimeoutError) as error:
            return Outcome(None, f"{type(error).__name__}: {error}"[:_LONGEST_REASON])

    def _sign(self, service: str, period: int) -> dict[str, str]:
        claims = {"aud": f"https://{service}", "sub": self._contact, "exp": (period + 2) * _SIGNATURE_USED}
        return dict(self._key.sign(claims))


def _encrypted(subscription: Subscribe, message: bytes) -> bytes:
    keys = {"p256dh": subscription.keys.p256dh, "auth": subscription.keys.auth}
    return bytes(WebPusher({"endpoint": subscription.endpoint, "keys": keys}).encode(message)["body"])


sender_with = lru_cache(maxsize=1)(Sender)
