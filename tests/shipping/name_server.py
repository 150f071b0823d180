"""Stands in for Docker's name server, which answers a service's name with the address of each replica."""

import socket
import socketserver
import struct
from contextlib import contextmanager
from threading import Thread

HEADER, TYPE_A = 12, b"\0\1"


@contextmanager
def name_server(service, addresses):
    """Yields its own `host:port` on loopback."""
    wanted = bytes([len(service)]) + service.encode() + b"\0" + TYPE_A

    def answer(request, asker, _server):
        query, channel = request
        question = query[HEADER : query.index(0, HEADER) + 5]
        found = addresses if question.startswith(wanted) else []
        header = query[:2] + struct.pack("!5H", 0x8180, 1, len(found), 0, 0)
        records = (struct.pack("!3HIH", 0xC000 + HEADER, 1, 1, 1, 4) + socket.inet_aton(each) for each in found)
        channel.sendto(header + question + b"".join(records), asker)

    with socketserver.UDPServer(("127.0.0.1", 0), answer) as server:
        Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield "{}:{}".format(*server.server_address)
        finally:
            server.shutdown()
