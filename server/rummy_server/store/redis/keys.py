"""Where things are in Redis. This is part of the stored format."""

import zlib
from functools import lru_cache
from typing import NamedTuple

PARTITIONS = 64
"""A key carries its partition as its hash tag, so that a cluster keeps a room's keys together."""


class RoomKeys(NamedTuple):
    room: str
    log: str
    deadlines: str
    archive: str
    expiries: str


def partition_of(name: str) -> int:
    """Of a room's code or a node's id."""
    return zlib.crc32(name.encode()) % PARTITIONS


def key(partition: int, name: str) -> str:
    return f"rummy:{{{partition}}}:{name}"


@lru_cache(4096)
def place_of(code: str) -> tuple[int, RoomKeys]:
    partition = partition_of(code)
    names = (f"room:{code}", f"log:{code}", "deadlines", f"archive:{code}", "expiries")
    return partition, RoomKeys(*(key(partition, name) for name in names))
