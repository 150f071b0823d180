"""`rummy serve`: its flags, each of which is also a RUMMY_* variable."""

import re
from typing import Annotated, Any
from urllib.parse import urlsplit

from rummy_server.cli.failure import BadInput
from rummy_server.cli.store_options import BackupDir, DataDir, RedisUrl, backup_folder, data_folder, flag
from rummy_server.cli.time_zone import check_time_zone
from rummy_server.net.addresses import read_networks
from rummy_server.push import services
from rummy_server.rate_limits import Limits
from rummy_server.settings import Settings


def _limit(name: str, help: str) -> Any:
    return flag(f"max-{name}", help, min=1, metavar="N")


def serve(
    host: Annotated[str, flag("host", "Address to listen on; 0.0.0.0 lets in the home network.")] = "127.0.0.1",
    port: Annotated[int, flag("port", "Port for the page and the socket.", min=0, max=65535, metavar="N")] = 8000,
    public_url: Annotated[str, flag("public-url", "The address in invitations, if not the page's own.")] = "",
    share: Annotated[bool, flag("share", "Open a tunnel to the internet, by Tailscale or cloudflared.")] = False,
    open: Annotated[bool, flag("open", "Open the page in this computer's browser.")] = False,
    redis_url: RedisUrl = "",
    data_dir: DataDir = None,
    backup_dir: BackupDir = None,
    bot_delay: Annotated[
        float, flag("bot-delay", "Pause before each bot action at normal pace.", min=0, max=60, metavar="SECONDS")
    ] = 0.9,
    bot_workers: Annotated[int, flag("bot-workers", "Processes in which bots think.", min=1, metavar="N")] = 1,
    trusted_proxy: Annotated[str, flag("trusted-proxy", "Proxies' addresses or networks, comma-separated.")] = "",
    metrics_token: Annotated[str, flag("metrics-token", "Bearer token for /metrics from elsewhere.")] = "",
    create_password: Annotated[str, flag("create-password", "Needed to create a room; guests need none.")] = "",
    push_host: Annotated[str, flag("push-host", "Push services besides the known ones, comma-separated.")] = "",
    no_rate_limit: Annotated[bool, flag("no-rate-limit", "Lift all limits on rates and counts.")] = False,
    max_messages: Annotated[int, _limit("messages", "Requests in ten seconds, per connection.")] = Limits.messages,
    max_chat: Annotated[int, _limit("chat", "Chat, reactions and asks a minute, per seat.")] = Limits.chat,
    max_hints: Annotated[int, _limit("hints", "Hints and other look-ups a minute, per seat.")] = Limits.hints,
    max_new_rooms: Annotated[int, _limit("new-rooms", "New rooms an hour, per address.")] = Limits.new_rooms,
    max_wrong_guesses: Annotated[
        int, _limit("wrong-guesses", "Wrong codes, tokens and passwords in ten minutes, per address.")
    ] = Limits.wrong_guesses,
    max_address_connections: Annotated[
        int, _limit("address-connections", "Open connections per address.")
    ] = Limits.address_connections,
    max_connections: Annotated[int, _limit("connections", "Open sockets on this server.")] = Limits.connections,
    max_watchers: Annotated[int, _limit("watchers", "Spectators per room.")] = Limits.watchers,
    max_rooms: Annotated[int, _limit("rooms", "Rooms in the store.")] = Limits.rooms,
    max_room_bytes: Annotated[int, _limit("room-bytes", "Stored size of one match in a room.")] = Limits.room_bytes,
) -> None:
    """Serve the game."""
    from rummy_server.app import run

    check_time_zone()
    if share and public_url.strip():
        raise BadInput("--share brings its own address, so it does not go with --public-url.")
    limits = Limits(
        messages=max_messages,
        chat=max_chat,
        hints=max_hints,
        new_rooms=max_new_rooms,
        wrong_guesses=max_wrong_guesses,
        address_connections=max_address_connections,
        connections=max_connections,
        watchers=max_watchers,
        rooms=max_rooms,
        room_bytes=max_room_bytes,
    )
    try:
        proxies = read_networks(trusted_proxy)
    except ValueError as error:
        raise BadInput(f"--trusted-proxy: {error}.") from None
    settings = Settings(
        host=host.strip(),
        port=port,
        public_url=_public_url(public_url.strip()) if public_url.strip() else None,
        redis_url=redis_url.strip() or None,
        data_dir=data_folder(data_dir),
        backup_dir=backup_folder(backup_dir, redis_url, data_dir),
        bot_delay=bot_delay,
        bot_workers=bot_workers,
        trusted_proxies=proxies,
        metrics_token=metrics_token.strip() or None,
        create_password=create_password.strip() or None,
        push_hosts=_push_hosts(push_host),
        share=share,
        open_browser=open,
        limits=limits.lifted() if no_rate_limit else limits,
    )
    run(settings)


def _public_url(url: str) -> str:
    """The origin as a browser names it, and the path without a last slash."""
    try:
        parts = urlsplit(url)
        usual = {"http": 80, "https": 443}[parts.scheme]
        host = parts.netloc.lower().removesuffix(f":{usual}") if parts.port else parts.netloc.lower()
        path = parts.path.rstrip("/")
        # Behind a proxy that takes the path off, /r/r/CODE could not be told from /r/CODE.
        if re.match(r"/(r|static|ws|seats|kept|sharing|metrics|healthz)(/|$)", path, re.IGNORECASE):
            raise BadInput(f"--public-url cannot have the path {path}, which the game itself uses.")
        if parts.hostname and re.fullmatch(r"(/[\w~-][\w.~-]*)*", path, re.ASCII):
            return f"{parts.scheme}://{host}{path}"
    except (KeyError, ValueError):
        pass
    raise BadInput(f"--public-url must look like https://rummy.example.org or https://nas.example/rummy, not {url!r}.")


def _push_hosts(text: str) -> tuple[str, ...]:
    hosts = tuple(host.removeprefix("https://").rstrip("/") for host in text.lower().replace(",", " ").split())
    for host in hosts:
        if not re.fullmatch(services.HOST, host):
            raise BadInput(f"--push-host takes names such as push.example.org or push.example.org:8443, not {host}.")
    return hosts
