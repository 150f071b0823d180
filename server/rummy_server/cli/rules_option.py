"""The value of `--rules`: a preset's name, a TOML or JSON file, or JSON itself."""

import json
import re
import tomllib
from os.path import isfile
from pathlib import Path
from unicodedata import category, name

from rummy_engine.core.refusal import Refusal
from rummy_engine.core.rules import Rules
from rummy_engine.games import PRESETS
from rummy_engine.switches import read_rules
from rummy_server.cli.failure import BadInput
from rummy_server.cli.input_file import read_text

LARGEST_FILE = 2**20
# Rules need no dotted key, and tomllib's memory grows with the square of one's length.
MOST_DOTS = 1000
_PLAIN = {"Zs": "Type a plain space.", "Cf": "Delete it."} | dict.fromkeys(("Pi", "Pf", "Ps"), 'Type a plain ".')


def load_rules(text: str, seats: int = 2) -> Rules:
    """The rules that `text` names, if so many seats can play them; else BadInput."""
    try:
        return read_rules(_written(text.strip()), seats)
    except Refusal as refusal:
        raise BadInput(refusal.message) from None


def _written(text: str) -> object:
    if text.startswith("{"):
        return _parsed(text, "--rules")
    looks_like_path = any(sign in text for sign in "./\\")
    if looks_like_path or (text not in PRESETS and isfile(text)):  # noqa: PTH113 (Path.is_file raises on long names)
        return _parsed(read_text(Path(text), LARGEST_FILE), text)
    return text


def _parsed(text: str, source: str) -> object:
    is_json = source.lower().endswith(".json") or text.lstrip().startswith("{")
    dots = sum(line.count(".") for line in text.split("\n") if not line.lstrip().startswith("#"))
    if not is_json and dots > MOST_DOTS:
        raise BadInput(f"{source} has more than {MOST_DOTS} dots. Rules are plain lines such as: jokers = 4")
    try:
        return json.loads(text) if is_json else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause = _odd_sign(text, error) or error
        raise BadInput(f"{source} is not valid {'JSON' if is_json else 'TOML'}: {cause}") from None


def _odd_sign(text: str, error: Exception) -> str | None:
    """Names a sign that a word processor puts for a space or a quotation mark, in the line that the error names."""
    place = re.search(r"line (\d+)", str(error))
    lines = text.split("\n")
    number = int(place[1]) if place else len(lines)
    for sign in lines[number - 1]:
        if not sign.isascii() and (kind := category(sign)) in _PLAIN:
            return f"line {number} has a {name(sign).lower()} (U+{ord(sign):04X}). {_PLAIN[kind]}"
    return None
