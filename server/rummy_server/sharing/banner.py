"""What the server tells whoever started it: where to open it, with a QR code for phones."""

import io
import socket
from contextlib import suppress

import segno

from rummy_server.settings import Settings
from rummy_server.sharing.tunnel import Status

EVERYWHERE = ("0.0.0.0", "::")

_TERMS = {
    "tailscale": "The game passes through Tailscale's servers, which cannot read it. This address lasts.",
    "cloudflare": "The game passes through Cloudflare's servers, which can read it. This address ends with the tunnel.",
}


def show(text: str) -> None:
    with suppress(OSError):  # the terminal may be gone
        print(text, end="\n" if text else "", flush=True)


def own_url(settings: Settings) -> str:
    """The address for this computer's browser."""
    host = "localhost" if settings.host in EVERYWHERE else settings.host
    return f"http://{f'[{host}]' if ':' in host else host}:{settings.port}{settings.base_path}"


def local_url(hostname: str, port: int) -> str:
    """The name by which macOS, Windows and Linux with Avahi announce this machine on its network."""
    return f"http://{hostname.partition('.')[0].lower()}.local:{port}"


def greeting(settings: Settings, lan: str | None, store: str) -> str:
    lines = [f"Rummy Table is at {settings.public_url or own_url(settings)}", store]
    if lan:
        lines += [f"On your home network: {lan}", _qr_code(lan)]
        lines.append(f"If an iPhone does not connect there, try {local_url(socket.gethostname(), settings.port)}")
    elif settings.host in ("127.0.0.1", "::1", "localhost") and not (settings.public_url or settings.share):
        lines.append("Only this computer can open it, until you invite others in the lobby or use --host 0.0.0.0.")
    if settings.open_browser:
        lines.append("Leave this window open while you play. Closing it stops the game, and nothing is lost.")
    return "\n".join(lines)


def tunnel_news(before: Status, now: Status) -> str:
    if now.provider and now.url and now.url != before.url:
        terms = f"{_TERMS[now.provider]} This computer must stay on. A new address can take some minutes to work."
        return f"Over the internet: {now.url}\n{_qr_code(now.url)}\n{terms}"
    if now.approval and now.approval != before.approval:
        return f"Tailscale asks you to allow Funnel once: {now.approval}"
    if before.url and not now.url:
        return f"The tunnel to {before.url} has ended."
    return ""


def _qr_code(url: str) -> str:
    code = io.StringIO()
    segno.make_qr(url).terminal(code, compact=True, border=2)
    return code.getvalue().rstrip("\n")
