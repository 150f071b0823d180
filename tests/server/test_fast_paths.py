"""Each shortcut on the way of a move gives what the plain way gives."""

import json

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from rummy_server.net import frames
from rummy_server.protocol.codec import SUBPROTOCOLS

LIKE_A_FRAME = Frame(Opcode.TEXT, b"inner").serialize(mask=True)
payloads = st.sampled_from([b"", b"x", b"y" * 125, b"z" * 126, LIKE_A_FRAME])


def on_the_wire(opcode, payload, final=True):
    """Masked with zeros, so that a payload can look like a frame."""
    plain = Frame(opcode, payload, final).serialize(mask=False)
    head = plain[: len(plain) - len(payload)]
    return [bytes([head[0], head[1] | 0x80]) + head[2:] + bytes(4), payload]


@given(st.lists(st.tuples(st.sampled_from(["whole", "split", "fragments", "ping"]), payloads), max_size=8))
def test_messages_arrive_whole_however_they_are_framed_and_cut(parts):
    reads = []
    for how, payload in parts:
        if how == "whole":
            reads.append(Frame(Opcode.BINARY, payload).serialize(mask=True))
        elif how == "split":
            reads += on_the_wire(Opcode.TEXT, payload)
        elif how == "fragments":
            reads += [*on_the_wire(Opcode.TEXT, payload[:3], False), *on_the_wire(Opcode.CONT, payload[3:])]
        else:
            reads += on_the_wire(Opcode.PING, payload[:20])
    framing, found, pongs = frames.Framing(1000), [], []
    for read in reads:
        found += framing.feed(memoryview(read))
        pongs += framing.replies()
    assert pongs == [Frame(Opcode.PONG, payload[:20]).serialize(mask=False) for how, payload in parts if how == "ping"]
    assert found == [payload for how, payload in parts if how != "ping"]


@pytest.mark.parametrize("size", [0, 125, 126, 65535, 65536])
def test_a_header_is_the_librarys(size):
    assert frames.header(Opcode.TEXT, size) + bytes(size) == Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)


@pytest.mark.parametrize("sizes", [(1, 1), (15, 16, 15), (20, 14, 6)])
def test_a_view_in_parts_is_one_map(sizes):
    *shared, own = parts = [{f"{part}.{i}": [i, "ü"] for i in range(size)} for part, size in enumerate(sizes)]
    for codec, decode in zip(SUBPROTOCOLS.values(), (json.loads, msgpack.unpackb), strict=True):
        message = codec.opening(shared, len(own)) + codec.closing([own])
        assert decode(message) == {key: value for part in parts for key, value in part.items()}
