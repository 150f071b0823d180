"""This computer's address on the home network."""

import os
import socket
from pathlib import Path


def home_address() -> str | None:
    """That of the default route, if there is one. A container's own address is of no use to anyone."""
    if in_container():
        return None
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # This only looks up the route, and sends nothing. The address is reserved for examples.
            probe.connect(("203.0.113.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])


def in_container() -> bool:
    """RUMMY_IN_CONTAINER decides if it is set; Docker and Podman each leave a file."""
    said = os.environ.get("RUMMY_IN_CONTAINER")
    return said != "0" if said else any(Path(mark).exists() for mark in ("/.dockerenv", "/run/.containerenv"))
