"""The answers to plain HTTP requests."""

import hmac
import re
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import urlsplit

import msgspec
import prometheus_client
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from rummy_engine.switches import catalogue
from rummy_server.net import addresses, kept_cookies, seat_cookies
from rummy_server.net.responses import plain, response, served
from rummy_server.net.static import File, Files, packed
from rummy_server.node import Node
from rummy_server.sharing.reach import Reach

_FOR_EVER = "max-age=31536000, immutable"
# That spares a later visit two round trips. The page asks for /config.json itself, and reloads if that has changed.
_PAGE_CACHING = "private, max-age=2592000"
_STATIC = re.compile(r"/static/(?:([0-9a-f]{10})/)?(.+)")
_HOST = re.compile(r"([a-z0-9.-]+)(?::\d+)?", re.IGNORECASE)
_SHARING = {
    "/sharing": None,
    "/sharing/home": Reach.open_home,
    "/sharing/internet": Reach.open_internet,
    "/sharing/stop": Reach.close_internet,
}


class HttpRoutes:
    def __init__(self, node: Node, reach: Reach) -> None:
        self._node = node
        self._reach = reach
        self._files = Files()
        self._scripts = " ".join(self._files.script_hashes())
        self._packed_config = lru_cache(8)(self._pack_config)
        self._packed_page = lru_cache(8)(self._files.page)

    def respond(self, request: Request, *, local: bool) -> Response:
        """`local` says whether the request comes from this computer itself."""
        path, base = request.path.partition("?")[0], self._node.settings.base_path
        if path in _SHARING:
            return self._sharing(request, path, local)
        if request.method not in ("GET", "HEAD"):
            return plain(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD.", {"Allow": "GET, HEAD"})
        if base and path == base:
            return plain(HTTPStatus.FOUND, f"The game is at {base}/.", {"Location": f"{base}/"})
        if path == "/" or path.lower().startswith("/r/"):
            # An invitation's address is its room's code, so it is no referrer.
            headers = {"Content-Security-Policy": self._policy(request), "Referrer-Policy": "no-referrer"}
            page = self._packed_page(self._config(request, local).body, f"{base}/", self._origin(request))
            return served(request, page, _PAGE_CACHING, headers)
        if static := _STATIC.fullmatch(path):
            edition, name = static.groups()
            if edition and edition != self._files.edition:
                return plain(HTTPStatus.NOT_FOUND, "That file belongs to another release. Reload the page.")
            if file := self._files.get(name):
                return served(request, file, _FOR_EVER if edition else "no-cache")
        # A service worker's scope is the folder of its address.
        if path == "/service-worker.js" and (file := self._files.get("service-worker.js")):
            return served(request, file, "no-cache")
        if path == "/config.json":
            return served(request, self._config(request, local), "no-cache")
        if path == seat_cookies.PATH:
            return _kept_secrets(request, base)
        if kept_cookies.PATH.fullmatch(path):
            return _kept_piece(request)
        if path == "/healthz":
            if self._node.health.is_good:
                return plain(HTTPStatus.OK, "ok")
            return plain(HTTPStatus.SERVICE_UNAVAILABLE, "The store is not taking writes.")
        if path == "/metrics":
            if not local and not self._has_token(request.headers):
                return plain(HTTPStatus.FORBIDDEN, "Metrics are for this computer, or for the --metrics-token.")
            return response(HTTPStatus.OK, prometheus_client.CONTENT_TYPE_LATEST, prometheus_client.generate_latest())
        return plain(HTTPStatus.NOT_FOUND, f"There is nothing here. The game is at {base}/.")

    def _sharing(self, request: Request, path: str, local: bool) -> Response:
        change = _SHARING[path]
        if not self._may_share(request, local, changes=change is not None):
            return plain(HTTPStatus.FORBIDDEN, "Only this server's page on its own computer can do that.")
        if request.method != (method := "POST" if change else "GET"):
            return plain(HTTPStatus.METHOD_NOT_ALLOWED, f"Only {method}.", {"Allow": method})
        if change:
            change(self._reach)
        return response(HTTPStatus.OK, "application/json", msgspec.json.encode(self._reach.report()))

    def _may_share(self, request: Request, local: bool, *, changes: bool) -> bool:
        return local and self._reach.is_adjustable and addresses.is_own_page(request.headers, changes=changes)

    def _origin(self, request: Request) -> str:
        if public_url := self._node.settings.public_url:
            return public_url.removesuffix(self._node.settings.base_path)
        scheme = "https" if "https" in request.headers.get_all("X-Forwarded-Proto") else "http"
        host = _HOST.fullmatch(" ".join(request.headers.get_all("Host")))
        return f"{scheme}://{host[0]}" if host else ""

    def _policy(self, request: Request) -> str:
        # Before version 16, Safari does not count a socket as 'self'. A proxy may have dropped the port.
        hosts = request.headers.get_all("Host")[:1]
        if self._node.settings.public_url:
            hosts.append(urlsplit(self._node.settings.public_url).netloc)
        names = [_HOST.fullmatch(host) for host in hosts]
        # A policy has no way to name an IPv6 address.
        sockets = " ".join(f"ws://{name[1]}:* wss://{name[1]}:*" if name else "ws: wss:" for name in names)
        return (
            f"default-src 'self'; script-src 'self' {self._scripts}; connect-src 'self' {sockets}; "
            "img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )

    def _has_token(self, headers: Headers) -> bool:
        token = self._node.settings.metrics_token
        given = "".join(headers.get_all("Authorization")).encode(errors="replace")
        return bool(token) and hmac.compare_digest(given, f"Bearer {token}".encode())

    def _config(self, request: Request, local: bool) -> File:
        lan_url = self._reach.home_url if local else None
        may_share = self._may_share(request, local, changes=False)
        return self._packed_config(self._node.settings.public_url, lan_url, may_share)

    def _pack_config(self, public_url: str | None, lan_url: str | None, may_share: bool) -> File:
        settings = self._node.settings
        config = {
            **catalogue(),
            "edition": self._files.edition,
            "public_url": public_url,
            "lan_url": lan_url,
            "may_share": may_share,
            "password": bool(settings.create_password),
        }
        return packed("application/json", msgspec.json.encode(config))


def _kept_secrets(request: Request, base: str) -> Response:
    # Behind a proxy only the page knows whether it came over https.
    secure = request.path.endswith("?secure")
    secrets, cookies = seat_cookies.exchange(request.headers.get_all("Cookie"), secure=secure, base=base)
    answer = response(HTTPStatus.OK, "application/json", msgspec.json.encode(secrets))
    for cookie in cookies:
        answer.headers["Set-Cookie"] = cookie
    return answer


def _kept_piece(request: Request) -> Response:
    try:
        piece, cookie = kept_cookies.exchange(request.headers, secure=request.path.endswith("?secure"))
    except ValueError as error:
        return plain(HTTPStatus.BAD_REQUEST, str(error))
    return response(HTTPStatus.OK, "text/plain", piece.encode(), {"Set-Cookie": cookie} if cookie else None)
