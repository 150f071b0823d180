"""Seats and the host's controls."""

import pytest

from rummy_engine.core.shuffle import hash_of
from rummy_engine.match import LONGEST_TURN
from rummy_engine.parts.actions import Discard, Draw, Undo
from rummy_server.room import changes
from tests.server.pure import PureRoom


def asks(table, name):
    table.ask(name, "watch", room="")
    return table.ask(name, "ask_seat", name=name)["ask"]


def test_start_fills_empty_seats_with_bots_or_drops_them():
    table = PureRoom("Ada", "Ben", seats=5, bots="easy", start=False)
    table.ask("Ada", "set_bot", seat=3, level="expert")
    table.ask("Ada", "start")
    assert [seat.bot for seat in table.room.seats] == [None, None, "easy", "expert", "easy"]
    assert len(set(table.names)) == 5

    table = PureRoom("Ada", seats=5, start=False)
    assert table.refused("Ada", "start", fill=False) == "too_few_players"
    table.ask("Ben", "join", room="", name="Ben")
    table.ask("Ada", "start", fill=False)
    assert table.names == ["Ada", "Ben"]


def test_fewer_seats_cost_empty_ones_first_then_bots_and_never_people():
    table = PureRoom("Ada", "Ben", "Cy", seats=6, start=False)
    table.ask("Ada", "set_bot", seat=5, level="easy")
    table.ask("Ada", "arrange", order=[3, 5, 2, 1, 4, 0])
    table.ask("Ada", "configure", seats=4)
    assert table.names == ["Pixel", "Cy", "Ben", "Ada"] and table.view["host"] == 3
    assert table.refused("Ada", "configure", seats=2) == "seat_taken"
    assert table.refused("Ada", "arrange", order=[0, 0, 1, 2]) == "bad_seat"


def test_rules_and_seats_must_be_playable_together():
    table = PureRoom("Ada", seats=3, rules={"decks": 1}, start=False)
    assert table.refused("Ada", "configure", seats=4) == "bad_rules"
    table.ask("Ada", "configure", seats=6, rules="classic")
    assert table.refused("Ada", "configure", rules={"decks": 1}) == "bad_rules"
    table.ask("Ada", "start")
    assert table.refused("Ada", "configure", rules="romme") == "wrong_status"


@pytest.mark.parametrize(
    ("request_type", "fields"),
    [
        ("start", {}),
        ("configure", {"hints": False}),
        ("set_bot", {"seat": 2, "level": "easy"}),
        ("arrange", {"order": [2, 1, 0]}),
        ("remove", {"seat": 0}),
        ("stand_in", {"seat": 0}),
        ("admit", {"ask": 1}),
        ("decline", {"ask": 1}),
        ("end_match", {}),
        ("readmit", {"person": 1}),
        ("pass_host", {"person": 2}),
        ("merge", {"person": 1, "into": 2}),
        ("delete_room", {}),
    ],
)
def test_only_the_host_has_the_controls(request_type, fields):
    table = PureRoom("Ada", "Ben", seats=3, start=False)
    table.ask("Wim", "watch", room="")
    assert table.refused("Ben", request_type, **fields) == table.refused("Wim", request_type, **fields) == "not_host"


def test_whoever_leaves_hands_the_seat_to_a_bot_and_the_role_to_someone_present():
    table = PureRoom("Ada", "Ben", "Cy")
    hand = table.room.match.round.hands[0]
    table.drops("Ben")
    table.ask("Ada", "leave")
    assert table.room.seats[0].bot == "hard" and table.room.match.round.hands[0] == hand
    assert table.host == "Cy"
    assert table.refused("Ada", "resume", room="", token=table.tokens["Ada"]) == "bad_token"


def test_an_abandoned_lobby_goes_to_the_next_who_joins():
    table = PureRoom("Ada", start=False)
    table.ask("Ada", "leave")
    table.ask("Ben", "join", room="", name="Ben")
    assert table.host == "Ben" and table.names == ["Ben", None]
    table.ask("Ben", "start")
    assert table.room.status == "playing"


def test_a_player_can_change_their_name():
    table = PureRoom("Ada", "Ben")
    table.ask("Ben", "rename", name=" Opa ")
    assert table.names == ["Ada", "Opa"] and table.refused("Ben", "rename", name="") == "bad_name"


def test_a_join_that_is_tried_again_takes_no_second_seat():
    table = PureRoom("Ada", seats=4, start=False)
    replies = [table.ask("Ben", "join", room="", name="Ben") for _ in range(2)]
    assert table.names == ["Ada", "Ben", None, None] and replies[1]["seat"] == 1
    assert table.ask("Ben", "resume", room="", token=replies[1]["token"])["seat"] == 1


def test_a_latecomer_gets_a_new_seat_in_the_lobby_and_a_bots_in_play():
    table = PureRoom("Ada", "Ben", start=False)
    assert table.refused("Cy", "join", room="", name="Cy") == "room_full"
    table.ask("Ada", "admit", ask=asks(table, "Cy"))
    table.ask("Ada", "configure", seats=4)
    table.ask("Ada", "start")
    table.ask("Ada", "admit", ask=asks(table, "Di"))
    table.finish_round()
    table.next_round()
    assert table.names == ["Ada", "Ben", "Cy", "Di"] and not table.room.watchers
    ask = asks(table, "Ed")
    assert table.refused("Ada", "admit", ask=ask) == "room_full"
    table.ask("Ada", "decline", ask=ask)
    assert table.refused("Ada", "admit", ask=ask) == "no_such_ask"
    assert table.refused("Ed", "resume", room="", token=table.tokens["Ed"]) == "bad_token"


def test_a_lost_seat_is_given_back_but_an_occupied_one_is_not_given_away():
    table = PureRoom("Ada", "Ben")
    ask = asks(table, "Ben's new phone")
    assert table.refused("Ada", "admit", ask=ask, seat=1) == "seat_taken"
    table.drops("Ben")
    table.ask("Ada", "admit", ask=ask, seat=1)
    table.finish_round()
    table.next_round()
    assert table.returns("Ben's new phone")["seat"] == 1 and table.returns("Ben")["seat"] is None


def test_a_move_code_works_once_for_five_minutes_however_it_is_typed():
    table = PureRoom("Ada", start=False)
    late = table.ask("Ada", "move_seat")["code"]
    table.wait(301)
    assert table.refused("Tablet", "claim", room="", code=late) == "bad_code"
    code = table.ask("Ada", "move_seat")["code"]
    assert table.ask("Tablet", "claim", room="", code=f" {code[:4]}-{code[4:]} ".lower())["seat"] == 0
    assert table.refused("Other", "claim", room="", code=code) == "bad_code"
    assert table.refused("Ada", "resume", room="", token=table.tokens["Ada"]) == "bad_token"


def test_a_contribution_follows_its_person_and_never_stays_with_a_bot():
    table = PureRoom("Ada", "Ben", "Cy", start=False)
    shown = hash_of(table.room.next_secret)
    for name, digit in (("Ada", "A"), ("Ben", "b")):
        table.ask(name, "contribute", hash=shown, random=digit * 64)
    table.ask("Ada", "remove", seat=1)
    table.ask("Ada", "arrange", order=[2, 1, 0])
    table.ask("Ada", "start")
    assert hash_of(table.room.inputs.secret) == shown
    assert table.room.inputs.contributions == (None, None, "a" * 64)
    assert table.refused("Cy", "contribute", hash=shown, random="c" * 64) == "stale_hash"


def test_a_rematch_is_the_hosts_to_start_and_the_others_to_wish_for():
    table = PureRoom("Ada", "Ben", rules={"match_rounds": 1})
    assert table.refused("Ada", "rematch") == "wrong_status"
    table.finish_round()
    step = table.room.step
    table.ask("Ben", "rematch")
    assert table.room.status == "match_over" and table.room.seats[1].ready
    table.ask("Ada", "rematch", rules="classic")
    assert (table.room.matches, table.room.match.scores, table.room.step) == (2, (0, 0), step + 1)
    assert len(table.room.match.round.hand) == 10


def bot_plays(table, *plan):
    table.now += 5000
    table.room = changes.bot_plays(table.world, table.room.step, plan, table.room, table.now).room


def bot_on_turn():
    table = PureRoom("Ada", seats=2)
    table.until_turn_of("Pixel")
    return table


def test_a_bots_illegal_move_is_replaced_by_a_legal_one():
    table = bot_on_turn()
    bot_plays(table, Discard("AS"), Discard("2S"))
    assert table.room.match.round.phase == "play" and table.room.plan == ()


def test_a_bot_that_goes_round_in_circles_is_made_to_finish():
    table = bot_on_turn()
    for _ in range(LONGEST_TURN + 20):
        if table.on_turn == "Ada":
            break
        bot_plays(table, Undo() if table.room.match.round.taken else Draw("discard"))
    assert table.on_turn == "Ada"
