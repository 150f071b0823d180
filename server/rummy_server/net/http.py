"""The answers to plain HTTP requests."""

import hmac
import re
from email.utils import formatdate
from http import HTTPStatus
from urllib.parse import urlsplit

import msgspec
import prometheus_client
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from rummy_engine.switches import catalogue
from rummy_server.net import seat_cookies
from rummy_server.net.static import File, Files, packed
from rummy_server.settings import Settings

_FOR_EVER = "max-age=31536000, immutable"
# That spares a later visit two round trips. The page asks for /config.json itself, and reloads if that has changed.
_PAGE_CACHING = "private, max-age=2592000"
_STATIC = re.compile(r"/static/(?:([0-9a-f]{10})/)?(.+)")
_HOST = re.compile(r"([a-z0-9.-]+)(?::\d+)?", re.IGNORECASE)


class HttpRoutes:
    def __init__(self, settings: Settings, lan_url: str | None) -> None:
        self._settings = settings
        self._files = Files()
        self._config = {local: self._configuration(lan_url if local else None) for local in (True, False)}
        self._page = {local: self._files.page(config.body) for local, config in self._config.items()}
        self._scripts = " ".join(self._files.script_hashes())

    def respond(self, request: Request, *, local: bool, healthy: bool) -> Response:
        """`local` says whether the request comes from this computer itself."""
        if request.method not in ("GET", "HEAD"):
            return plain(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD.", {"Allow": "GET, HEAD"})
        path = request.path.partition("?")[0]
        if path == "/" or path.lower().startswith("/r/"):
            # An invitation's address is its room's code, so it is no referrer.
            headers = {"Content-Security-Policy": self._policy(request), "Referrer-Policy": "no-referrer"}
            return _served(request, self._page[local], _PAGE_CACHING, headers)
        if static := _STATIC.fullmatch(path):
            edition, name = static.groups()
            if edition and edition != self._files.edition:
                return plain(HTTPStatus.NOT_FOUND, "That file belongs to another release. Reload the page.")
            if file := self._files.get(name):
                return _served(request, file, _FOR_EVER if edition else "no-cache")
        # A service worker's scope is the folder of its address.
        if path == "/service-worker.js" and (file := self._files.get("service-worker.js")):
            return _served(request, file, "no-cache")
        if path == "/config.json":
            return _served(request, self._config[local], "no-cache")
        if path == seat_cookies.PATH:
            return _kept_secrets(request)
        if path == "/healthz":
            if healthy:
                return plain(HTTPStatus.OK, "ok")
            return plain(HTTPStatus.SERVICE_UNAVAILABLE, "The store is not taking writes.")
        if path == "/metrics":
            if not local and not self._has_token(request.headers):
                return plain(HTTPStatus.FORBIDDEN, "Metrics are for this computer, or for the --metrics-token.")
            return _response(HTTPStatus.OK, prometheus_client.CONTENT_TYPE_LATEST, prometheus_client.generate_latest())
        return plain(HTTPStatus.NOT_FOUND, "There is nothing here. The game is at /.")

    def _policy(self, request: Request) -> str:
        # Before version 16, Safari does not count a socket as 'self'. A proxy may have dropped the port.
        hosts = request.headers.get_all("Host")[:1]
        if self._settings.public_url:
            hosts.append(urlsplit(self._settings.public_url).netloc)
        names = [_HOST.fullmatch(host) for host in hosts]
        # A policy has no way to name an IPv6 address.
        sockets = " ".join(f"ws://{name[1]}:* wss://{name[1]}:*" if name else "ws: wss:" for name in names)
        return (
            f"default-src 'self'; script-src 'self' {self._scripts}; connect-src 'self' {sockets}; "
            "img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )

    def _has_token(self, headers: Headers) -> bool:
        token = self._settings.metrics_token
        given = "".join(headers.get_all("Authorization")).encode(errors="replace")
        return bool(token) and hmac.compare_digest(given, f"Bearer {token}".encode())

    def _configuration(self, lan_url: str | None) -> File:
        settings = self._settings
        config = {
            **catalogue(),
            "edition": self._files.edition,
            "public_url": settings.public_url,
            "lan_url": lan_url,
            "password": bool(settings.create_password),
        }
        return packed("application/json", msgspec.json.encode(config))


def plain(status: HTTPStatus, text: str, headers: dict[str, str] | None = None) -> Response:
    return _response(status, "text/plain; charset=utf-8", f"{text}\n".encode(), headers)


def _kept_secrets(request: Request) -> Response:
    # Behind a proxy only the page knows whether it came over https.
    secure = request.path.endswith("?secure")
    secrets, cookies = seat_cookies.exchange(request.headers.get_all("Cookie"), secure=secure)
    response = _response(HTTPStatus.OK, "application/json", msgspec.json.encode(secrets))
    for cookie in cookies:
        response.headers["Set-Cookie"] = cookie
    return response


def _served(request: Request, file: File, caching: str, more: dict[str, str] | None = None) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding", **(more or {})}
    if len(file.gzipped) < len(file.body) and _takes_gzip(request.headers):
        return _response(HTTPStatus.OK, file.type, file.gzipped, headers | {"Content-Encoding": "gzip"})
    return _response(HTTPStatus.OK, file.type, file.body, headers)


def _takes_gzip(headers: Headers) -> bool:
    codings = ",".join(headers.get_all("Accept-Encoding")).lower().replace(" ", "").split(",")
    return any(re.fullmatch(r"gzip(;q=(1|0\.0*[1-9]).*)?", coding) for coding in codings)


def _response(status: HTTPStatus, type: str, body: bytes, more: dict[str, str] | None = None) -> Response:
    headers = {
        "Date": formatdate(usegmt=True),
        "Content-Type": type,
        "Content-Length": str(len(body)),
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }
    return Response(status.value, status.phrase, Headers(headers | (more or {})), body)
