"""Reads the file of positions that `referee` and `solve` take."""

from pathlib import Path

from rummy_engine.match import Match
from rummy_engine.position import Position, read_position, set_up
from rummy_server.cli.failure import BadInput
from rummy_server.cli.input_file import read_json

LARGEST_FILE = 32 * 2**20


def load_positions(path: Path) -> list[tuple[Position, Match]]:
    """Each position, and the match at it. All are checked first, so a broken file prints no part of an answer."""
    document = read_json(path, LARGEST_FILE)
    if not isinstance(document, list | dict):
        raise BadInput(f"{path} should hold a list of positions.")
    loaded = []
    for number, written in enumerate(document if isinstance(document, list) else [document], 1):
        try:
            position = read_position(written)
            loaded.append((position, set_up(position)))
        except ValueError as error:
            raise BadInput(f"{path}, position {number}: {error}") from None
    return loaded
