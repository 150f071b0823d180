"""Rommé's bot for each level."""

from rummy_bots.bot import Bot
from rummy_bots.games.romme.easy import Easy
from rummy_bots.games.romme.expert import Expert
from rummy_bots.games.romme.hard import Hard

LEVELS: dict[str, Bot] = {"easy": Easy(), "hard": Hard(), "expert": Expert()}
