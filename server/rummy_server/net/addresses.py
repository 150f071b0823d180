"""Whose connection this is: its address, as far as a proxy may be believed, and its page's origin."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from websockets.datastructures import Headers

Address = IPv4Address | IPv6Address
Networks = Iterable[IPv4Network | IPv6Network]


def read_address(text: str) -> Address:
    address = ip_address(text.strip())
    return getattr(address, "ipv4_mapped", None) or address


def is_trusted(address: Address, proxies: Networks) -> bool:
    return any(address in network for network in proxies)


def client_address(peer: Address, headers: Headers, proxies: Networks) -> Address:
    """Each proxy appends whom it heard from, so the last address that is no trusted proxy's is the client's."""
    forwarded = [entry for header in headers.get_all("X-Forwarded-For") for entry in header.split(",")]
    while forwarded and is_trusted(peer, proxies):
        try:
            peer = read_address(forwarded.pop())
        except ValueError:
            break
    return peer


def client_key(address: Address) -> str:
    """What limits are counted by. With IPv6, one household has a whole /64."""
    return str(address if address.version == 4 else IPv6Network((int(address), 64), strict=False))


def is_local(peer: Address, headers: Headers) -> bool:
    """A proxy on this computer connects from loopback too, on behalf of anyone."""
    return peer.is_loopback and "X-Forwarded-For" not in headers and "Forwarded" not in headers


def is_own_origin(headers: Headers, public_url: str | None) -> bool:
    hosts = {re.sub(r":(80|443)$", "", host.lower()) for host in headers.get_all("Host")}
    if public_url:
        hosts.add(urlsplit(public_url).netloc.lower())
    return all(origin.lower().partition("://")[2] in hosts for origin in headers.get_all("Origin"))
