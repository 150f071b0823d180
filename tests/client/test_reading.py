"""How the client reads links and events."""

import pytest

from rummy_client import Stopped
from rummy_client.journal import Journal
from rummy_client.links import socket_url


@pytest.mark.parametrize(
    ("link", "server", "url"),
    [
        ("https://rummy.example.org/r/W4XH9C", None, "wss://rummy.example.org/ws"),
        (" <HTTP://localhost:8000/R/w4xh9c?x=1#y> ", None, "ws://localhost:8000/ws"),
        ("rummy.example.org/r/W4XH9C", None, "wss://rummy.example.org/ws"),
        ("192.168.1.5:8000/r/W4XH9C", None, "ws://192.168.1.5:8000/ws"),
        ("w4x h9c", "http://[::1]:8000/", "ws://[::1]:8000/ws"),
        ("https://rummy.example.org/r/W4XH9C", "localhost:8000", "ws://localhost:8000/ws"),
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
