"""Text from a file, for the commands' output to people."""

from unicodedata import category

from rummy_engine.position import Position


def heading(number: int, position: Position) -> str:
    return f"Position {number}" + (f": {printable(position.name)}" if isinstance(position.name, str) else "")


def printable(text: str) -> str:
    """Text from a file, without the characters that a terminal would obey or that UTF-8 cannot hold."""
    return "".join(" " if category(letter) in ("Cc", "Cs") else letter for letter in text)
