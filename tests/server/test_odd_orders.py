"""Things that each work alone, done in an order that nobody planned for."""

import asyncio

from rummy_server.store import formats
from tests.server.pure import PureRoom

PHONE = "a phone's secret!"


def named(*names, start=False, **options):
    table = PureRoom(*names, start=False, **options)
    table.ask(names[0], "configure", title="Sunday")
    if start:
        table.ask(names[0], "start")
    return table


def test_a_member_who_is_readmitted_is_who_they_were():
    table = named("Ada")
    ben = table.ask("Ben", "join", room="", name="Ben", device=PHONE)["person"]
    table.ask("Ada", "remove", person=ben)
    table.ask("Ada", "readmit", person=ben)
    assert table.view["others"] == [] and table.why_token_ended("Ben") == "unknown"
    assert table.ask("again", "join", room="", name="Ben", device=PHONE)["person"] == ben


def test_whoever_left_and_is_admitted_from_the_same_browser_is_who_they_were():
    table = PureRoom("Ada", seats=2, start=False)
    ben = table.ask("Ben", "join", room="", name="Ben", device=PHONE)["person"]
    table.ask("Ada", "start")
    table.ask("Ben", "leave")
    table.ask("Ada", "admit", ask=table.asks("again", name="Benny", device=PHONE))
    table.finish_round()
    table.next_round()
    seat = table.room.seats[1]
    assert (seat.id, seat.name, seat.connection, table.room.others) == (ben, "Benny", "again", ())
    assert table.returns("again")["seat"] == 1


def test_the_role_goes_to_a_member_who_sits_out_rather_than_to_nobody():
    table = PureRoom("Ada", "Ben", start=False)
    table.ask("Ben", "sit_out")
    table.ask("Ada", "start")
    table.ask("Ada", "leave")
    table.ask("Ben", "end_match")
    assert table.view["host_person"] == table.id("Ben")


def test_an_idle_host_without_a_seat_holds_up_no_rematch():
    table = PureRoom("Ada", "Ben", rules={"match_rounds": 1}, start=False)
    table.ask("Ada", "sit_out")
    table.ask("Ada", "start")
    table.finish_round()
    table.wait(120)
    table.ask("Ben", "rematch")
    assert table.room.matches == 2


def test_bots_alone_are_not_dealt_a_match_that_would_never_move():
    table = PureRoom("Ada", start=False)
    table.ask("Ada", "sit_out")
    assert table.refused("Ada", "start") == "too_few_players"


def test_a_closed_room_lets_a_members_browser_watch_but_not_that_of_someone_who_left():
    table = PureRoom("Ada", start=False)
    table.ask("Ben", "join", room="", name="Ben", device=PHONE)
    table.ask("Ada", "configure", closed=True)
    table.ask("tab", "watch", room="", device=PHONE)
    table.ask("Ben", "leave")
    assert table.refused("later", "watch", room="", device=PHONE) == "room_closed"


def test_a_watch_that_crosses_with_being_admitted_costs_neither_name_nor_seat():
    table = PureRoom("Ada")
    table.ask("Ada", "admit", ask=table.asks("Ben", name="Ben"))
    assert table.refused("Ben", "watch", room="") == "already_in_room"


def test_a_request_for_a_seat_ends_when_the_asker_finds_their_token():
    table = PureRoom("Ada", "Ben")
    table.drops("Ben")
    table.asks("tablet", name="Ben")
    table.ask("tablet", "resume", room="", token=table.tokens["Ben"])
    assert table.view["asks"] == table.view["others"] == []


def test_a_second_request_for_a_seat_from_one_browser_replaces_the_first():
    table = PureRoom("Ada")
    table.asks("lost line", name="Ben", device=PHONE)
    table.drops("lost line")
    ask = table.asks("new line", name="Ben", device=PHONE)
    assert [each["ask"] for each in table.view["asks"]] == [ask]
    assert [each["name"] for each in table.view["others"]] == ["Ben"]


async def test_a_request_that_waits_behind_its_senders_removal_is_refused(table, connect, redis):
    ada, ben = await table("Ada", "Ben", start=False)
    bystander = await connect()
    redis.client.client_pause(2000, all=False)
    requests = []
    for request in (ada.request("remove", seat=1), ben.request("chat", text="Boo")):
        requests.append(asyncio.create_task(request))
        for _ in range(2):  # by when the server has read it
            await bystander.request("ping")
    redis.client.client_unpause()
    removal, chat = await asyncio.gather(*requests, return_exceptions=True)
    assert removal["type"] == "ok" and (isinstance(chat, Exception) or chat["code"] == "not_seated")
    assert (await ada.ok("history", only="chat"))["events"] == []


def test_someone_who_says_that_they_are_one_absent_member_does_not_become_another():
    table = PureRoom("Ada", "Ben", "Cy")
    cy = table.id("Cy")
    table.drops("Ben", "Cy")
    table.ask("Ada", "admit", ask=table.asks("tablet", person=table.id("Ben")), seat=2)
    assert table.room.person_at("tablet").id not in (cy, table.id("Ben"))


def test_a_number_too_large_to_store_is_not_stored():
    table = PureRoom("Ada")
    table.asks("Ben", person=10**30)
    assert formats.unpack_room(formats.pack(bytes(16), table.room)) == table.room


def test_an_entry_that_had_left_is_joined_under_a_name_of_its_own():
    table = PureRoom("Ada", "Ben", "Cy", start=False)
    ben = table.id("Ben")
    table.ask("Ben", "leave")
    table.ask("namesake", "join", room="", name="Ben")
    table.ask("Ada", "merge", person=table.id("Cy"), into=ben)
    assert table.names == ["Ada", "Ben", "Ben 2"]


def test_shared_controls_do_not_announce_that_someone_without_a_seat_gave_one_up():
    table = named("Ada", "Ben", "Cy")
    table.ask("Cy", "sit_out")
    table.drops("Ada")
    assert table.refused("Ben", "remove", person=table.id("Cy")) == "not_host"


def test_the_face_of_someone_who_has_left_is_free():
    table = PureRoom("Ada", start=False, face=1)
    table.ask("Ben", "join", room="", name="Ben", face=2, device=PHONE)
    table.ask("Ben", "leave")
    table.ask("Ada", "set_face", face=2)
    table.ask("again", "join", room="", name="Ben", device=PHONE)
    assert table.room.seats[1].face not in (2, None)
