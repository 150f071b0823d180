"""How one server process is set up."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from urllib.parse import urlsplit

from rummy_server.rate_limits import Limits


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    public_url: str | None
    redis_url: str | None
    data_dir: Path
    backup_dir: Path | None
    bot_delay: float
    bot_workers: int
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...]
    metrics_token: str | None = field(repr=False)
    create_password: str | None = field(repr=False)
    limits: Limits
    push_hosts: tuple[str, ...] = ()
    share: bool = False
    open_browser: bool = False

    @property
    def base_path(self) -> str:
        """What every path begins with: nothing, or such as /rummy."""
        return urlsplit(self.public_url or "").path
