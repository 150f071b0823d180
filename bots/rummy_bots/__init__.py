"""Players that are programs. `Bot` is all that one has to be; docs/bots.md has the rest."""

from rummy_bots.bot import Bot, OffTurnBot

__all__ = ["Bot", "OffTurnBot"]
