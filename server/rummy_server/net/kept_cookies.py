"""Keeps a browser's own lists, such as its results against bots, in cookies that the server sets, as seats are kept.

Each piece has an address and a cookie of its own, so no request or answer carries more than one, and the headers stay
below what proxies allow. The page sends a new value in `X-Keep`, which no other site can. Nothing is stored here.
"""

import re

from websockets.datastructures import Headers

from rummy_server.net.seat_cookies import LIFETIME

PATH = re.compile(r"/kept/(results|rules|days)-[0-5]/")
LONGEST = 3000
_VALUE = rf"[\w.-]{{1,{LONGEST}}}"


def exchange(headers: Headers, *, secure: bool) -> tuple[str, str | None]:
    """The piece, and the `Set-Cookie` value that keeps a new one; a ValueError if that is none."""
    for value in headers.get_all("X-Keep"):
        if not re.fullmatch(_VALUE, value, re.ASCII):
            raise ValueError(f"X-Keep takes up to {LONGEST} letters, digits, dots, dashes and underscores.")
        # Without a Path the cookie belongs to this address, under whatever path the server stands.
        return value, f"kept={value}; Max-Age={LIFETIME}; HttpOnly; SameSite=Strict{'; Secure' if secure else ''}"
    kept = re.search(rf"(?:^|; *)kept=({_VALUE})(?:;|$)", "; ".join(headers.get_all("Cookie")), re.ASCII)
    return kept[1] if kept else "", None
