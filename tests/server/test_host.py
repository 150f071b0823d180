"""The host keeps their place, and has the means to keep order."""

import pytest

from tests.server.pure import PureRoom


@pytest.mark.parametrize("how", ["leave", "move_seat"])
def test_a_token_that_the_host_gave_up_has_ended(how):
    table = PureRoom("Ada", "Ben")
    reply = table.ask("Ada", how)
    if how == "move_seat":
        table.ask("tablet", "claim", room="", code=reply["code"])
    assert table.why_token_ended("Ada") == {"leave": "unknown", "move_seat": "moved"}[how]


def test_a_role_that_was_passed_on_stays_passed_on():
    table = PureRoom("Ada", "Ben", seats=3)
    assert table.refused("Ada", "pass_host", person=table.id("Pixel")) == "bad_seat"
    table.ask("Ada", "pass_host", person=table.id("Ben"))
    table.drops("Ada")
    table.returns("Ada")
    assert table.host == "Ben" and table.refused("Ada", "end_match") == "not_host"


def test_the_view_says_who_can_answer_and_when():
    table = PureRoom("Ada", "Ben", start=False)
    assert (table.view["in_charge"], table.view["shared_in"]) == ([table.id("Ada")], None)
    table.drops("Ada")
    table.wait(20)
    assert (table.view["in_charge"], table.view["shared_in"]) == ([], 100)
    table.wait(100)
    assert (table.view["in_charge"], table.view["shared_in"]) == ([table.id("Ben")], None)
    assert table.notices[-1] == ("shared_controls", "Ada")


def test_a_ghost_of_the_host_can_be_taken_out_of_the_lobby_and_still_come_back():
    table = PureRoom("Ada", seats=2, start=False)
    table.drops("Ada")
    table.wait(600)
    table.ask("fresh browser", "join", room="", name="Ada")
    table.wait(0)
    table.ask("fresh browser", "remove", seat=0)
    table.ask("fresh browser", "start")
    assert table.names == ["Pixel", "Ada 2"]
    table.returns("Ada")
    table.finish_round()
    table.next_round()
    assert table.names == ["Ada", "Ada 2"] and table.host == "Ada"


def test_controls_are_not_shared_while_the_host_waits_in_the_lobby():
    table = PureRoom("Ada", "Ben", start=False)
    table.asks("Cy", name="Cy")
    table.wait(3600)
    assert table.refused("Ben", "start") == "not_host"


def test_at_the_turn_limit_an_absent_player_gets_a_stand_in():
    table = PureRoom("Ada", "Ben")
    table.until_turn_of("Ben")
    table.ask("Ada", "configure", turn_limit=30)
    table.drops("Ben")
    assert table.view["countdown"] == {"kind": "stand_in", "seconds": 30, "seat": 1}
    table.wait(35)
    table.pass_turn()
    table.wait(3)
    assert table.on_turn == "Ada" and table.notices.count(("stand_in", "Ben")) == 1


def test_the_host_can_end_a_match():
    table = PureRoom("Ada", "Ben")
    table.ask("Ada", "stand_in", seat=1)
    table.ask("Ada", "end_match")
    assert table.room.status == "lobby" and table.notices[-1] == ("ended", "Ada")
    assert not table.room.played_together and not table.room.seats[1].stand_in
    assert table.refused("Ada", "end_match") == "wrong_status"
    table.ask("Ada", "start")
    assert table.room.match.number == 1


def until_refused(table, request):
    for _ in range(5000):
        if (refusal := table.tries(request)) is not None:
            return refusal.code, refusal.details["why"]
    pytest.fail("never refused")


def test_talk_crowds_out_neither_the_players_talk_nor_play_nor_controls():
    table = PureRoom("Ada", "Ben", seats=3, most_bytes=40_000)
    ask = table.asks("Wim", name="Wim")
    assert until_refused(table, lambda: table.ask("Wim", "chat", text="x" * 300)) == ("rate_limited", "chat_full")
    table.ask("Ben", "chat", text="Quiet!")
    assert until_refused(table, lambda: table.ask("Ben", "chat", text="x" * 300)) == ("rate_limited", "chat_full")
    until_refused(table, lambda: table.ask("Tom", "watch", room=""))
    table.ask("Ada", "admit", ask=ask)
    table.ask("Ada", "configure", hints=False)
    table.ask("Ada", "remove", person=table.id("Wim"))
    table.pass_turn()
    assert table.room.match.round.turns == 1 and table.names == ["Ada", "Ben", "Pixel"]


def test_a_match_that_has_grown_too_long_can_be_ended_by_a_host_who_comes_back():
    table = PureRoom("Ada", "Ben", most_bytes=10_000)

    def dither():
        table.act("draw", **{"from": "discard"})
        table.act("undo")

    assert until_refused(table, dither) == ("rate_limited", "match_too_long")
    table.drops("Ada")
    table.returns("Ben")
    table.returns("Ada")
    table.ask("Ada", "end_match")
    table.ask("Ada", "start")
    table.pass_turn()
    assert table.room.match.round.turns == 1


def test_a_lobby_never_fills_up():
    table = PureRoom("Ada", start=False, most_bytes=10_000)
    for _ in range(500):
        table.ask("Wim", "watch", room="")
    assert table.room.log_bytes < 1000
