"""A table never hangs, and nobody is hurried without cause."""

from rummy_server.room import deadlines
from tests.server.pure import PureRoom


def ben_drops_on_his_turn(**options):
    table = PureRoom("Ada", "Ben", **options)
    table.until_turn_of("Ben")
    table.drops("Ben")
    return table


def test_a_bot_stands_in_after_a_minute_and_until_the_player_returns():
    table = ben_drops_on_his_turn()
    table.wait(59)
    assert table.on_turn == "Ben" and not table.room.seats[1].stand_in
    table.wait(4)
    assert table.on_turn == "Ada"
    assert all(event.stand_in for event in table.entries[-1].events)

    table.pass_turn()
    table.wait(3)
    assert table.on_turn == "Ada", "the second turn is not waited for again"
    table.returns("Ben")
    table.pass_turn()
    table.wait(600)
    assert table.on_turn == "Ben"
    assert table.notices[-3:] == [("stand_in", "Ben"), ("back", "Ben"), ("shared_controls", "Ada")]


def test_the_minute_begins_with_the_turn_and_chat_does_not_restart_it():
    table = PureRoom("Ada", "Ben")
    table.until_turn_of("Ada")
    table.drops("Ben")
    table.wait(100)
    table.pass_turn()
    table.wait(59)
    table.ask("Ada", "chat", text="Ben?")
    assert not table.room.seats[1].stand_in
    table.wait(1)
    assert table.room.seats[1].stand_in


def test_the_others_may_wait_five_minutes_more():
    table = ben_drops_on_his_turn()
    table.wait(50)
    table.ask("Ada", "wait")
    table.wait(299)
    assert not table.room.seats[1].stand_in
    table.wait(1)
    assert table.room.seats[1].stand_in
    assert table.refused("Ada", "wait") == "wrong_status"


def test_a_deadline_missed_by_an_outage_starts_again():
    table = ben_drops_on_his_turn()
    table.now += 66_000
    table.tick()
    table.wait(59)
    assert not table.room.seats[1].stand_in
    table.wait(1)
    assert table.room.seats[1].stand_in


def test_a_stand_in_leaves_the_memory_of_the_last_act():
    table = PureRoom("Ada", "Ben")
    table.until_turn_of("Ben")
    drawing = {"step": table.room.step, "action": {"type": "draw", "from": "stock"}}
    table.ask("Ben", "act", **drawing)
    table.drops("Ben")
    table.wait(70)
    table.returns("Ben")
    before = table.room
    assert table.ask("Ben", "act", **drawing) is None and table.room is before


def test_a_room_with_no_person_connected_pauses_even_with_a_watcher():
    table = PureRoom("Ada", seats=4)
    table.ask("Wim", "watch", room="")
    table.drops("Ada")
    assert deadlines.next_deadline(table.room) is None
    table.returns("Ada")
    table.wait(20)
    assert table.on_turn == "Ada"


def test_bots_keep_the_rooms_pace():
    table = PureRoom("Ada", "Ben", seats=3)
    table.wait(10)
    delays = {}
    for pace in ("slow", "normal", "fast"):
        table.ask("Ada", "configure", pace=pace)
        while not table.room.bot_on_turn:
            table.pass_turn()
        delays[pace] = deadlines.next_deadline(table.room) - table.now
        table.wait(10)
    assert delays == {"slow": 1800, "normal": 1000, "fast": 400}


def test_at_the_turn_limit_a_bot_finishes_that_turn_only():
    table = PureRoom("Ada", "Ben")
    table.until_turn_of("Ben")
    table.ask("Ada", "configure", turn_limit=30)
    table.wait(20)
    table.act("draw", **{"from": "stock"})
    table.wait(12)
    assert table.on_turn == "Ada" and table.notices[-1] == ("timed_out", "Ben")
    table.pass_turn()
    table.wait(29)
    assert table.on_turn == "Ben"


def test_the_next_round_comes_a_minute_after_the_first_is_ready():
    table = PureRoom("Ada", "Ben", rules={"match_points": 1000})
    table.finish_round()
    table.wait(600)
    table.ask("Ben", "ready")
    table.wait(59)
    assert table.room.status == "round_over"
    table.wait(1)
    assert table.room.match.number == 2


def test_nobody_waits_to_deal_for_someone_who_has_gone():
    table = PureRoom("Ada", "Ben", rules={"match_points": 1000})
    table.finish_round()
    table.ask("Ada", "ready")
    table.drops("Ben")
    assert table.room.status == "playing"


def test_an_absent_host_keeps_the_role_but_shares_the_controls_after_two_minutes():
    table = PureRoom("Ada", "Ben", start=False)
    table.drops("Ada")
    table.wait(119)
    assert table.refused("Ben", "configure", hints=False) == "not_host"
    table.wait(1)
    table.ask("Ben", "configure", hints=False)
    table.returns("Ada")
    assert table.host == "Ada" and table.refused("Ben", "start") == "not_host"


def test_a_host_who_holds_up_the_table_can_be_stood_in_for():
    table = PureRoom("Ada", "Ben")
    table.until_turn_of("Ben")
    table.wait(599)
    assert not table.room.shared_controls
    table.pass_turn()
    table.wait(120)
    assert table.refused("Ben", "remove", seat=0) == "bad_seat"
    table.ask("Ben", "stand_in", seat=0)
    table.wait(5)
    assert table.on_turn == "Ben"
    table.ask("Ada", "back")
    assert not table.room.shared_controls and not table.room.seats[0].stand_in


def test_a_host_who_lets_another_hold_up_the_table_shares_the_controls_after_ten_minutes():
    table = PureRoom("Ada", "Ben", "Cy")
    table.until_turn_of("Ben")
    table.wait(600)
    table.ask("Cy", "stand_in", seat=1)
    table.wait(5)
    assert table.on_turn == "Cy"


def test_the_hosts_time_away_counts_while_the_room_is_paused():
    table = PureRoom("Ada", "Ben", start=False)
    table.drops("Ada")
    table.drops("Ben")
    table.wait(3600)
    table.returns("Ben")
    table.wait(0)
    assert table.room.shared_controls


def test_a_lobby_is_kept_for_fourteen_days_and_a_game_for_thirty():
    table = PureRoom("Ada", start=False)
    assert deadlines.kept_for(table.room) == 14 * 86_400_000
    table.ask("Ada", "start")
    assert deadlines.kept_for(table.room) == 30 * 86_400_000
