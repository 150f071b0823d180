"""Signs, encrypts and posts one message. Its libraries are large, so a server imports this only when it is needed."""

import base64
import time

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid  # type: ignore[import-untyped]
from pywebpush import WebPusher, WebPushException  # type: ignore[import-untyped]

from rummy_server.protocol.requests import Subscribe

TIMEOUT = 10.0
_KEPT_SECONDS = 7 * 24 * 3600  # by the service, for a phone that is switched off
_SIGNED_SECONDS = 3600


def new_key() -> bytes:
    key = Vapid()
    key.generate_keys()
    return bytes(key.private_pem())


class Sender:
    def __init__(self, private_key: bytes, contact: str) -> None:
        self._key = Vapid.from_pem(private_key)
        self._contact = contact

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

    async def post(self, subscription: Subscribe, service: str, message: bytes, topic: str) -> int | None:
        """The service's status, or None if it gave none. pywebpush's own `send` would follow redirects."""
        claims = {"aud": f"https://{service}", "sub": self._contact, "exp": int(time.time()) + _SIGNED_SECONDS}
        headers = {"Content-Encoding": "aes128gcm", "TTL": str(_KEPT_SECONDS), "Urgency": "high", "Topic": topic}
        headers |= self._key.sign(claims)
        body = _encrypted(subscription, message)
        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(TIMEOUT)) as session,
                session.post(subscription.endpoint, data=body, headers=headers, allow_redirects=False) as response,
            ):
                return response.status
        except (aiohttp.ClientError, TimeoutError):
            return None


def _encrypted(subscription: Subscribe, message: bytes) -> bytes:
    keys = {"p256dh": subscription.keys.p256dh, "auth": subscription.keys.auth}
    return bytes(WebPusher({"endpoint": subscription.endpoint, "keys": keys}).encode(message)["body"])
