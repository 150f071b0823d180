"""Each undocumented name of a library that the Redis link or the WebSocket transport uses, with what it must do."""

import ssl

import hiredis
import pytest
from redis import exceptions
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import Connection, DefaultParser, SSLConnection
from redis.crc import key_slot
from websockets.frames import Frame, Opcode, apply_mask
from websockets.protocol import SEND_EOF, State
from websockets.server import ServerProtocol


def connection(url):
    pool = ConnectionPool.from_url(url)
    return pool.connection_class(**pool.connection_kwargs)


def test_a_connection_shows_what_its_url_says():
    plain = connection("redis://ada:p%40ss@example.org:7000/3")
    assert type(plain) is Connection
    assert (plain.username, plain.password, plain.host, plain.port, plain.db) == ("ada", "p@ss", "example.org", 7000, 3)
    secure = connection("rediss://example.org")
    assert isinstance(secure, SSLConnection) and isinstance(secure, Connection)
    assert secure.ssl_context.get().verify_mode == ssl.CERT_REQUIRED and secure.ssl_context.get().check_hostname
    local = connection("unix:///run/a%20b")
    assert local.path == "/run/a b" and not isinstance(local, Connection)


def test_commands_are_packed_and_keys_find_their_slot():
    packed = b"*3\r\n$3\r\nSET\r\n$1\r\n\xff\r\n$2\r\n12\r\n"
    assert hiredis.pack_command(("SET", b"\xff", 12)) == packed
    assert b"".join(connection("redis://").pack_commands([("SET", b"\xff", 12)])) == packed
    assert key_slot(b"a:{foo}:b") == 12182


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("NOSCRIPT No matching script", exceptions.NoScriptError),
        ("READONLY You can't write", exceptions.ReadOnlyError),
        ("LOADING Redis is loading", exceptions.ConnectionError),
        ("NOPERM No permissions", exceptions.NoPermissionError),
        ("MOVED 12 10.0.0.1:7000", exceptions.MovedError),
        ("OOM command not allowed", exceptions.ResponseError),
    ],
)
def test_an_error_is_returned_as_its_class(line, kind):
    reader = hiredis.Reader(replyError=DefaultParser.parse_error)
    reader.feed(f"-{line}\r\n".encode())
    assert isinstance(reader.gets(), kind) and reader.gets() is False


def test_errors_keep_their_details():
    ask = DefaultParser.parse_error("ASK 12 10.0.0.1:7000")
    assert (ask.host, ask.port) == ("10.0.0.1", 7000) and issubclass(exceptions.MovedError, type(ask))
    assert str(DefaultParser.parse_error("WRONGTYPE Operation")).startswith("WRONGTYPE")


def test_the_parser_tells_when_it_is_inside_a_message_and_can_be_ended():
    protocol = ServerProtocol(state=State.OPEN)
    assert protocol.current_size is None
    protocol.receive_data(Frame(Opcode.TEXT, b"ab", fin=False).serialize(mask=True))
    assert protocol.current_size == 2
    protocol.receive_data(Frame(Opcode.CONT, b"c").serialize(mask=True))
    assert protocol.current_size is None
    protocol.receive_data(Frame(Opcode.CLOSE, b"").serialize(mask=True))
    assert protocol.data_to_send()[-1] == SEND_EOF
    protocol.parser.close()
    assert protocol.parser.gi_frame is None


def test_a_view_of_a_buffer_is_unmasked_into_bytes():
    assert apply_mask(memoryview(bytearray(b"\0\0\0\0\1")), b"abcd") == b"abcd`"
