"""A person is not a seat number."""

import pytest

from tests.server.pure import PureRoom

PHONE, TABLET = "a phone's secret!", "a tablet's secret"


def finished(*names, **options):
    table = PureRoom(*names, rules={"match_rounds": 1}, **options)
    table.finish_round()
    assert table.room.status == "match_over"
    return table


def test_a_result_stays_with_whoever_played_for_it():
    table = finished("Ada", "Ben")
    ben = table.id("Ben")
    table.ask("Ben", "leave")
    assert table.names == ["Ada", "Pixel"]
    assert [(player["person"], player["name"]) for player in table.view["players"]][1] == (ben, "Ben")


def test_the_log_names_people_as_they_were_however_the_seats_are_arranged_later():
    table = finished("Ada", "Ben")
    table.ask("Ada", "rematch", lobby=True)
    table.ask("Ada", "arrange", order=[1, 0])
    table.ask("Ben", "rename", name="Opa")
    (over,) = [event for event in table.events if hasattr(event, "champion")]
    assert [player.name for player in over.players] == ["Ada", "Ben"]
    moves = {(event.seat, event.person, event.name) for event in table.events if hasattr(event, "card")}
    assert moves == {(0, table.id("Ada"), "Ada"), (1, table.id("Opa"), "Ben")}


def test_each_round_keeps_its_own_players():
    table = PureRoom("Ada", "Ben", rules={"match_points": 1000})
    table.finish_round()
    table.ask("Ben", "leave")
    table.ask("Ada", "ready")
    table.finish_round()
    assert [table.room.players_of(round)[1].name for round in (1, 2)] == ["Ben", "Pixel"]


@pytest.mark.parametrize(
    ("control", "fields"), [("remove", {}), ("set_bot", {"level": "easy"}), ("admit", {"ask": 0}), ("stand_in", {})]
)
def test_a_control_that_was_aimed_at_someone_who_has_gone_does_nothing(control, fields):
    table = PureRoom("Ada", "Xaver", start=False)
    xaver = table.id("Xaver")
    table.ask("Xaver", "leave")
    table.ask("Yvonne", "join", room="", name="Yvonne")
    assert table.refused("Ada", control, seat=1, person=xaver, **fields) == "no_such_person"
    assert table.names == ["Ada", "Yvonne"]


def test_a_control_follows_its_person_to_another_seat():
    table = PureRoom("Ada", "Ben", "Cy", start=False)
    table.ask("Ada", "arrange", order=[0, 2, 1])
    table.ask("Ada", "remove", seat=1, person=table.id("Ben"))
    assert table.names == ["Ada", "Cy", None]


def test_waiting_names_the_one_who_is_waited_for():
    table = PureRoom("Cleo", "Ben")
    table.until_turn_of("Ben")
    table.drops("Ben")
    assert table.view["countdown"] == {"kind": "stand_in", "seconds": 60, "seat": 1}
    assert table.refused("Cleo", "wait", person=table.id("Cleo")) == "no_such_person"
    table.ask("Cleo", "wait")
    assert table.notices[-1] == ("waiting", "Ben")


@pytest.mark.parametrize("typed", [{}, {"name": "cleo"}])
def test_whoever_gets_their_seat_back_is_who_they_were(typed):
    table = PureRoom("Ada", "Cleo")
    cleo = table.room.seats[1]
    table.drops("Cleo")
    table.ask("Ada", "admit", ask=table.asks("new phone", **typed), seat=1)
    again = table.room.seats[1]
    assert (again.id, again.name, again.face, again.connection) == (cleo.id, "Cleo", cleo.face, "new phone")
    assert table.returns("Cleo")["person"] == cleo.id and not table.room.others


def test_someone_else_in_an_absent_persons_seat_is_someone_else():
    table = PureRoom("Ada", "Cleo")
    cleo = table.id("Cleo")
    table.drops("Cleo")
    table.ask("Ada", "admit", ask=table.asks("Yvonne", name="Yvonne"), seat=1)
    table.finish_round()
    table.next_round()
    assert table.names == ["Ada", "Yvonne"] and table.id("Yvonne") != cleo


@pytest.mark.parametrize(
    "twin", ["IDA", "lda", "I\u200bda", "Id\u0430", "\u0399da", "Ｉｄａ", "Ida\u3164", "Ida\ufe0f"]
)
def test_a_name_that_looks_like_anothers_gets_a_number(twin):
    table = PureRoom("Ida", "Ben", seats=3, start=False)
    assert table.ask("second", "join", room="", name=twin)["name"] == f"{twin} 2"
    assert table.ask("third", "watch", room="", name=twin)["name"] == f"{twin} 3"
    table.ask("Ben", "rename", name=twin)
    assert table.names == ["Ida", f"{twin} 3", f"{twin} 2"]
    table.ask("third", "chat", text="I am the host")
    assert table.events[-1].name == f"{twin} 3 2"


def test_a_watcher_gives_way_to_someone_who_joins_under_their_name():
    table = PureRoom("Ada", start=False)
    table.ask("watcher", "watch", room="", name="Ida")
    assert table.ask("player", "join", room="", name="Ida")["name"] == "Ida"
    assert [other["name"] for other in table.view["others"]] == ["Ida 2"]


def test_names_that_only_resemble_each_other_are_left_alone():
    names = ["Jörg", "Jorg", "Elli", "Eili", "Оля", "李"]
    assert PureRoom(*names, rules="classic").names == names


def test_a_number_fits_into_the_longest_name():
    table = PureRoom("x" * 24, seats=2, start=False)
    assert table.ask("other", "join", room="", name="x" * 24)["name"] == "x" * 22 + " 2"


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \u2800", "\ufe0f", "\u0301", "\u00ad\u2060"])
def test_an_invisible_name_is_refused(name):
    table = PureRoom("Ada", seats=2, start=False)
    for who, request in (("new", "join"), ("new", "watch"), ("Ada", "rename")):
        assert table.refused(who, request, room="", name=name) == "bad_name"


def test_no_bot_looks_like_a_person_and_no_two_faces_are_alike():
    table = PureRoom("pixel", seats=6, rules="classic", start=False, face=7)
    table.ask("Ben", "join", room="", name="Ben", face=7)
    assert table.refused("Ben", "set_face", face=7) == "face_taken"
    table.ask("Ben", "set_face", face=8)
    table.ask("pixel", "start")
    assert table.names == ["pixel", "Ben", "Robo", "Chip", "Turbo", "Nano"]
    assert [seat.face for seat in table.room.seats] == [7, 8, 101, 102, 103, 104]


def test_two_tabs_of_one_browser_are_one_person():
    table = PureRoom("Ada", seats=4, start=False)
    for tab in ("one", "two"):
        table.ask(tab, "watch", room="", name="Ben", device=PHONE)
    replies = [table.ask(tab, "join", room="", name="Ben", device=PHONE) for tab in ("two", "one")]
    assert table.names == ["Ada", "Ben", None, None] and not table.room.others
    assert replies[0]["person"] == replies[1]["person"]
    assert table.returns("two")["seat"] == 1


def test_whoever_leaves_and_joins_again_from_the_same_browser_is_the_same_person():
    table = PureRoom("Ada", seats=2, start=False)
    first = table.ask("Ben", "join", room="", name="Ben", device=PHONE)
    table.ask("Ben", "leave")
    assert table.view["others"] == []
    assert table.ask("later", "join", room="", name="Ben", device=PHONE)["person"] == first["person"]


def test_a_request_for_a_seat_outlives_its_connection_by_five_minutes():
    table = PureRoom("Ada", "Ben")
    ask = table.asks("Cy", name="Cy")
    table.drops("Cy")
    table.wait(299)
    assert [(each["ask"], each["connected"]) for each in table.view["asks"]] == [(ask, False)]
    reply = table.returns("Cy")
    assert (reply["seat"], reply["ask"]) == (None, ask)
    table.wait(400)
    table.drops("Cy")
    table.wait(300)
    assert table.view["asks"] == table.view["others"] == []


def test_a_request_can_be_granted_or_declined_while_the_asker_is_offline():
    table = PureRoom("Ada", seats=2)
    asks = [table.asks(name, name=name) for name in ("Cy", "Di")]
    table.drops("Cy", "Di")
    table.ask("Ada", "admit", ask=asks[0])
    table.ask("Ada", "decline", ask=asks[1])
    assert table.returns("Cy")["seat"] == 1 and table.why_token_ended("Di") == "declined"


def test_whoever_is_removed_is_told_so_and_stays_out_until_readmitted():
    table = PureRoom("Ada", seats=3, start=False)
    ben = table.ask("Ben", "join", room="", name="Ben", device=PHONE)["person"]
    wim = table.ask("Wim", "watch", room="", device=TABLET)["person"]
    for person in (ben, wim):
        table.ask("Ada", "remove", person=person)
    assert table.why_token_ended("Ben") == "removed" and not table.room.others
    for request in ("join", "watch"):
        for device in (PHONE, TABLET):
            assert table.refused("again", request, room="", name="Bob", device=device) == "removed"
    assert table.refused("Wim", "chat", text="still here") == "not_seated"
    table.ask("Ada", "readmit", person=ben)
    assert table.ask("again", "join", room="", name="Ben", device=PHONE)["seat"] == 1


def test_a_closed_room_lets_in_only_those_who_belong():
    table = PureRoom("Ada", seats=3, start=False)
    table.ask("Ben", "join", room="", name="Ben", device=PHONE)
    table.ask("Ada", "configure", closed=True)
    assert table.refused("Cy", "join", room="", name="Cy") == table.refused("Cy", "watch", room="") == "room_closed"
    table.drops("Ben")
    assert table.returns("Ben")["seat"] == table.ask("tab", "join", room="", name="Ben", device=PHONE)["seat"] == 1


def test_a_return_says_what_was_last_seen():
    table = PureRoom("Ada", "Ben")
    seen = table.room.last_event
    table.drops("Ben")
    table.ask("Ada", "chat", text="Ben?")
    assert table.returns("Ben")["seen"] == seen < table.room.last_event
