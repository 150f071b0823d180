"""Keeps a browser's seats in cookies that the server sets, since Safari deletes within a week what a script has stored.

The page hands a secret over in a cookie `put.NAME`, empty to forget it, and gets it back for good as `keep.NAME`.
Cookies, unlike addresses, stay out of a proxy's log. Nothing is stored here.
"""

import re
from collections.abc import Iterable

PATH = "/seats"
MOST_COOKIES = 64
LIFETIME = 400 * 24 * 3600  # The longest that browsers allow.
_COOKIE = re.compile(r"(keep|put)\.(device|[0-9A-Z]{6})=([\w-]{0,64})", re.ASCII)


def exchange(cookie_headers: Iterable[str], *, secure: bool, base: str = "") -> tuple[dict[str, str], list[str]]:
    """The secrets by name, and the `Set-Cookie` values that keep them for another lifetime."""
    matches = (_COOKIE.fullmatch(pair.strip()) for header in cookie_headers for pair in header.split(";"))
    cookies = [match.groups() for match in matches if match][:MOST_COOKIES]
    kept = {name: value for kind, name, value in cookies if kind == "keep"}
    put = {name: value for kind, name, value in cookies if kind == "put"}
    secrets = kept | put

    def cookie(name: str, value: str) -> str:
        line = f"{name}={value}; Max-Age={LIFETIME if value else 0}; Path={base}{PATH}; HttpOnly; SameSite=Strict"
        return f"{line}; Secure" if secure else line

    lines = [cookie(f"keep.{name}", value) for name, value in secrets.items()]
    lines += [cookie(f"put.{name}", "") for name in put]
    return {name: value for name, value in secrets.items() if value}, lines
