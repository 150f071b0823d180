"""The built page's files, read once. A request can only name one of them, never a path on disk."""

import base64
import gzip
import hashlib
import html
import re
from pathlib import Path

from msgspec import Struct

_PACKAGED = Path(__file__).parents[1] / "web"
FOLDER = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3] / "web-client/built"

# Listed here because the system's own table differs from one machine to the next.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class File(Struct, frozen=True):
    type: str
    body: bytes
    gzipped: bytes


def packed(type: str, body: bytes) -> File:
    return File(type, body, gzip.compress(body, mtime=0))


class Files:
    """`edition` changes with any file. The page asks for /static/EDITION/…, which can thus be cached for ever."""

    def __init__(self, folder: Path = FOLDER) -> None:
        paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES)
        self._bodies = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        self._packed: dict[str, File] = {}
        self.edition = hashlib.sha256(b"".join(n.encode() + body for n, body in self._bodies.items())).hexdigest()[:10]
        # A browser hashes a script after it has made the same replacement.
        self._page = self._bodies.pop("index.html").decode().replace("\r\n", "\n")

    def page(self, config: bytes, base: str = "/", origin: str = "") -> File:
        """With the configuration inside, which spares a request. `base` is the start page's path, such as /rummy/.

        A messenger takes the invitation's picture only from a whole address, which begins with `origin`.
        """
        page = self._page.replace("{{base}}", html.escape(base)).replace("{{edition}}", self.edition)
        page = page.replace("{{origin}}", html.escape(origin))
        inert = config.decode().replace("<", "\\u003c")
        return packed(_TYPES[".html"], page.replace("{{config.json}}", inert).encode())

    def script_hashes(self) -> list[str]:
        """Of the scripts inside the page, as a content security policy names them."""
        scripts = re.findall(r"<script>(.*?)</script>", self._page, re.DOTALL)
        return [f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'" for code in scripts]

    def get(self, name: str) -> File | None:
        if name not in self._packed and (body := self._bodies.get(name)) is not None:
            self._packed[name] = packed(_TYPES[Path(name).suffix], body)
        return self._packed.get(name)
