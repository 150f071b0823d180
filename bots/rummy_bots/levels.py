"""Bots by name: the three levels, and anyone's own class."""

import sys
from importlib import import_module
from pathlib import Path

from rummy_bots.bot import Bot
from rummy_bots.games.romme.easy import Easy
from rummy_bots.games.romme.expert import Expert
from rummy_bots.games.romme.hard import Hard

LEVELS: dict[str, Bot] = {"easy": Easy(), "hard": Hard(), "expert": Expert()}
REMEMBERS = frozenset({"expert"})
"""The levels that read the round's events."""


def load_bot(name: str) -> Bot:
    """A level, or `module:Class` from the current directory or an installed package; else a ValueError."""
    if level := LEVELS.get(name.strip().lower()):
        return level
    module, _, attribute = name.strip().rpartition(":")
    if not (module and attribute):
        raise ValueError(f"There is no bot {name!r}: choose {', '.join(LEVELS)}, or your own as module:Class.")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        bot: Bot = getattr(import_module(module.removesuffix(".py")), attribute)()
    except Exception as error:  # Someone else's code may raise anything.
        raise ValueError(f"Cannot load the bot {name}: {type(error).__name__}: {error}") from error
    if not callable(getattr(bot, "choose", None)):
        raise ValueError(f"{name} is no bot: it needs a method choose(view, events, seed).")
    return bot
