"""A person on a socket who only draws and discards: enough to show that a deployment plays."""

import json
from itertools import count

from websockets.sync.client import connect


class Visitor:
    def __init__(self, url, **options):
        self.socket = connect(url, proxy=None, **options)
        self.ids = count()
        self.view = {}

    def __enter__(self):
        self.socket = self.socket.__enter__()
        return self

    def __exit__(self, *_):
        self.socket.close()

    def receive(self):
        message = json.loads(self.socket.recv(30))
        if message["type"] == "view":
            self.view = message
        return message

    def request(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, "id": str(next(self.ids)), **fields}))
        while (reply := self.receive())["type"] not in ("ok", "error"):
            pass
        return reply

    def ask(self, kind, **fields):
        reply = self.request(kind, **fields)
        assert reply["type"] == "ok", reply
        return reply

    def until(self, condition):
        while not (self.view and condition(self.view)):
            self.receive()
        return self.view

    def move(self):
        """Draws or discards, and waits for the view that shows it."""
        step = self.view["step"]
        action = next(action for action in self.view["legal"] if action["type"] in ("draw", "discard"))
        self.ask("act", step=step, action=action)
        return self.until(lambda view: view["step"] > step)
