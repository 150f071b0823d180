"""Reads a text file that was named on the command line, as any editor may have saved it."""

import json
from pathlib import Path

from rummy_server.cli.failure import BadInput


def read_text(path: Path, largest: int) -> str:
    """The text of a file in UTF-8, UTF-16 or UTF-32, of up to `largest` bytes; else BadInput."""
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > largest:
        raise BadInput(f"{path} is larger than the limit of {largest // 2**20} MiB.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not text in UTF-8 or UTF-16.") from None
    if not text.strip():
        raise BadInput(f"{path} is empty.")
    return text


def read_json(path: Path, largest: int) -> object:
    text = read_text(path, largest)
    try:
        return json.loads(text)
    except ValueError as error:
        raise BadInput(f"{path} is not valid JSON: {error}.") from None
    except RecursionError:
        raise BadInput(f"{path} is nested too deeply.") from None
