"""What the server prints when it is ready: where to open it, and for the home network a QR code."""

import io
import os
import socket
from ipaddress import ip_address
from pathlib import Path

import psutil
import segno

from rummy_server.settings import Settings

_EVERYWHERE = ("0.0.0.0", "::")


def lan_url(settings: Settings, port: int) -> str | None:
    """The address for others on the home network. A container's own address is of no use to anyone."""
    if settings.host not in _EVERYWHERE or _in_container():
        return None
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name, address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    ]
    best = home_address(found)
    return best and f"http://{best}:{port}"


def home_address(interfaces: list[tuple[str, str]]) -> str | None:
    """The likeliest one of these names and addresses: not a bridge or tunnel, and where home routers count."""
    virtual = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tailscale", "wg")
    ranked = [
        (name.lower().startswith(virtual), not text.startswith("192.168."), not address.is_private, text)
        for name, text in interfaces
        if not ((address := ip_address(text)).is_loopback or address.is_link_local)
    ]
    return min(ranked)[-1] if ranked else None


def local_url(hostname: str, port: int) -> str:
    """The name by which macOS, Windows and Linux with Avahi announce this machine on its network."""
    return f"http://{hostname.partition('.')[0].lower()}.local:{port}"


def greeting(settings: Settings, port: int, lan: str | None, store: str) -> str:
    host = (
        "localhost" if settings.host in _EVERYWHERE else f"[{settings.host}]" if ":" in settings.host else settings.host
    )
    lines = [f"Rummy Table is at {settings.public_url or f'http://{host}:{port}'}", store]
    if lan:
        code = io.StringIO()
        segno.make_qr(lan).terminal(code, compact=True, border=2)
        lines += [f"On your home network: {lan}", code.getvalue().rstrip("\n")]
        lines.append(f"If an iPhone does not connect there, try {local_url(socket.gethostname(), port)}")
    elif host in ("127.0.0.1", "[::1]", "localhost") and settings.host not in _EVERYWHERE and not settings.public_url:
        lines.append("Only this computer can open it. For your home network, start with --host 0.0.0.0.")
    return "\n".join(lines)


def _in_container() -> bool:
    """RUMMY_IN_CONTAINER decides if it is set; Docker and Podman each leave a file."""
    said = os.environ.get("RUMMY_IN_CONTAINER")
    return said != "0" if said else any(Path(mark).exists() for mark in ("/.dockerenv", "/run/.containerenv"))
