"""What a table remembers of its matches, held against the test's own count of what the players saw."""

import asyncio
from collections import Counter
from datetime import date

import pytest
from msgspec.structs import replace

from rummy_engine.verify import verify
from rummy_server.clock import now
from rummy_server.room.log import Entry
from rummy_server.standings import fields
from tests.staging import open_store, stage

SHORT = {"preset": "classic", "hand_size": 6, "match_rounds": 2, "match_points": None}
ONE_ROUND = SHORT | {"match_rounds": 1}


async def play_match(*people):
    return (await asyncio.gather(*(person.play_match() for person in people)))[0]


async def rematch(host, *others, **fields):
    before = host.view["match"]
    await host.ok("rematch", **fields)
    for person in (host, *others):
        await person.sees(lambda view: view["match"] > before)


async def win(store, winner, losing="KS"):
    """Ends a match of one round at once. Each seat further round the table holds one more such card."""
    seats, seat = len(winner.view["seats"]), winner.view["you"]
    losers = iter([losing, "QS JS", "TS 9S 8S 7S"])
    hands = ["5H" if each == seat else next(losers) for each in range(seats)]
    room = await stage(store, winner.room, {"hands": hands, "turn": seat, "opened": list(range(seats))})
    await winner.sees(lambda view: view["step"] == room.step)
    await winner.act("discard", card="5H")
    assert winner.view["champion"] == seat


def column(standings, name):
    return {person["name"]: person[name] for person in standings["people"]}


async def test_standings_sheets_and_records_equal_what_was_played(table, connect):
    ada, ben = await table("Ada", "Ben", rules=SHORT, seats=3, bots="easy")
    assert (await ada.ok("standings"))["people"] == []
    ends, sheets, records = [], [], []
    for rules in (SHORT, SHORT | {"preset": "family", "opening": 0}, None):
        ends.append(await play_match(ada, ben))
        sheets.append((await ada.ok("sheet"))["rounds"])
        records.append((await ada.ok("record"))["record"])
        await rematch(ada, ben, rules=rules)
    await ada.ok("end_match")

    watcher = await connect()
    await watcher.ok("watch", room=ada.room)
    standings = await watcher.ok("standings")
    assert await ben.ok("standings") | {"id": standings["id"]} == standings
    for seat, name in enumerate(("Ada", "Ben")):
        (person,) = [person for person in standings["people"] if person["name"] == name]
        won = [row for sheet in sheets for row in sheet if row["winner"] == seat]
        scores = [(end["seats"][seat]["score"], end["seats"][1 - seat]["score"]) for end in ends]
        assert person["matches"] == 3
        assert person["wins"] == sum(end["champion"] == seat for end in ends)
        assert person["average"] == round(sum(own for own, _ in scores) / 3, 1)
        assert (person["rounds_won"], person["feats"]) == (len(won), sum(row["ending"] == "rummy" for row in won))
        assert person["against"][0]["ahead"] == sum(own < other for own, other in scores)
    assert [match["match"] for match in standings["matches"]] == [3, 2, 1]
    for match, end, sheet, record in zip(standings["matches"][::-1], ends, sheets, records, strict=True):
        assert (match["rules"], match["champion"]) == (end["rules"], end["champion"])
        for player, seat in zip(match["players"], end["seats"], strict=True):
            assert all(player[fact] == seat[fact] for fact in ("name", "bot", "score"))
        assert [row["gains"] for row in match["sheet"]] == [row["gains"] for row in sheet]
        assert (await ben.ok("record", match=match["match"]))["record"] == record
        assert [round["scores"] for round in record["rounds"]] == [row["scores"] for row in sheet]
        assert verify(record)

    today = date.today().isoformat()
    assert standings["games"] == ["classic", "family"] and standings["periods"] == [today[:4], today[:7]]
    assert column(await ada.ok("standings", game="family", period=today[:7]), "matches") == {"Ada": 1, "Ben": 1}
    assert (await ada.ok("standings", period="1999"))["people"] == []
    assert isinstance((await ada.ok("review", match=1, round=2))["marks"], list)
    assert await ada.refused("review", match=1, round=99) == "no_such_round"
    for unfinished in (4, 0, -1, 2**62):
        assert await ada.refused("record", match=unfinished) == "no_such_match"


async def test_a_kept_record_is_the_one_that_the_log_gave(table):
    (ada,) = await table("Ada", rules=SHORT, seats=3, bots="easy")
    await ada.play_round()
    live, marks = await ada.ok("record"), await ada.ok("review", round=1)
    await ada.play_match()
    kept = await ada.ok("record")
    assert kept["record"]["rounds"][:1] == live["record"]["rounds"] and kept["sitters"][:3] == live["sitters"]
    assert (await ada.ok("review", round=1))["marks"] == marks["marks"]


async def test_pages_streaks_the_chart_and_the_last_50_records(table, store):
    people = await table("Ada", "Ben", rules=ONE_ROUND)
    winners = [0, 0, 0, 0, 1] + [0, 1, 1] * 16
    for winner in winners:
        await win(store, people[winner])
        await rematch(*people)
    pages = [await people[0].ok("standings")]
    while pages[-1]["more"]:
        pages.append(await people[0].ok("standings", before=pages[-1]["matches"][-1]["match"]))
    matches = [match for page in pages for match in page["matches"]][::-1]
    assert [match["champion"] for match in matches] == winners
    assert [match["match"] for match in matches if not match["has_record"]] == [1, 2, 3]
    assert await people[0].refused("record", match=3) == "no_such_match"
    async with open_store(store.url) as rooms:
        kept = await rooms.read_archive(people[0].room, [fields.record(match["match"]) for match in matches])
    assert [record is not None for record in kept] == [match["has_record"] for match in matches]

    standings = pages[0]
    assert column(standings, "longest_streak") == {"Ada": 4, "Ben": 2}
    assert column(standings, "streak") == {"Ada": 0, "Ben": 2}
    assert 8 < len(standings["chart"]) <= 17 and standings["chart"][-1]["matches"] == len(winners)
    for point in standings["chart"]:
        so_far = Counter(winners[: point["matches"]])
        assert point["wins"] == [so_far[1], so_far[0]]


async def test_a_stand_in_is_remembered_and_the_absent_keep_their_seat_although_a_member_waits(table, store):
    ada, ben, cem = await table("Ada", "Ben", "Cem", rules=ONE_ROUND, start=False)
    await cem.ok("sit_out")
    await ada.ok("configure", title="Sunday")
    await ada.ok("start", fill=False)
    await cem.ok("ask_seat")
    await ben.close()
    await ada.sees(lambda view: not view["seats"][1]["connected"])
    await ada.ok("stand_in", seat=1)
    await win(store, ada)
    assert ada.view["seats"][1]["name"] == "Ben"
    players = (await ada.ok("standings"))["matches"][0]["players"]
    assert [(player["name"], player["finished_for"]) for player in players] == [("Ada", None), ("Ben", "Ben")]


async def test_a_match_that_a_bot_finished_says_so(table, store):
    ada, ben, cem = await table("Ada", "Ben", "Cem", rules=ONE_ROUND)
    await ben.ok("leave")
    await cem.close()
    await ada.sees(lambda view: not view["seats"][2]["connected"])
    await ada.ok("stand_in", seat=2)
    await win(store, ada)
    standings = await ada.ok("standings")
    players = standings["matches"][0]["players"]
    assert [(player["bot"], player["finished_for"]) for player in players] == [
        (None, None),
        ("hard", "Ben"),
        (None, "Cem"),
    ]
    assert column(standings, "matches") == {"Ada": 1, "Cem": 1}


async def test_two_entries_of_one_person_are_counted_afresh_as_one(table, connect, store):
    ada, oma = await table("Ada", "Oma", rules=ONE_ROUND)
    await ada.ok("configure", title="Sunday")
    await win(store, oma)
    await oma.close()
    await ada.sees(lambda view: not view["seats"][1]["connected"])
    await ada.ok("rematch", lobby=True)
    again = await connect()
    await again.ok("join", room=ada.room, name="Omi")
    await ada.ok("start")
    await again.sees(lambda view: view["status"] == "playing")
    await win(store, again)
    assert column(await ada.ok("standings"), "wins") == {"Oma": 1, "Omi": 1, "Ada": 0}

    await ada.ok("merge", person=again.view["me"], into=oma.view["me"])
    standings = await ada.ok("standings", period=str(date.today().year))
    assert column(standings, "longest_streak") == column(standings, "wins") == {"Oma": 2, "Ada": 0}
    assert column(standings, "against")["Ada"] == [{"person": oma.view["me"], "ahead": 0, "level": 0, "behind": 2}]
    newest = standings["matches"][0]["players"][1]
    assert (newest["name"], newest["person"]) == ("Omi", oma.view["me"])


async def test_a_result_survives_a_kill_and_counts_once_on_two_nodes(start_server, table, connect, redis):
    first, second = start_server(), start_server()
    ada, ben = await table("Ada", "Ben", server=first, rules=ONE_ROUND)
    watcher = await connect(second)
    await watcher.ok("watch", room=ada.room)
    await win(redis, ada)
    first.kill()
    for person in (ada, ben):
        await (await connect(second)).ok("resume", room=ada.room, token=person.token)
    standings = await watcher.ok("standings")
    assert column(standings, "wins") == {"Ada": 1, "Ben": 0} and len(standings["matches"]) == 1


@pytest.mark.parametrize("field", [fields.INDEX, fields.totals("")])
async def test_damaged_totals_stop_no_match_and_are_not_written_over(table, store, field):
    ada, ben = await table("Ada", "Ben", rules=ONE_ROUND)
    async with open_store(store.url) as rooms:
        base = await rooms.read(ada.room)
        room = replace(base.room, version=base.room.version + 1)
        assert await rooms.commit(rooms.prepare(base, room, Entry(()), now(), {field: b"\x01cut"}))
        await win(store, ada)
        assert await rooms.read_archive(ada.room, [field]) == [b"\x01cut"]
    assert await ben.refused("standings") == "unreadable_room"


async def test_a_match_whose_stored_log_is_damaged_can_be_won_and_ended(table, redis):
    ada, ben = await table("Ada", "Ben", rules=ONE_ROUND)
    (log,) = redis.client.keys(f"rummy:*:log:{ada.room}")
    for end in (lambda: win(redis, ada), lambda: ada.ok("end_match")):
        await ben.ok("chat", text="Oh")
        redis.client.lset(log, -1, redis.client.lindex(log, -1)[:20])
        await end()
        if ada.view["status"] == "match_over":
            await rematch(ada, ben)
    standings = await ada.ok("standings")
    assert column(standings, "wins") == {"Ada": 1, "Ben": 0} and not standings["matches"][-1]["has_record"]
    assert ada.view["status"] == "lobby"
