"""`play` against a real server."""

import asyncio
import threading
import urllib.request

import msgspec
import pytest

from rummy_bots.levels import LEVELS
from rummy_client import Stopped, play
from rummy_client.connection import Connection
from rummy_engine import Discard, ReturnJoker, Swap, View
from rummy_engine.switches import read_rules
from tests.faults.proxy import Proxy
from tests.sockets import PATIENCE, Client
from tests.staging import stage


class Witness:
    """Plays as `hard`, and keeps what it was asked."""

    def __init__(self):
        self.asked = []

    def choose(self, view, events, seed):
        assert threading.current_thread() is not threading.main_thread()
        self.asked.append((view, events))
        return LEVELS["hard"].choose(view, events, seed)

    async def saw_every_event(self, ada):
        history = (await ada.ok("history", after=0))["events"]
        moves = [event for event in history if event["type"] not in ("chat", "notice")]
        assert self.asked
        for view, events in self.asked:
            told = msgspec.json.decode(msgspec.json.encode(events))
            first = moves.index(told[0])
            assert told[0]["type"] == "dealt" and told[0]["round"] == view.round
            assert told == moves[first : first + len(told)]
            assert sum(event["type"] == "discarded" for event in told) == view.turns
        assert not any(event.get("stand_in") for event in moves)


@pytest.fixture
def sent(monkeypatch):
    """The client's requests, as they are handed to its connections."""
    requests, send = [], Connection.send
    monkeypatch.setattr(Connection, "send", lambda self, request: requests.append(request) or send(self, request))
    return requests


async def start_with_the_bot(ada):
    await ada.sees(lambda view: view["seats"][1])
    await ada.ok("start")


async def test_a_bot_plays_a_match_within_the_default_limits_and_adds_to_the_shuffle(start_server, host, begin):
    server = start_server("--bot-delay", "0")
    ada, bot = await host(server, rounds=2, preset="family", seats=4), Witness()
    playing = begin(play(ada.link, bot))
    await start_with_the_bot(ada)
    await ada.ok("chat", text="Good luck")
    await ada.ok("leave")
    end = await playing

    assert isinstance(end, View) and end.champion is not None and end.you == 1
    assert end.rules == read_rules({"preset": "family", "match_rounds": 2})
    await ada.ok("watch", room=ada.room)
    await bot.saw_every_event(ada)
    assert (await ada.ok("record"))["record"]["rounds"][1]["contributions"][1]
    with urllib.request.urlopen(f"{server.url}/metrics") as metrics:
        assert b"rate_limited" not in metrics.read()


async def test_a_bot_asks_for_a_seat_in_mid_round_and_learns_what_it_missed(host, begin):
    ada, bot = await host(preset="romme"), Witness()
    await ada.ok("start")
    await ada.sees(lambda view: view["legal"])
    await ada.act("draw", **{"from": "stock"})
    playing = begin(play(ada.link, bot, name="Late"))
    (ask,) = (await ada.sees(lambda view: view["asks"]))["asks"]
    await ada.ok("admit", ask=ask["ask"])

    end = await ada.play_match()

    assert end["seats"][1]["name"] == "Late" and (await playing).champion == end["champion"]
    await bot.saw_every_event(ada)


async def test_a_bot_that_is_declined_stops(host, begin):
    ada = await host()
    await ada.ok("start")
    playing = begin(play(ada.link, Witness()))
    await ada.ok("decline", ask=(await ada.sees(lambda view: view["asks"]))["asks"][0]["ask"])
    with pytest.raises(Stopped, match="did not give the bot a seat"):
        await playing


async def test_a_bot_that_joins_a_named_table_with_no_seat_left_asks_for_one(server, host, begin):
    ada, ben = await host(preset="gin"), await Client.open(server)
    await ada.ok("configure", title="Sundays")
    await ben.ok("join", room=ada.room, name="Ben")
    begin(play(ada.link, Witness(), name="Third"))
    (ask,) = (await ada.sees(lambda view: view["asks"]))["asks"]
    assert ask["name"] == "Third"
    await ben.close()


@pytest.mark.parametrize("granted", [False, True])
async def test_a_bot_that_reconnects_while_it_waits_for_a_seat_goes_on_waiting(
    server, host, begin, connect, caplog, granted
):
    async def has_waited(times):
        while caplog.text.count("asked for one") < times and not playing.done():
            await ada.ok("ping")

    caplog.set_level("INFO", "rummy_client")
    async with Proxy(server.port) as proxy:
        ada, ben = await host(seats=3), await connect()
        await ben.ok("join", room=ada.room, name="Ben")
        await ada.ok("start")
        playing = begin(play(ada.room, Witness(), server=f"127.0.0.1:{proxy.port}"))
        (ask,) = (await ada.sees(lambda view: view["asks"]))["asks"]
        await has_waited(1)
        if granted:
            await ada.ok("admit", ask=ask["ask"])
        proxy.cut()
        await has_waited(2)
        await ada.ok("decline", ask=ask["ask"])
        with pytest.raises(Stopped, match="did not give the bot a seat"):
            await playing


async def test_a_restarted_bot_that_the_host_recognises_plays_from_the_next_deal(host, begin, connect):
    ada, earlier, bot = await host(rounds=2), await connect(), Witness()
    await earlier.ok("join", room=ada.room, name="Bot")
    await ada.ok("start")
    await earlier.close()
    await ada.sees(lambda view: view["status"] == "playing" and not view["seats"][1]["connected"])
    playing = begin(play(ada.link, bot))
    await ada.ok("admit", ask=(await ada.sees(lambda view: view["asks"]))["asks"][0]["ask"], same=True)
    end = await ada.play_match()
    assert (await playing).champion == end["champion"] and bot.asked[0][0].round == 2


async def test_a_bot_that_is_seated_after_a_match_plays_the_next(host, begin):
    ada, bot = await host(), Witness()
    await ada.ok("configure", title="Sundays")
    await ada.ok("start")
    await ada.play_match()
    playing = begin(play(ada.link, bot))
    await ada.sees(lambda view: not view["seats"][1]["bot"])
    await ada.ok("rematch")
    await ada.ok("stand_in", person=ada.view["me"])
    await playing
    assert bot.asked


async def test_a_bot_that_the_host_sits_out_stops(host, begin):
    ada = await host()
    playing = begin(play(ada.link, Witness()))
    await ada.ok("sit_out", person=(await ada.sees(lambda view: view["seats"][1]))["seats"][1]["person"])
    with pytest.raises(Stopped, match="no longer has a seat"):
        await playing


async def test_a_move_that_lost_its_answer_is_sent_again_under_its_id(server, host, begin, sent):
    async with Proxy(server.port) as proxy:

        class Unlucky(Witness):
            def choose(self, view, events, seed):
                if len(self.asked) == 1:
                    proxy.lose_answer_to(b"\x81")  # how a text frame begins
                return super().choose(view, events, seed)

        ada, bot = await host(preset="romme"), Unlucky()
        playing = begin(play(ada.room, bot, server=f"127.0.0.1:{proxy.port}"))
        await start_with_the_bot(ada)
        await ada.play_match()
        await playing

    resumed = [request["type"] for request in sent].index("resume")
    assert proxy.lost == 1 and sent[resumed - 1]["type"] == "act" and sent[resumed + 1] == sent[resumed - 1]
    await bot.saw_every_event(ada)


async def test_a_bot_waits_for_a_killed_server_and_stays_for_the_rematch(start_server, host, begin):
    server = start_server("--bot-delay", "0")
    ada, bot = await host(server), Witness()
    playing = begin(play(ada.link, bot, rematches=True))
    await start_with_the_bot(ada)
    await asyncio.to_thread(lambda: (server.kill(), server.start()))
    back = await Client.open(server)
    await back.ok("resume", room=ada.room, token=ada.token)
    await back.play_match()
    await back.ok("rematch")
    await back.sees(lambda view: view["legal"])
    await back.act("draw", **{"from": "stock"})
    await back.act("discard", card=back.view["drawn"])
    turns = back.view["turns"]
    await back.sees(lambda view: view["turns"] > turns or view["result"])

    await back.ok("remove", seat=1)
    with pytest.raises(Stopped, match="The seat is gone"):
        await playing
    await back.close()


async def test_a_bot_stops_when_its_seat_is_resumed_elsewhere(server, host, begin, sent):
    async with Proxy(server.port) as proxy:
        ada = await host()
        playing = begin(play(ada.room, Witness(), server=f"127.0.0.1:{proxy.port}"))
        await ada.sees(lambda _: sent and sent[-1]["type"] == "contribute")
        proxy.cut()
        await ada.sees(lambda _: sent[-1]["type"] == "contribute" and sent[-2]["type"] == "resume")
        other = await Client.open(server)
        await other.ok("resume", room=ada.room, token=sent[-2]["token"])
        with pytest.raises(Stopped, match="another connection"):
            await playing
        await other.close()


@pytest.mark.parametrize(
    ("choose", "error", "words"),
    [
        (lambda view: [Discard(view.hand[0])], Stopped, r"The bot played Discard\(card='..'\) from the hand .*: \w"),
        (lambda view: None, Stopped, "The bot answered None"),
        (lambda view: open("/no/such/weights"), FileNotFoundError, "weights"),  # noqa: PTH123, SIM115
    ],
)
async def test_a_broken_bot_is_reported_and_gives_its_seat_to_the_servers(host, begin, choose, error, words):
    class Broken:
        def choose(self, view, events, seed):
            return choose(view)

    ada = await host(preset="romme")
    playing = begin(play(ada.link, Broken()))
    await start_with_the_bot(ada)
    assert (await ada.play_match())["seats"][1]["bot"]
    with pytest.raises(error, match=words):
        await playing


async def test_a_bot_that_swaps_a_joker_to_and_fro_for_ever_is_stopped(store, host, begin, monkeypatch):
    class Dithering(Witness):
        def choose(self, view, events, seed):
            if sorted(view.hand) == ["2C", "TS"]:
                return [Swap(0, "TS"), ReturnJoker()]
            return super().choose(view, events, seed)

    monkeypatch.setattr("rummy_client.connection._GAP", 0)
    ada = await host(preset="romme")
    playing = begin(play(ada.link, Dithering()))
    await start_with_the_bot(ada)
    await ada.sees(lambda view: view["turn"] == 0)
    await stage(store, ada.room, {"hands": ["5C", "TS 2C"], "melds": ["9S JK JS"], "opened": [1], "turn": 1})
    with pytest.raises(Stopped, match="enough to and fro"):
        await asyncio.wait_for(playing, PATIENCE)
