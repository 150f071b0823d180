"""A TCP proxy on loopback that can lose an answer, cut its connections, or lead somewhere else."""

import asyncio
from contextlib import suppress


class Proxy:
    """`target` is the loopback port to which new connections lead."""

    def __init__(self, target):
        self.target = target
        self.lost = 0
        self._marks = []
        self._writers = set()
        self._tasks = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()
        await asyncio.gather(*self._tasks)

    def lose_answer_to(self, mark):
        """The next request with these bytes in it gets through. When its answer comes, the connection is cut."""
        self._marks.append(mark)

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _serve(self, from_client, to_client):
        self._tasks.add(asyncio.current_task())
        self._writers.add(to_client)
        try:
            from_target, to_target = await asyncio.open_connection("127.0.0.1", self.target)
        except OSError:
            to_client.close()
            return
        doomed = False

        def passes_request(data):
            nonlocal doomed
            if not doomed and self._marks and self._marks[0] in data:
                doomed = bool(self._marks.pop(0))
            return True

        def passes_answer(_):
            self.lost += doomed
            return not doomed

        await asyncio.gather(
            _pipe(from_client, to_target, passes_request), _pipe(from_target, to_client, passes_answer)
        )
        self._writers.discard(to_client)


async def _pipe(reader, writer, passes):
    with suppress(OSError):
        while (data := await reader.read(65536)) and passes(data):
            writer.write(data)
    writer.close()
