"""How the client reads links and events."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from rummy_client import Stopped
from rummy_client.journal import Journal
from rummy_client.links import socket_url
from rummy_client.reading import typed
from rummy_engine.games import PRESETS
from rummy_engine.match import start
from rummy_engine.view import view


@pytest.mark.parametrize(
    ("link", "server", "url"),
    [
        ("https://rummy.example.org/r/W4XH9C", None, "wss://rummy.example.org/ws"),
        (" <HTTP://localhost:8000/R/w4xh9c?x=1#y> ", None, "ws://localhost:8000/ws"),
        ("rummy.example.org/r/W4XH9C", None, "wss://rummy.example.org/ws"),
        ("192.168.1.5:8000/r/W4XH9C", None, "ws://192.168.1.5:8000/ws"),
        ("w4x h9c", "http://[::1]:8000/", "ws://[::1]:8000/ws"),
        ("https://rummy.example.org/r/W4XH9C", "localhost:8000", "ws://localhost:8000/ws"),
        ("https://nas.example/rummy/r/W4XH9C", None, "wss://nas.example/rummy/ws"),
        ("W4XH9C", "https://nas.example/rummy/", "wss://nas.example/rummy/ws"),
        ("W4XH9C", "wss://nas.example/rummy/ws", "wss://nas.example/rummy/ws"),
    ],
)
def test_links_are_read_as_people_paste_them(link, server, url):
    assert socket_url(link, server) == url


@pytest.mark.parametrize(
    "link",
    ["", "W4XH9C", "http://localhost:8000", "ftp://a/r/W4XH9C", "http://a:x/r/W4XH9C", "http://a..b/r/W4XH9C"],
)
def test_what_is_no_link_is_refused(link):
    with pytest.raises(Stopped, match="is not a"):
        socket_url(link, None)


def dealt(n):
    return {"type": "dealt", "n": n, "round": 1, "dealer": 0, "top": "KC"}


def drew(n):
    return {"type": "drew", "n": n, "seat": 1}


def after(*views):
    journal = Journal()
    for events, last in views:
        journal.follow({"events": events, "last_event": last})
    return journal


def test_the_journal_starts_at_the_deal_and_passes_over_what_is_not_for_bots():
    journal = after(([drew(4)], 4), ([dealt(5), {"type": "fireworks", "n": 6}], 6), ([], 6), ([drew(7)], 7))
    assert journal.complete and [event.n for event in journal.events] == [5, 7]


@pytest.mark.parametrize("view", [([drew(3)], 3), ([], 2)])
def test_a_gap_is_noticed_and_history_fills_it(view):
    journal = after(([dealt(1)], 1), view)
    assert not journal.complete
    journal.start_over([dealt(1), drew(2), drew(3)])
    journal.follow({"events": [drew(3), drew(4)], "last_event": 4})
    assert journal.complete and [event.n for event in journal.events] == [1, 2, 3, 4]


def wire_view(preset):
    match, _ = start(PRESETS[preset], 2, bytes(32))
    seen = view(match, match.round.turn)
    return seen, json.loads(msgspec.json.encode(seen)) | {"rules": {"preset": preset}, "game": seen.game}


@pytest.mark.parametrize("preset", PRESETS)
def test_a_view_of_any_game_is_read_back_whole(preset):
    seen, written = wire_view(preset)
    assert typed(written) == seen


def test_what_a_later_server_adds_to_a_view_is_passed_over():
    seen, written = wire_view("romme")
    later = typed(
        written
        | {
            "rules": {"preset": "vienna", "jokers": 4, "ace": "sideways", "buy_back": True},
            "legal": [{"type": "shout"}, {"type": "draw", "from": "stock", "twice": True}, *written["legal"]],
            "phase": "auction",
            "result": {
                "ending": "misdeal",
                "winner": None,
                "hands": [],
                "points": [],
                "penalties": [1, 2],
                "gains": [1, 2],
            },
            "public": {"pot": 3},
        }
    )
    assert (later.rules, later.legal) == (replace(seen.rules, jokers=4), seen.legal)
    assert (later.phase, later.result.ending, later.result.gains) == ("auction", "misdeal", (1, 2))


def test_an_unknown_game_stops_the_bot_with_a_sentence():
    with pytest.raises(Stopped, match="plays 'canasta', which this release does not know"):
        typed(wire_view("romme")[1] | {"game": "canasta"})


def test_an_event_with_an_unknown_value_is_passed_over():
    over = {"type": "round_over", "n": 2, "round": 1, "result": {"ending": "misdeal"}, "scores": [], "champion": None}
    assert [event.n for event in after(([dealt(1), over], 2)).events] == [1]
