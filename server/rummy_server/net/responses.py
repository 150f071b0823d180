"""Makes HTTP responses, with the headers that all of them have."""

import re
from email.utils import formatdate
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from rummy_server.net.static import File


def plain(status: HTTPStatus, text: str, headers: dict[str, str] | None = None) -> Response:
    return response(status, "text/plain; charset=utf-8", f"{text}\n".encode(), headers)


def served(request: Request, file: File, caching: str, more: dict[str, str] | None = None) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding", **(more or {})}
    if len(file.gzipped) < len(file.body) and _takes_gzip(request.headers):
        return response(HTTPStatus.OK, file.type, file.gzipped, headers | {"Content-Encoding": "gzip"})
    return response(HTTPStatus.OK, file.type, file.body, headers)


def _takes_gzip(headers: Headers) -> bool:
    codings = ",".join(headers.get_all("Accept-Encoding")).lower().replace(" ", "").split(",")
    return any(re.fullmatch(r"gzip(;q=(1|0\.0*[1-9]).*)?", coding) for coding in codings)


def response(status: HTTPStatus, type: str, body: bytes, more: dict[str, str] | None = None) -> Response:
    headers = {
        "Date": formatdate(usegmt=True),
        "Content-Type": type,
        "Content-Length": str(len(body)),
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }
    return Response(status.value, status.phrase, Headers(headers | (more or {})), body)
