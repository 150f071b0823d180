"""The least WebSocket and HTTP client that the load needs: the driver shares its cores with the server."""

import asyncio
import json
import struct

TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10


class Socket(asyncio.Protocol):
    """Hands each message to `on_message`; until that is replaced, they queue up for `receive`."""

    def __init__(self):
        self.unread = b""
        self.upgraded = asyncio.get_running_loop().create_future()
        self.inbox = asyncio.Queue()
        self.on_message = self.inbox.put_nowait
        self.closing = False

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if not self.closing:
            raise ConnectionError(f"the server dropped a connection: {error}")

    def data_received(self, data):
        data = self.unread + data
        if not self.upgraded.done():
            head, complete, rest = data.partition(b"\r\n\r\n")
            if not complete:
                self.unread = data
                return
            assert head.startswith(b"HTTP/1.1 101"), data
            self.upgraded.set_result(None)
            data = rest
        at, end = 0, len(data)
        while at + 2 <= end:
            first, size, start = data[at], data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > end:
                break
            at = start + size
            if first in (0x80 | TEXT, 0x80 | BINARY):
                self.on_message(data[start:at])
            elif first == 0x80 | PING:
                self.send(data[start:at], PONG)
            else:
                assert first == 0x80 | PONG, f"the server closed or fragmented: {first:#x} {data[start:at]}"
        self.unread = data[at:]

    def send(self, payload, kind=BINARY):
        # `ws`, under both peers, skips unmasking for a key of zeros. No browser sends that, so neither do we.
        size = len(payload)
        mask = (b"load" * (size // 4 + 1))[:size]
        masked = (int.from_bytes(payload) ^ int.from_bytes(mask)).to_bytes(size)
        length = bytes([0x80 | size]) if size < 126 else struct.pack("!BH", 0xFE, size)
        self.transport.write(b"%c%bload%b" % (0x80 | kind, length, masked))

    async def receive(self):
        return await self.inbox.get()

    def listen(self, on_message):
        self.on_message = on_message
        while not self.inbox.empty():
            on_message(self.inbox.get_nowait())

    def close(self):
        self.closing = True
        self.transport.close()


async def connect(port, path, subprotocol=None):
    transport, socket = await asyncio.get_running_loop().create_connection(Socket, "127.0.0.1", port)
    offer = f"Sec-WebSocket-Protocol: {subprotocol}\r\n" if subprotocol else ""
    transport.write(
        f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Key: cnVtbXkgbG9hZCBiZW5jaA==\r\nSec-WebSocket-Version: 13\r\n{offer}\r\n".encode()
    )
    await socket.upgraded
    return socket


async def post(port, path, **fields):
    body = json.dumps(fields)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(
        f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: close\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
    )
    response = await reader.read()
    writer.close()
    assert response.startswith(b"HTTP/1.1 200"), response
    return json.loads(response.partition(b"\r\n\r\n")[2])
