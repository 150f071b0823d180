"""Seats a bot at a table on any Rummy Table server. docs/own-bot.md shows how."""

from rummy_client.player import play
from rummy_client.stopped import Stopped

__all__ = ["Stopped", "play"]
