"""The page's files, read and compressed once. A request can only name one of them, never a path on disk."""

import gzip
import hashlib
from pathlib import Path

from msgspec import Struct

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
        self.by_name = {
            path.relative_to(folder).as_posix(): packed(_TYPES[path.suffix], path.read_bytes()) for path in paths
        }
        whole = b"".join(name.encode() + file.body for name, file in self.by_name.items())
        self.edition = hashlib.sha256(whole).hexdigest()[:10]
        page = self.by_name.pop("index.html")
        self.page = packed(page.type, page.body.replace(b'"/static/', f'"/static/{self.edition}/'.encode()))
