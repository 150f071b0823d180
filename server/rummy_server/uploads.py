"""Files that are larger than one request, while their parts come in: at most one for each connection."""

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error

LARGEST = 2**20
MOST_AT_ONCE = 32


class Uploads:
    def __init__(self) -> None:
        self._files: dict[str, bytearray] = {}

    def add(self, connection: str, offset: int, part: bytes) -> bytearray:
        """The file so far. Where there are too many, the one that has been silent longest is dropped."""
        earlier = self._files.pop(connection, bytearray())
        file = earlier if offset else bytearray()
        if offset != len(file):
            raise Refusal(Error.BAD_MESSAGE, f"That part does not follow the {len(file)} bytes so far. Begin again.")
        if offset + len(part) > LARGEST:
            message = f"At most {LARGEST // 2**20} MiB can be sent. Use gzip, or `rummy verify`."
            raise Refusal(Error.BAD_MESSAGE, message, {"why": "too_large"})
        file += part
        self._files[connection] = file
        if len(self._files) > MOST_AT_ONCE:
            self.forget(next(iter(self._files)))
        return file

    def forget(self, connection: str) -> None:
        self._files.pop(connection, None)
