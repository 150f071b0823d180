"""The order of the cards, from a round's secret. docs/records.md is the specification."""

import hashlib
import hmac
import struct
from collections.abc import Iterator, Sequence
from itertools import count

from rummy_engine.core.cards import Cards

_TAG = "rummy-table/1/"


def hash_of(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def seed_of(secret: bytes, contributions: Sequence[str | None]) -> bytes:
    parts = "".join(f"/{seat}:{given}" for seat, given in enumerate(contributions) if given)
    return hmac.digest(secret, f"{_TAG}seed{parts}".encode(), "sha256")


def shuffled(cards: Cards, seed: bytes, label: str) -> Cards:
    order = list(cards)
    stream = _stream(seed, label)
    for i in range(len(order) - 1, 0, -1):
        j = _below(i + 1, stream)
        order[i], order[j] = order[j], order[i]
    return tuple(order)


def first_dealer(seed: bytes, seats: int) -> int:
    return _below(seats, _stream(seed, "dealer"))


def _stream(seed: bytes, label: str) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", hmac.digest(seed, f"{_TAG}{label}/{block}".encode(), "sha256"))


def _below(n: int, stream: Iterator[int]) -> int:
    # Numbers past the last whole multiple of n would favour the low results.
    limit = 2**32 - 2**32 % n
    while (number := next(stream)) >= limit:
        pass
    return number % n
