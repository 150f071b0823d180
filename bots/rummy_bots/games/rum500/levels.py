"""500 Rum's bot for each level."""

from rummy_bots.bot import Bot
from rummy_bots.games.rum500.easy import Easy
from rummy_bots.games.rum500.expert import Expert
from rummy_bots.games.rum500.hard import Hard

LEVELS: dict[str, Bot] = {"easy": Easy(), "hard": Hard(), "expert": Expert()}
