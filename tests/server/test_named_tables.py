"""A table with a name: its members, its seats from week to week, and play over days."""

import pytest

from rummy_server.room import deadlines
from tests.server.pure import PureRoom

DAY = 24 * 3600


def named(*names, **settings):
    table = PureRoom(*names, rules={"match_rounds": 1}, start=False)
    table.ask(names[0], "configure", title=" Sonntagsrommé ", **settings)
    return table


def after_an_evening(*names):
    table = named(*names)
    table.ask(names[0], "start")
    table.finish_round()
    table.drops(*names)
    return table


def test_a_name_keeps_a_table_once_two_have_finished_a_match():
    table = named("Oma", "Ben")
    assert (table.view["title"], table.view["kept_days"]) == ("Sonntagsrommé", 30)
    assert table.refused("Oma", "configure", title="x" * 41) == "bad_name"
    table.ask("Oma", "start")
    table.finish_round()
    assert table.view["kept_days"] == 400
    table.ask("Oma", "configure", title="")
    assert (table.view["title"], table.view["kept_days"]) == (None, 30)


def test_a_week_later_the_seats_go_to_those_who_are_there_and_any_of_them_can_start():
    table = after_an_evening("Oma", "Ben", "Cy")
    table.wait(7 * DAY)
    assert table.returns("Ben")["name"] == "Ben" and table.room.status == "lobby"
    table.ask("Di", "join", room="", name="Di")
    assert table.names == ["Di", "Ben", "Cy"]
    table.ask("Ben", "start", fill=False)
    assert table.names == ["Di", "Ben"] and table.host == "Oma" and not table.room.shared_controls
    assert table.returns("Cy")["seat"] is None
    table.finish_round()
    table.ask("Ben", "rematch")
    assert table.names == ["Di", "Ben", "Cy"] and table.room.status == "playing"


@pytest.mark.parametrize("found_gone", [False, True])
def test_the_next_evening_begins_in_the_lobby_although_the_server_was_stopped_under_open_pages(found_gone):
    table = named("Oma", "Ben")
    table.ask("Oma", "start")
    table.finish_match()
    table.wait(2 * 3600)
    table.ask("tablet", "resume", room="", token=table.tokens["Ben"])
    assert table.room.status == "match_over", "Oma is still there"
    table.now += DAY * 1000
    if found_gone:
        table.drops("Oma", "tablet")
    table.ask("phone", "resume", room="", token=table.tokens["Ben"])
    assert table.room.status == "lobby"


def test_a_wish_for_a_rematch_ends_with_its_match_for_someone_without_a_seat_too():
    table = named("Oma", "Ben", "Cy")
    table.ask("Cy", "sit_out")
    table.ask("Oma", "start")
    table.finish_match()
    table.ask("Cy", "rematch")
    assert table.view["host_awaited"] == "rematch"
    table.ask("Oma", "rematch")
    table.finish_match()
    assert table.view["host_awaited"] is None


@pytest.mark.parametrize(("who", "lobby"), [("Ben", False), ("Oma", True)])
def test_a_stand_in_ends_with_ones_wish_for_a_rematch_and_in_the_lobby(who, lobby):
    table = named("Oma", "Ben")
    table.ask("Oma", "start")
    table.ask("Oma", "stand_in", person=table.id("Ben"))
    table.finish_match()
    table.ask(who, "rematch", lobby=lobby)
    table.ask("Oma", "start" if lobby else "rematch")
    assert not table.room.seats[1].stand_in


def test_someone_who_comes_straight_after_a_match_is_in_the_rematch_but_not_in_its_result():
    table = after_an_evening("Oma", "Ben")
    table.returns("Ben")
    assert table.ask("Di", "join", room="", name="Di")["seat"] is None
    assert [player["name"] for player in table.view["players"]] == ["Oma", "Ben"]
    table.ask("Ben", "rematch")
    assert table.names == ["Oma", "Ben", "Di"]


def test_there_may_be_twenty_members_of_whom_six_sit():
    table = named("Oma")
    seats = [table.ask(f"n{number}", "join", room="", name=f"n{number}")["seat"] for number in range(19)]
    assert seats == [1, 2, 3, 4, 5] + [None] * 14
    assert table.refused("late", "join", room="", name="Late") == "room_full"
    table.ask("n0", "sit_out")
    assert table.names[1] == "n5" and len({member.face for member in table.room.members}) == 20


def test_leaving_a_named_table_costs_only_the_seat():
    table = named("Oma", "Ben")
    table.ask("Oma", "leave")
    assert table.names == [None, "Ben"]
    assert table.returns("Oma")["seat"] == 0 and table.host == "Oma"


def test_two_entries_of_one_person_are_joined():
    table = named("Oma", "Ben")
    ben = table.id("Ben")
    table.ask("Oma", "configure", seats=3)
    double = table.ask("new phone", "join", room="", name="Ben")["person"]
    assert table.refused("Oma", "merge", person=double, into=ben) == "seat_taken"
    table.drops("Ben")
    table.ask("Oma", "merge", person=double, into=ben)
    assert table.names == ["Oma", "Ben", None] and table.room.seats[1].connection == "new phone"
    assert table.returns("Ben")["person"] == table.returns("new phone")["person"] == ben


def slow(**settings):
    table = PureRoom("Oma", "Ben", seats=3, rules={"match_points": 1000}, start=False)
    table.ask("Oma", "configure", title="Post", slow=True, **settings)
    table.drops("Ben")
    table.ask("Oma", "start")
    return table


def test_over_days_the_absent_keep_their_seats_and_turns_and_bots_move_alone():
    table = slow()
    table.drops("Oma")
    table.wait(60)
    for _ in range(4):
        who = table.on_turn
        table.wait(DAY)
        assert table.on_turn == who != "Pixel"
        table.returns(who)
        table.pass_turn()
        table.drops(who)
        table.wait(60)
    assert table.names == ["Oma", "Ben", "Pixel"] and not any(event.stand_in for event in table.events)
    assert not table.room.shared_controls


def test_over_days_the_next_round_waits_for_nobody():
    table = slow()
    table.returns("Ben")
    table.finish_round()
    table.drops("Oma", "Ben")
    table.wait(10)
    assert table.room.match.number == 2


def test_a_limit_in_days_has_a_bot_finish_that_turn_only():
    table = slow(turn_days=2, turn_limit=30)
    table.drops("Oma")
    table.wait(60)
    who = table.on_turn
    table.wait(2 * DAY - 61)
    assert table.on_turn == who
    table.wait(120)
    assert table.on_turn != who and table.notices[-1] == ("timed_out", who)
    assert not any(seat.stand_in for seat in table.room.seats)


def test_over_days_bots_do_not_play_on_by_themselves_for_ever():
    table = slow()
    for seat in (0, 1):
        table.ask("Oma", "stand_in", seat=seat)
    table.drops("Oma")
    assert deadlines.next_deadline(table.room) is None
