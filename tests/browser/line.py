"""A page's socket that a test can listen to, hold up and cut."""

import json


class Line:
    """While `deaf`, nothing from the server reaches the page; a new connection hears."""

    def __init__(self):
        self.asked = []
        self.acts = []
        self.deaf = False
        self.socket = None
        self._held = None

    def __call__(self, socket):
        self.socket, self.deaf = socket, False
        self._server = server = socket.connect_to_server()

        def from_page(message):
            request = json.loads(message)
            self.asked.append(request["type"])
            if request["type"] == "act":
                self.acts.append(request)
            if self._held is None:
                server.send(message)
            else:
                self._held.append((server, message))

        socket.on_message(from_page)
        server.on_message(lambda message: self.deaf or socket.send(message))

    def hold(self):
        """What the page sends waits for `release`, and is lost if the page has given that connection up by then."""
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for server, message in held:
            if server is self._server:
                server.send(message)
