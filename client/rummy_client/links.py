"""Where to connect, from an invitation or a server's address as people paste them."""

import re
from urllib.parse import urlsplit

from rummy_client.stopped import Stopped

_EXAMPLE = "https://rummy.example.org/r/W4XH9C"
_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}


def socket_url(link: str, server: str | None) -> str:
    """The server reads the room's code out of `link` itself."""
    if not server and not re.search(r"./r/\w", link, re.IGNORECASE):
        raise Stopped(f"{link!r} is not a link such as {_EXAMPLE}. With a room's code, name the server too.")
    address = (server or link).strip().strip("<>")
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        # Without a scheme: the home network has a port in its links, and a public server has HTTPS.
        scheme = _SCHEMES[parts.scheme or ("http" if parts.port else "https")]
        if parts.hostname and parts.hostname.encode("idna") and parts.port != 0 and " " not in parts.netloc:
            # The server may stand under a path.
            base = re.sub(r"(/r/[^/]+|/ws)?/*$", "", parts.path, flags=re.IGNORECASE)
            return f"{scheme}://{parts.netloc}{base}/ws"
    except (KeyError, ValueError):
        pass
    raise Stopped(f"{address!r} is not a web address such as {_EXAMPLE}.")
