"""Räuber-Rommé's bot for each level."""

from rummy_bots.bot import Bot
from rummy_bots.games.raeuber.easy import Easy
from rummy_bots.games.raeuber.expert import Expert
from rummy_bots.games.raeuber.hard import Hard

LEVELS: dict[str, Bot] = {"easy": Easy(), "hard": Hard(), "expert": Expert()}
