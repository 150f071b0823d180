"""What people type: room codes, names and chat."""

import re
from urllib.parse import unquote

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.protocol.lookalikes import is_visible

LONGEST_NAME = 24
LONGEST_TITLE = 40
LONGEST_CHAT = 300
ROOM_CODE_LENGTH = 6

# Of characters that look alike, at most one is used, and its twins are read as it.
_ALPHABET = "23456789ACDEFHJKMNPQRTVWXY"
_TWINS = str.maketrans("ZSGBU", "2568V")
# Control characters, and the marks that turn the rest of a line around.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")


def code_from(randomness: bytes, length: int) -> str:
    number = int.from_bytes(randomness)
    return "".join(_ALPHABET[number // len(_ALPHABET) ** place % len(_ALPHABET)] for place in range(length))


def plain_code(text: str) -> str:
    return re.sub(r"[\s.-]", "", text).upper().translate(_TWINS)


def room_code(text: str) -> str:
    """The code in `k7q f2m` or in a pasted link."""
    link = re.search(r"/r/([\w%-]+)", text, re.IGNORECASE)
    code = plain_code(unquote(link[1]) if link else text)
    if len(code) != ROOM_CODE_LENGTH:
        raise Refusal(Error.NO_SUCH_ROOM, "A room's code has six letters and digits. You can also paste its link.")
    if strange := [character for character in code if character not in _ALPHABET]:
        raise Refusal(Error.NO_SUCH_ROOM, f"No room's code has {strange[0]!r} in it. Please check it.")
    return code


def name(text: str) -> str:
    return _line(text, LONGEST_NAME, Error.BAD_NAME, "A name")


def title(text: str) -> str:
    return _line(text, LONGEST_TITLE, Error.BAD_NAME, "A table's name")


def chat(text: str) -> str:
    return _line(text, LONGEST_CHAT, Error.BAD_TEXT, "A message")


def _line(text: str, longest: int, error: Error, what: str) -> str:
    line = _UNPRINTABLE.sub(" ", text).strip()
    if not 1 <= len(line) <= longest:
        raise Refusal(error, f"{what} has 1 to {longest} characters, and this has {len(line)}.", {"limit": longest})
    if not is_visible(line):
        raise Refusal(error, f"{what} needs a character that can be seen.", {"limit": longest})
    return line
