"""The client at the tables of every game, in turn and out of turn."""

import threading

import pytest

from rummy_bots.levels import LEVELS
from rummy_client import play
from rummy_client.journal import Journal
from rummy_client.turns import Turns
from tests.client.test_reading import wire_view


class Patient:
    """Has no method for claims, and leaves each discard open until it is let go."""

    def __init__(self):
        self.go = threading.Event()

    def choose(self, view, events, seed):
        assert view.turn == view.you
        if view.public.open:
            self.go.wait(60)
        return LEVELS["hard"].choose(view, events, seed)


class Greedy:
    choose = LEVELS["hard"].choose

    def off_turn(self, view, events, seed):
        return view.legal[0]


async def seated(ada, begin, *bots):
    """Starts a match of these bots, with one of the server's in the host's seat."""
    playing = []
    for seat, bot in enumerate(bots, 1):
        playing.append(begin(play(ada.link, bot, name=f"Bot {seat}")))
        await ada.sees(lambda view, seat=seat: view["seats"][seat])
    await ada.ok("start")
    await ada.ok("stand_in", seat=0)
    return playing


@pytest.mark.parametrize(
    ("preset", "wins"),
    [("gin", "highest"), ("rum500", "highest"), ("tiles", "lowest"), ("raeuber", "lowest"), ("contract", "lowest")],
)
async def test_the_expert_plays_another_game(host, begin, preset, wins):
    ada = await host(preset=preset)
    (playing,) = await seated(ada, begin, LEVELS["expert"])
    end, events = await playing, (await ada.ok("history", after=0))["events"]
    assert (end.rules.preset, end.wins, end.places[end.champion]) == (preset, wins, 1)
    own = [event for event in events if event.get("seat") == 1 and event["type"] != "notice"]
    # The server's bot can go out before the other has had a turn.
    assert (own or end.turns == 0) and not any(event.get("stand_in") for event in own)


async def test_only_a_bot_that_has_the_method_is_asked_out_of_turn(host, begin):
    ada, patient = await host(preset="klopfen", seats=3, rounds=30), Patient()
    playing = await seated(ada, begin, patient, Greedy())
    try:
        waiting = await ada.sees(lambda view: view.get("claims") == [2] and view["turn"] == 1)
    finally:
        patient.go.set()
    await ada.sees(lambda view: view["round"] > waiting["round"] or view["turns"] > waiting["turns"] + 3)
    assert not any(each.done() for each in playing)
    assert not any(event["type"] == "claimed" and event["seat"] == 1 for event in ada.events)


class LaterServer:
    """Stands for the connection to a release whose game has an auction."""

    def __init__(self):
        self.journal, self.sent = Journal(), []
        self.journal.start_over([])
        auction = {"phase": "auction", "legal": [{"type": "bid", "points": 5}], "step": 1, "next_hash": None}
        self.view = wire_view("romme")[1] | auction

    async def send(self, request):
        self.sent.append(request["action"])
        over = {"status": "match_over", "champion": 0, "next_hash": "00", "legal": [], "step": 2}
        self.view = self.view | over | {"me": 1, "players": [{"person": 1, "name": "Ada"}]}

    async def until(self, condition):
        assert condition(self.view)
        return self.view


async def test_in_an_unknown_phase_the_servers_first_legal_action_is_played_without_the_bot():
    server = LaterServer()
    end = await Turns(bot=None, rematches=False).play(server)
    assert (server.sent, end.champion) == ([{"type": "bid", "points": 5}], 0)


class UndoingServer:
    """Stands for a table at which the seat on turn takes the claimed card and puts it back, twice."""

    def __init__(self):
        self.journal, self.claims = Journal(), 0
        self.journal.start_over([])
        seen = wire_view("klopfen")[1]
        claim = {"type": "claim", "card": "8D"}
        self.view = seen | {"turn": 1 - seen["you"], "legal": [claim], "match": 1, "step": 1, "next_hash": None}

    async def until(self, condition):
        if self.claims == 3 or not condition(self.view):
            raise EOFError
        return self.view

    async def ask(self, request, **fields):
        self.claims += request == "act"


async def test_a_bot_is_asked_again_when_an_undo_has_cancelled_its_claim():
    table = UndoingServer()
    with pytest.raises(EOFError):
        await Turns(Greedy(), rematches=False).play(table)
    assert table.claims == 3
