"""Each shortcut on the way of a move gives what the plain way gives."""

import json
import random

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from rummy_engine.games import PRESETS
from rummy_engine.match import apply, start
from rummy_engine.view import hand_view, resting_hands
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
            reads += on_the_wire(Opcode.BINARY, payload)
        elif how == "fragments":
            reads += [*on_the_wire(Opcode.BINARY, payload[:3], False), *on_the_wire(Opcode.CONT, payload[3:])]
        else:
            reads += on_the_wire(Opcode.PING, payload[:20])
    framing, found, pongs = frames.Framing(1000), [], []
    for read in reads:
        found += framing.feed(memoryview(read))
        pongs += framing.replies()
    assert pongs == [Frame(Opcode.PONG, payload[:20]).serialize(mask=False) for how, payload in parts if how == "ping"]
    assert found == [payload for how, payload in parts if how != "ping"]


@pytest.mark.parametrize(("text", "valid"), [("ü🃏".encode(), True), (b"\xff\xfe", False), (b"a\xed\xa0\x80", False)])
@pytest.mark.parametrize("cut", [None, 1])
def test_text_that_is_no_utf_8_closes_the_socket(text, valid, cut):
    parts = [Frame(Opcode.TEXT, text[:cut], fin=not cut), *([Frame(Opcode.CONT, text[cut:])] if cut else [])]
    framing = frames.Framing(1000)
    found = [message for part in parts for message in framing.feed(memoryview(part.serialize(mask=True)))]
    closes = [int.from_bytes(reply[2:4]) for reply in framing.replies() if reply]
    assert (found, closes, framing.is_open) == (([text], [], True) if valid else ([], [1007], False))


@pytest.mark.parametrize("size", [0, 125, 126, 65535, 65536])
def test_a_header_is_the_librarys(size):
    assert frames.header(Opcode.TEXT, size) + bytes(size) == Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)


@pytest.mark.parametrize("sizes", [(1, 1), (15, 16, 15), (20, 14, 16)])
def test_a_view_in_parts_is_one_map(sizes):
    first, *middle, last = parts = [{f"{part}.{i}": [i, "ü"] for i in range(size)} for part, size in enumerate(sizes)]
    for codec, decode in zip(SUBPROTOCOLS.values(), (json.loads, msgpack.unpackb), strict=True):
        message = b"".join([codec.opening(first, sum(sizes[1:])), *map(codec.middle, middle), codec.closing(last)])
        assert decode(message) == {key: value for part in parts for key, value in part.items()}


@pytest.mark.parametrize("preset", PRESETS)
def test_a_resting_seat_with_the_same_cards_sees_the_same(preset):
    chance, rested = random.Random(preset), 0
    for seed in range(10):
        seats = range(2 if preset == "gin" else 4)
        match, _ = start(PRESETS[preset], len(seats), bytes([seed]) * 32)
        for _ in range(150):
            moves = [(seat, action) for seat in seats for action in hand_view(match, seat).legal]
            if not moves:
                break
            before, (match, _) = match, apply(match, *chance.choice(moves))
            for seat in resting_hands(before).keys() & resting_hands(match).keys():
                if before.round.hands[seat] == match.round.hands[seat]:
                    rested += 1
                    assert hand_view(before, seat) == hand_view(match, seat)
    assert rested > 20
