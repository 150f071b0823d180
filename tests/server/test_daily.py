"""The day's deal: the same for everyone, for one round, beside the expert's result."""

from datetime import date

import pytest
from msgspec import to_builtins

from rummy_engine.default_move import default_move
from rummy_engine.games import GAMES
from rummy_engine.match import without_asides
from rummy_engine.switches import read_rules
from rummy_engine.verify import verify
from rummy_server.room import changes, play
from rummy_server.room.daily import DailyDeal
from rummy_server.room.draft import Caller
from tests.server.pure import PureRoom
from tests.sockets import Client

PRESETS = [game.presets[0].preset for game in GAMES.values()]


class Daily(PureRoom):
    def __init__(self, secret=bytes(32), **options):
        super().__init__("Ada", start=False)
        request = self._request("create", name="Ada", daily=True, **options)
        self.entries = []
        self._keep(changes.create(self.world, Caller("Ada"), request, self.now, DailyDeal("2026-12-24", secret)), "Ada")

    def play_on(self):
        if self.room.bot_on_turn:
            self.wait(1)
        else:
            self.act(**to_builtins(default_move(play.view_on_turn(self.room))))


async def dealt(client, name, **options):
    await client.ok("create", name=name, daily=True, **options)
    await client.sees(lambda view: view["status"] == "lobby")
    await client.ok("contribute", hash=client.view["next_hash"], random=name.encode().hex().ljust(64, "0"))
    await client.ok("start")
    await client.sees(lambda view: view["status"] == "playing" and view["turn"] == 0)
    return client


async def test_everyone_on_a_server_gets_the_same_cards_and_opponents(connect):
    ada = await dealt(await connect(), "Ada")
    ben = await dealt(await connect(), "Ben", seats=2, bots="easy")
    other_game = await dealt(await connect(), "Cem", rules="family")
    for fact in ("hand", "hash", "discard", "stock", "melds"):
        assert ada.view[fact] == ben.view[fact]
    assert other_game.view["hash"] != ada.view["hash"]
    assert [seat["bot"] for seat in ben.view["seats"]] == [None, "expert", "expert", "expert"]
    assert ada.view["daily"] == (await ada.ok("today"))["day"] == date.today().isoformat()
    assert await ada.refused("hint") == "hints_off"
    assert await ada.refused("expert") == "wrong_status"
    assert await (await connect()).refused("watch", room=ada.room) == "room_closed"


async def test_another_server_deals_other_cards_on_the_same_day(connect, start_server):
    elsewhere = await Client.open(start_server())
    ada, ben = await dealt(await connect(), "Ada"), await dealt(elsewhere, "Ada")
    await elsewhere.close()
    assert ada.view["hand"] != ben.view["hand"]


@pytest.mark.parametrize("preset", [PRESETS[0], *(pytest.param(p, marks=pytest.mark.extended) for p in PRESETS[1:])])
async def test_whoever_makes_the_experts_moves_gets_the_experts_result(connect, preset):
    ada = await dealt(await connect(), "Ada", rules=preset)
    await ada.play_round()
    expert = await ada.ok("expert")
    assert verify(expert["record"]).rounds == 1
    (round,) = expert["record"]["rounds"]
    assert round["deal"] == (await ada.ok("record"))["record"]["rounds"][0]["deal"]
    assert not any(ada.view["shuffle"]["contributions"])

    rules = read_rules(preset)
    if rules != without_asides(rules):
        return  # this server's bots leave a person no time for a move out of turn
    ben = await dealt(await connect(), "Ben", rules=preset)
    for step in round["steps"]:
        if step["seat"] == 0:
            await ben.sees(lambda view: view["turn"] == 0)
            await ben.act(**step["action"])
    await ben.sees(lambda view: view["result"])
    assert (await ben.ok("record"))["record"]["rounds"][0]["steps"] == round["steps"]
    assert (ben.view["seats"][0]["score"], ben.view["places"][0]) == (expert["score"], expert["place"])


@pytest.mark.parametrize("preset", PRESETS)
def test_it_is_one_round_that_nothing_can_change_or_repeat(preset):
    table = Daily(rules=preset)
    table.ask("Ada", "configure", pace="fast")
    forbidden = [
        *(("configure", {name: value}) for name, value in (("hints", True), ("closed", False), ("seats", 3))),
        ("set_bot", {"seat": 1, "level": "easy"}),
        ("arrange", {"order": [1, 0]}),
        ("remove", {"seat": 1}),
        ("stand_in", {"seat": 0}),
        *((request, {}) for request in ("end_match", "rematch", "ready", "sit_out")),
    ]
    assert {table.refused("Ada", request, **fields) for request, fields in forbidden} == {"wrong_status"}
    table.ask("Ada", "start", fill=False)
    while table.room.status == "playing":
        table.play_on()
    table.wait(3600)
    assert {table.refused("Ada", request, **fields) for request, fields in forbidden} == {"wrong_status"}
    assert table.room.match.number == 1 and table.room.status != "playing"


def test_house_rules_are_refused():
    assert "preset's own rules" in PureRoom("Ada").tries(lambda: Daily(rules={"jokers": 6})).message
