"""The file of `rummy export`: gzip around a first line, the server-wide values, each room, and an empty record.

A record is four bytes of length and then msgpack. Rooms are in it as they are stored, whatever their format.
"""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from msgspec import msgpack

from rummy_server.store.backend import Dump

_NAME, _FORMAT = b"rummy-table export ", b"1\n"
_LARGEST_RECORD = 2**28


class BadExport(Exception):
    """What is wrong with the file, as the rest of a sentence that begins with its name."""


class Writer:
    def __init__(self, file: IO[bytes], values: dict[str, bytes]) -> None:
        self._packed = gzip.GzipFile("", "wb", 3, file)
        self._packed.write(_NAME + _FORMAT)
        self._write(msgpack.encode(values))

    def add(self, room: Dump) -> None:
        self._write(msgpack.encode(room))

    def finish(self) -> None:
        self._write(b"")
        self._packed.close()

    def _write(self, record: bytes) -> None:
        self._packed.write(len(record).to_bytes(4) + record)


class Reader:
    """Reads from the file's start. Only when `rooms` has run to its end is the file known to be whole."""

    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        self._packed = gzip.GzipFile("", "rb", fileobj=file)
        try:
            first_line = self._packed.readline(100)
        except (gzip.BadGzipFile, EOFError, zlib.error):
            first_line = b""
        if not first_line.startswith(_NAME):
            raise BadExport("was not written by `rummy export`, or its start is damaged")
        if first_line != _NAME + _FORMAT:
            raise BadExport("was written by a newer version of Rummy Table")
        with _reading():
            self.values = msgpack.decode(self._record(), type=dict[str, bytes])

    def rooms(self) -> Iterator[Dump]:
        with _reading():
            while record := self._record():
                yield msgpack.decode(record, type=Dump)
            # Reading on makes gzip compare its checksum.
            if self._packed.read(1):
                raise ValueError("there is more after its end")

    def _record(self) -> bytes:
        size = int.from_bytes(self._exactly(4))
        if size > _LARGEST_RECORD:
            raise ValueError("a room in it is too large")
        return self._exactly(size)

    def _exactly(self, size: int) -> bytes:
        data = self._packed.read(size)
        if len(data) < size:
            raise EOFError
        return data


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except EOFError:
        raise BadExport("has been cut off") from None
    except (gzip.BadGzipFile, zlib.error, ValueError) as error:
        raise BadExport(f"is damaged ({error})") from None
