"""What the driver knows of a table on any server: one action is under way until every seat has seen it."""

from functools import partial
from time import perf_counter

SEATS = 4


class Table:
    """A server's dialect adds `open(port)`, `send_action()`, and `read(seat, message)`, which calls `saw`."""

    def __init__(self):
        self.sockets = []
        self.steps = []
        self.awaited = None
        self.free = False
        self.latencies = []
        self.on_free = None

    def listen(self, step):
        """Goes from seating to play, with every seat at this step."""
        self.steps = [step] * len(self.sockets)
        for seat, socket in enumerate(self.sockets):
            socket.listen(partial(self.read, seat))

    def act(self):
        self.free = False
        self.awaited = self.steps[0] + 1
        self.sent = perf_counter()
        self.send_action()

    def saw(self, seat, step):
        self.steps[seat] = step
        slowest = min(self.steps)
        if self.awaited is not None and slowest >= self.awaited:
            self.latencies.append(perf_counter() - self.sent)
            self.awaited = None
        if self.awaited is None and slowest == max(self.steps):
            self.settled()

    def settled(self):
        """All seats agree, and no action is under way."""
        self.free = True
        if self.on_free:
            self.on_free(self)

    def close(self):
        for socket in self.sockets:
            socket.close()
