"""The page's files, read and compressed once. A request can only name one of them, never a path on disk."""

import gzip
import hashlib
import re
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
_LANGUAGES = ("en", "de")
# Stylesheets apply in the order of the first of these that their path begins with, and then by name.
_CASCADE = ("ui/base.css", "ui/", "screens/start/", "screens/room/room.css", "screens/table/", "screens/", "")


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
        bodies = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        bodies["page.css"] = _joined_styles(bodies)
        for language in _LANGUAGES:
            bodies[f"words/{language}.js"] = _joined_words(bodies, language)
        self.by_name = {name: packed(_TYPES[Path(name).suffix], body) for name, body in bodies.items()}
        whole = b"".join(name.encode() + file.body for name, file in self.by_name.items())
        self.edition = hashlib.sha256(whole).hexdigest()[:10]
        page = self.by_name.pop("index.html")
        self.page = packed(page.type, page.body.replace(b'"/static/', f'"/static/{self.edition}/'.encode()))


def _joined_styles(bodies: dict[str, bytes]) -> bytes:
    sheets = [name for name in bodies if name.endswith(".css")]
    sheets.sort(key=lambda name: [name.startswith(start) for start in _CASCADE].index(True))
    return b"\n".join(bodies[name] for name in sheets)


def _joined_words(bodies: dict[str, bytes], language: str) -> bytes:
    """One module that holds what each file of words exports, under the name that `wordsOf` asks for."""
    parts = []
    for name, body in bodies.items():
        if match := re.fullmatch(rf"(.+)[./]{language}\.js", name):
            code = body.decode().replace("\nexport default ", "\nreturn ")
            parts.append(f'"{match[1]}": (() => {{\n{code}}})(),\n')
    return f"export default {{\n{''.join(parts)}}};\n".encode()
