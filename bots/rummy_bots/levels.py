"""Bots by name: the three levels, and anyone's own class."""

import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from rummy_bots.bot import Bot, aside_of
from rummy_engine import Action, Event, View
from rummy_engine.games import GAMES

_BY_GAME: dict[str, dict[str, Bot]] = {game: import_module(f"rummy_bots.games.{game}.levels").LEVELS for game in GAMES}


class Level:
    """Plays every game, by asking that game's bot of this level."""

    def __init__(self, name: str) -> None:
        self.name = name

    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        return _BY_GAME[view.game][self.name].choose(view, events, seed)

    def off_turn(self, view: View, events: Sequence[Event], seed: int) -> Action | None:
        return aside_of(_BY_GAME[view.game][self.name], view, events, seed)


LEVELS = {name: Level(name) for name in ("easy", "hard", "expert")}
REMEMBERS = frozenset({"expert"})
"""The levels that read the round's events."""


def name_of(bot: Bot) -> str:
    return bot.name.capitalize() if isinstance(bot, Level) else type(bot).__name__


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
