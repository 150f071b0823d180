"""A Redis process with the settings that docker-compose.yml gives it."""

from pathlib import Path

from tests.processes import Redis

SETTINGS = Path(__file__).parents[2] / "deploy" / "redis.conf"


class ShippedRedis(Redis):
    def __init__(self, folder, *options):
        super().__init__(folder, *options)
        self.command.insert(1, str(SETTINGS))
