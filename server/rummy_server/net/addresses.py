"""Whose connection this is: its address, as far as a proxy may be believed, and its page's origin."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

from websockets.datastructures import Headers

Address = IPv4Address | IPv6Address
Networks = Iterable[IPv4Network | IPv6Network]

LOOPBACK = (IPv4Network("127.0.0.1"),)
# As published at https://www.cloudflare.com/ips/
_CLOUDFLARE = """
    103.21.244.0/22 103.22.200.0/22 103.31.4.0/22 104.16.0.0/13 104.24.0.0/14 108.162.192.0/18 131.0.72.0/22
    141.101.64.0/18 162.158.0.0/15 172.64.0.0/13 173.245.48.0/20 188.114.96.0/20 190.93.240.0/20 197.234.240.0/22
    198.41.128.0/17 2400:cb00::/32 2405:8100::/32 2405:b500::/32 2606:4700::/32 2803:f800::/32 2a06:98c0::/29
    2c0f:f248::/32
"""
_OWN_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")


def read_networks(text: str) -> tuple[IPv4Network | IPv6Network, ...]:
    words = text.lower().replace("cloudflare", _CLOUDFLARE).replace(",", " ").split()
    return tuple(ip_network(word, strict=False) for word in words)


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


def is_own_page(headers: Headers, *, changes: bool) -> bool:
    """Whether a local request is from this server's page at localhost, and not from another site in that browser.

    Such a site names itself in `Origin`, or in `Host` if it has pointed its own name at 127.0.0.1.
    """
    host, origins = " ".join(headers.get_all("Host")).lower(), headers.get_all("Origin")
    return bool(_OWN_HOST.fullmatch(host)) and (origins == [f"http://{host}"] or not (origins or changes))


def is_own_origin(headers: Headers, public_url: str | None) -> bool:
    hosts = {re.sub(r":(80|443)$", "", host.lower()) for host in headers.get_all("Host")}
    if public_url:
        hosts.add(urlsplit(public_url).netloc.lower())
    return all(origin.lower().partition("://")[2] in hosts for origin in headers.get_all("Origin"))
