"""Gin's bot for each level."""

from rummy_bots.bot import Bot
from rummy_bots.games.gin.easy import Easy
from rummy_bots.games.gin.expert import Expert
from rummy_bots.games.gin.hard import Hard

LEVELS: dict[str, Bot] = {"easy": Easy(), "hard": Hard(), "expert": Expert()}
