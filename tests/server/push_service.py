"""A push service on loopback, with a certificate of its own, and a browser's side of RFC 8291 and RFC 8292."""

import asyncio
import base64
import json
import os
import ssl
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

from aiohttp import web
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from tests.processes import free_port


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def write_certificate(path):
    """For 127.0.0.1, with its key. A server trusts it by SSL_CERT_FILE."""
    key, today = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "a test's push service")])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, today - timedelta(1), today + timedelta(1))
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(builder.sign(key, hashes.SHA256()).public_bytes(pem) + private)
    return path


class Device:
    """A browser's subscription. It decrypts with none of the code that encrypted."""

    def __init__(self, endpoint):
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._auth = os.urandom(16)
        form = (serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint)
        self._public = self._key.public_key().public_bytes(*form)
        keys = {"p256dh": encoded(self._public), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": endpoint, "keys": keys}

    def read(self, body):
        def derive(secret, salt, info, length):
            return HKDF(hashes.SHA256(), length, salt, info).derive(secret)

        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), point(sender))
        secret = derive(shared, self._auth, b"WebPush: info\0" + self._public + sender, 32)
        key = derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2"))


def claims_of(headers, public_key):
    """Those of a message's token, which must be signed with that key."""
    parts = dict(part.strip().split("=", 1) for part in headers["Authorization"].removeprefix("vapid ").split(","))
    assert parts["k"] == public_key
    signed, _, signature = parts["t"].rpartition(".")
    r, s = int.from_bytes(decoded(signature)[:32]), int.from_bytes(decoded(signature)[32:])
    point(decoded(public_key)).verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
    return json.loads(decoded(signed.split(".")[1]))


class PushService:
    """Takes posts to /ok; says that /gone is, redirects /moved to /ok, leaves /slow unanswered, refuses /wrong,
    and is too busy for the first post to /busy.
    """

    def __init__(self, certificate):
        self.certificate = certificate
        self.port = free_port()
        self.host = f"127.0.0.1:{self.port}"
        self.received = asyncio.Queue()
        self._busy = True
        self._ending = asyncio.Event()

    def device(self, path):
        return Device(f"https://{self.host}/{path}")

    async def next(self):
        """The path, headers and body of the next post."""
        return await asyncio.wait_for(self.received.get(), 30)

    async def _answer(self, request):
        self.received.put_nowait((request.path, request.headers, await request.read()))
        if request.path == "/slow":
            await self._ending.wait()
        if request.path == "/wrong":
            return web.Response(status=403, text='{"reason": "BadJwtToken"}')
        if request.path == "/busy" and self._busy:
            self._busy = False
            return web.Response(status=429, headers={"Retry-After": "1"})
        return web.Response(status={"/gone": 410, "/moved": 307}.get(request.path, 201), headers={"Location": "/ok"})

    @asynccontextmanager
    async def running(self):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(self.certificate)
        runner = web.ServerRunner(web.Server(self._answer))
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", self.port, ssl_context=context).start()
        try:
            yield self
        finally:
            self._ending.set()
            await runner.cleanup()
