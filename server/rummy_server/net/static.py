"""The page's files, read once. A request can only name one of them, never a path on disk."""

import base64
import gzip
import hashlib
import re
from pathlib import Path

from msgspec import Struct

from rummy_server.net.bundles import LANGUAGES, MAIN, Bundles, compact

_PACKAGED = Path(__file__).parents[1] / "web"
FOLDER = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3] / "web-client"

# Listed here because the system's own table differs from one machine to the next.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
# Stylesheets apply in the order of the first of these that their path begins with, and then by name.
_CASCADE = ("ui/base.css", "ui/", "screens/start/", "screens/room/room.css", "screens/table/", "screens/", "")
_JOINED = re.compile(rf"joined/({'|'.join(LANGUAGES)})/(.+)")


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
        self._bodies["page.css"] = self._joined_styles().encode()
        self._bundles = Bundles({name: self._text(name) for name in self._bodies if name.endswith(".js")})
        self._packed: dict[str, File] = {}

        whole = b"".join(name.encode() + body for name, body in self._bodies.items())
        self.edition = hashlib.sha256(whole + self._bundles.join(MAIN, "en").encode()).hexdigest()[:10]
        page = self._text("index.html").replace('"/static/', f'"/static/{self.edition}/')
        boot = compact(self._text("boot.js"))
        self._page = page.replace("{{edition}}", self.edition).replace("{{boot.js}}", boot)
        del self._bodies["index.html"]

    def page(self, config: bytes) -> File:
        """With the configuration inside, which spares a request."""
        inert = config.decode().replace("<", "\\u003c")
        return packed(_TYPES[".html"], self._page.replace("{{config.json}}", inert).encode())

    def script_hashes(self) -> list[str]:
        """Of the scripts inside the page, as a content security policy names them."""
        scripts = re.findall(r"<script>(.*?)</script>", self._page, re.DOTALL)
        return [f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'" for code in scripts]

    def get(self, name: str) -> File | None:
        if name not in self._packed and (body := self._body(name)) is not None:
            self._packed[name] = packed(_TYPES[Path(name).suffix], body)
        return self._packed.get(name)

    def _body(self, name: str) -> bytes | None:
        if (joined := _JOINED.fullmatch(name)) and joined[2] in self._bundles:
            return self._bundles.join(joined[2], joined[1]).encode()
        return self._bodies.get(name)

    def _text(self, name: str) -> str:
        # A browser hashes a script after it has made the same replacement.
        return self._bodies[name].decode().replace("\r\n", "\n")

    def _joined_styles(self) -> str:
        sheets = [name for name in self._bodies if name.endswith(".css")]
        sheets.sort(key=lambda name: [name.startswith(start) for start in _CASCADE].index(True))
        return re.sub(r"/\*.*?\*/|^\s+", "", "\n".join(map(self._text, sheets)), flags=re.DOTALL | re.MULTILINE)
