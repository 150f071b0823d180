"""The six rules of who may do what, each tried by those who would break it and by those who need it."""

import pytest

from rummy_server.room import changes, quota
from rummy_server.room.state import hashed
from tests.server.pure import PureRoom

DAY = 24 * 3600
TABLET = "a tablet's secret"


def family(*names, seats=3):
    """A named table whose people have finished a match and gone home."""
    table = PureRoom(*names, seats=max(seats, len(names)), rules={"match_rounds": 2, "match_points": None}, start=False)
    table.ask(names[0], "configure", title="Sunday")
    table.ask(names[0], "start")
    table.finish_match()
    table.drops(*names)
    table.wait(DAY)
    return table


def under_way(*present):
    """Oma, Ben and Cy belong to the table. Those present have begun a match, with bots in the other seats."""
    table = family("Oma", "Ben", "Cy")
    for name in present:
        table.returns(name)
    table.ask(present[0], "start")
    return table


def test_a_stranger_is_not_in_charge_of_a_table_whose_family_is_away():
    table = family("Oma", "Ben")
    table.ask("Eve", "join", room="", name="Eve")
    ask = table.asks("tab", name="Ben")
    table.wait(15 * DAY)
    assert table.view["in_charge"] == []
    for control in ("start", "admit", "remove", "delete_room", "end_match", "take_host", "configure"):
        assert table.refused("Eve", control, ask=ask, person=table.id("Ben"), hints=False) == "not_host"


@pytest.mark.parametrize(
    ("control", "fields"),
    [
        ("admit", {"same": True}),
        ("admit", {"seat": 2}),
        ("admit", {"seat": 2, "same": False}),
        ("remove", {"person": 3}),
        ("readmit", {"person": 3}),
        ("merge", {"person": 3, "into": 2}),
        ("invite", {"person": 3}),
        ("pass_host", {"person": 2}),
        ("configure", {"title": "Ben's"}),
        ("configure", {"title": ""}),
        ("configure", {"closed": True}),
        ("delete_room", {}),
    ],
)
def test_shared_controls_do_not_say_who_is_who(control, fields):
    table = under_way("Oma", "Ben", "Cy")
    table.drops("Oma", "Cy")
    table.wait(120)
    assert table.view["in_charge"] == [table.id("Ben")]
    assert table.refused("Ben", control, ask=table.asks("tab", name="Cy"), **fields) == "not_host"


def test_shared_controls_keep_play_going():
    table = family("Oma", "Ben", "Cy")
    table.returns("Ben"), table.returns("Cy")
    assert table.refused("Ben", "sit_out", person=table.id("Cy")) == "not_host"
    table.ask("Ben", "configure", rules="classic", pace="fast", title="Sunday", closed=False)
    table.ask("Ben", "start")
    table.wait(120)
    table.ask("Ben", "stand_in", person=table.id("Cy"))
    table.ask("Ben", "admit", ask=table.asks("Di", name="Di"))
    table.ask("Ben", "end_match")
    assert table.names == ["Di", "Ben", "Cy"] and table.host == "Oma"


def test_a_bots_seat_changes_hands_at_the_next_deal():
    table = PureRoom("Ada", "Ben", seats=3)
    table.ask("Ada", "admit", ask=table.asks("tab", name="Di"))
    assert table.hand("tab") == () and table.names == ["Ada", "Ben", "Pixel"]
    assert table.notices[-1] == ("next_deal", "Di") and table.view["others"][0]["next_seat"] == 2
    assert table.refused("Ada", "admit", ask=table.asks("Ed", name="Ed")) == "room_full"
    assert table.refused("Ada", "admit", ask=table.view["asks"][1]["ask"], seat=2) == "seat_taken"
    table.finish_round()
    table.next_round()
    assert table.names == ["Ada", "Ben", "Di"] and table.notices[-1] == ("admitted", "Di")
    assert table.hand("tab") == table.room.match.round.hands[2]
    assert table.room.players_of(1)[2].name == "Pixel"


def test_a_granted_request_stays_listed_until_the_deal_but_waits_for_nobody():
    table = PureRoom("Ada", "Ben", seats=3)
    ask = table.asks("Di", name="Di")
    for _ in range(2):
        table.ask("Ada", "admit", ask=ask)
    assert [(each["ask"], each["granted"]) for each in table.view["asks"]] == [(ask, True)]
    assert table.view["host_awaited"] is None and table.notices.count(("next_deal", "Di")) == 1
    table.ask("Ada", "decline", ask=ask)
    table.finish_round()
    table.next_round()
    assert table.names[2] == "Pixel"


def test_between_rounds_a_seat_changes_hands_at_once():
    table = PureRoom("Ada", "Ben", seats=3)
    table.finish_round()
    table.ask("Ada", "admit", ask=table.asks("Di", name="Di"))
    assert table.names == ["Ada", "Ben", "Di"]


def test_someone_who_plays_bots_alone_can_seat_one_friend_at_once():
    table = PureRoom("Ada", seats=4)
    table.ask("Ada", "admit", ask=table.asks("tab", name="Di"))
    assert table.hand("tab") == table.room.match.round.hands[1]
    table.ask("tab", "leave")
    table.ask("Ada", "admit", ask=table.asks("Ben", name="Ben"))
    assert table.hand("Ben") == (), "Ada has seen that hand"


def test_an_absent_players_seat_goes_at_the_next_deal_unless_they_are_back():
    for back in (False, True):
        table = PureRoom("Ada", "Cleo")
        table.drops("Cleo")
        table.ask("Ada", "admit", ask=table.asks("Yvonne", name="Yvonne"), seat=1)
        assert table.hand("Yvonne") == () and table.room.seats[1].stand_in
        if back:
            assert table.returns("Cleo")["seat"] == 1 and table.notices[-1] == ("sits_out", "Yvonne")
        table.finish_round()
        table.next_round()
        assert table.names == ["Ada", "Cleo" if back else "Yvonne"]
        assert table.returns("Cleo")["name"] == "Cleo"


def test_a_table_at_which_only_the_next_player_is_present_plays_on_to_their_deal():
    table = PureRoom("Ada", "Ben", seats=3)
    table.ask("Ada", "admit", ask=table.asks("Di", name="Di"))
    table.drops("Ada", "Ben")
    table.wait(3600)
    assert table.room.status == "round_over" and table.names[2] == "Di"


def let_in_as_ben(table, how):
    if how == "admit":
        table.ask("Ada", "admit", ask=table.asks("tablet", name="Ben", device=TABLET), same=True)
    else:
        code = table.ask("Ada", "invite", person=table.id("Ben"))["code"]
        table.ask("tablet", "claim", room="", code=code, device=TABLET)


@pytest.mark.parametrize("how", ["admit", "invite"])
def test_the_hosts_word_gives_no_hand_that_was_dealt_to_another_token(how):
    table = PureRoom("Ada", "Ben")
    table.until_turn_of("Ben")
    table.drops("Ben")
    let_in_as_ben(table, how)
    assert table.hand("tablet") == () and table.room.seats[1].stand_in
    for request in ("act", "hint", "back"):
        assert table.refused("tablet", request, step=table.room.step, action={"type": "undo"}) == "not_seated"
    table.drops("tablet")
    assert table.ask("tablet", "join", room="", name="Ben", device=TABLET)["seat"] is None
    assert table.ask("third", "claim", room="", code=table.ask("tablet", "move_seat")["code"])["seat"] is None

    assert table.returns("Ben")["seat"] == 1 and not table.room.seats[1].stand_in
    assert table.refused("third", "resume", room="", token=table.tokens["third"]) == "seat_taken"
    table.finish_round()
    table.returns("third")
    table.next_round()
    assert table.hand("third") == table.room.match.round.hands[1]
    table.ask("fourth", "claim", room="", code=table.ask("third", "move_seat")["code"])
    assert table.hand("fourth") == table.room.match.round.hands[1]


def test_whoever_was_let_in_during_a_round_is_waited_for_after_it():
    table = PureRoom("Ada", "Ben")
    table.drops("Ben")
    let_in_as_ben(table, "admit")
    table.finish_round()
    table.ask("Ada", "ready")
    table.ask("tablet", "ready")
    assert table.hand("tablet") == table.room.match.round.hands[1] and not table.room.seats[1].stand_in


@pytest.mark.parametrize("how", ["admit", "invite"])
def test_over_days_no_bot_plays_a_hand_because_another_browser_was_opened(how):
    table = PureRoom("Ada", "Ben")
    table.ask("Ada", "configure", slow=True)
    table.drops("Ben")
    let_in_as_ben(table, how)
    assert not table.room.seats[1].stand_in
    table.ask("tablet", "stand_in", person=table.id("Ben"))
    assert table.room.seats[1].stand_in


@pytest.mark.parametrize("how", ["admit", "invite"])
@pytest.mark.parametrize("then", ["nothing", "leave", "move_seat", "again and again"])
def test_the_hosts_word_ends_none_of_a_members_tokens(how, then):
    table = PureRoom("Ada", "Ben", start=False)
    for _ in range(20 if then == "again and again" else 1):
        table.drops("Ben", "tablet")
        let_in_as_ben(table, how)
    if then == "leave":
        table.ask("tablet", "leave")
    elif then == "move_seat":
        table.ask("third", "claim", room="", code=table.ask("tablet", "move_seat")["code"])
    assert table.returns("Ben")["seat"] == 1
    if then == "nothing":
        assert table.returns("tablet")["seat"] == 1, "the tablet of one evening still works after the phone of the next"


def test_a_members_own_move_code_ends_what_came_by_the_hosts_word():
    table = PureRoom("Ada", "Ben", start=False)
    let_in_as_ben(table, "invite")
    unused = table.ask("Ada", "invite", person=table.id("Ben"))["code"]
    table.returns("Ben")
    table.ask("new phone", "claim", room="", code=table.ask("Ben", "move_seat")["code"])
    assert table.why_token_ended("tablet") == "moved"
    assert table.refused("x", "claim", room="", code=unused) == "bad_code"


def test_an_invitation_works_once_for_a_week_and_makes_nobody_the_host():
    table = PureRoom("Ada", "Ben", start=False)
    ben = table.id("Ben")
    assert table.refused("Ada", "invite", person=table.id("Ada")) == "bad_seat"
    for days, works in ((8, False), (6, True)):
        code = table.ask("Ada", "invite", person=ben)["code"]
        table.wait(days * DAY)
        if works:
            assert table.ask("tablet", "claim", room="", code=code)["person"] == ben
        assert table.refused("late", "claim", room="", code=code) == "bad_code"
    code = table.ask("Ada", "invite", person=ben)["code"]
    table.ask("Ada", "pass_host", person=ben)
    assert table.refused("late", "claim", room="", code=code) == "bad_code"


def test_a_host_who_joins_a_player_to_an_entry_of_their_own_gets_neither_hand_nor_link():
    table = PureRoom("Ada", "Ben", "Fake", start=False)
    table.ask("Fake", "sit_out")
    table.ask("Ada", "start")
    code = table.ask("Fake", "move_seat")["code"]
    table.drops("Ben")
    table.ask("Ada", "merge", person=table.id("Ben"), into=table.id("Fake"))
    assert table.hand("Fake") == () and table.refused("x", "claim", room="", code=code) == "bad_code"
    table.ask("x", "claim", room="", code=table.ask("Fake", "move_seat")["code"])
    assert table.returns("Ben")["seat"] == 1


def test_an_entry_sits_in_the_seat_of_the_absent_member_whom_it_says_it_is():
    table = family("Oma", "Ben", "Cy")
    table.returns("Ben")
    assert table.ask("tablet", "join", room="", name="Cy", person=table.id("Cy"), device=TABLET)["seat"] == 2
    assert table.room.seats[0].name == "Oma"


@pytest.mark.parametrize("joined_by", ["the host", "their link"])
@pytest.mark.parametrize("when", ["lobby", "playing"])
def test_without_the_host_a_member_plays_as_an_entry_that_is_joined_later(joined_by, when):
    table = family("Oma", "Ben", "Cy")
    cy = table.id("Cy")
    table.returns("Ben")
    double = table.ask("tablet", "join", room="", name="Cy", person=cy, device=TABLET)["person"]
    assert table.view["doubles"] == [{"person": double, "into": cy}]
    if when == "playing":
        table.ask("Ben", "start")
    hand = table.hand("tablet")
    if joined_by == "the host":
        table.returns("Oma")
        table.ask("Oma", "merge", **table.view["doubles"][0])
    else:
        table.drops("tablet")
        table.ask("tablet", "resume", room="", token=table.tokens["Cy"], device=TABLET)
    assert table.room.person_at("tablet").id == cy and table.hand("tablet") == hand and "Cy" in table.names
    assert table.view["doubles"] == [] and table.room.person(double) is None


def test_a_link_that_is_opened_in_somebody_elses_browser_joins_nobody():
    table = family("Oma", "Ben")
    di = table.ask("tablet", "join", room="", name="Di", device=TABLET)["person"]
    table.ask("tab", "resume", room="", token=table.tokens["Ben"], device=TABLET)
    assert table.returns("tablet")["person"] == di


def test_a_late_member_in_a_new_browser_is_themselves_and_seated_by_one_word_of_the_hosts():
    table = under_way("Oma", "Ben")
    cy = table.id("Cy")
    table.ask("Oma", "admit", ask=table.asks("tablet", name="Cy"), same=True)
    assert table.notices[-2:] == [("recognised", "Cy"), ("next_deal", "Cy")]
    table.finish_round()
    table.next_round()
    assert table.room.seats[2].id == cy and table.notices[-1] == ("admitted", "Cy") and table.hand("tablet")


def test_nobody_is_said_to_have_got_a_seat_where_there_is_none():
    table = family("Oma", "Ben", "Cy")
    table.returns("Oma"), table.returns("Ben")
    table.ask("Oma", "start", fill=False)
    table.ask("Oma", "admit", ask=table.asks("tablet", name="Cy"), same=True)
    assert table.notices[-1] == ("recognised", "Cy") and ("admitted", "Cy") not in table.notices


def test_a_host_who_comes_late_seats_themselves():
    table = under_way("Ben", "Cy")
    table.returns("Oma")
    table.ask("Oma", "admit", ask=table.ask("Oma", "ask_seat")["ask"])
    table.finish_round()
    table.next_round()
    assert table.names == ["Oma", "Ben", "Cy"]


@pytest.mark.parametrize("rules", [None, "classic"])
def test_whoever_finished_a_match_keeps_their_seat_in_the_rematch(rules):
    table = family("Oma", "Ben", "Cy")
    table.returns("Oma"), table.returns("Ben")
    table.ask("Oma", "start", fill=False)
    table.returns("Cy")
    table.finish_match()
    table.drops("Ben")
    assert not table.view["seats"][1]["connected"]
    table.ask("Oma", "rematch", rules=rules)
    assert table.names == ["Oma", "Ben", "Cy"] and table.returns("Ben")["seat"] == 1


def test_an_entry_that_is_joined_to_a_member_after_the_match_has_still_finished_it():
    table = family("Oma", "Ben", "Cy")
    cy = table.id("Cy")
    table.returns("Oma"), table.returns("Ben")
    table.ask("tablet", "join", room="", name="Cy", person=cy)
    table.ask("Oma", "start")
    table.finish_match()
    table.ask("Oma", "merge", **table.view["doubles"][0])
    assert table.view["players"][2]["person"] == cy
    table.drops("tablet")
    table.ask("Oma", "rematch")
    assert table.names == ["Oma", "Ben", "Cy"]


def test_a_member_who_often_comes_late_loses_no_link_by_asking_for_a_seat():
    table = under_way("Oma", "Ben")
    table.returns("Cy")
    links = []
    for _ in range(10):
        table.ask("Oma", "decline", ask=table.ask("Cy", "ask_seat")["ask"])
        links.append(table.tokens["Cy"])
    assert {table.ask("phone", "resume", room="", token=link)["name"] for link in links} == {"Cy"}


def test_a_member_who_was_removed_and_let_in_again_has_still_finished_a_match():
    table = PureRoom("Oma", seats=2, rules={"match_rounds": 1}, start=False)
    ben = table.ask("Ben", "join", room="", name="Ben", device=TABLET)["person"]
    table.ask("Oma", "start")
    table.finish_match()
    table.ask("Oma", "remove", person=ben)
    table.ask("Oma", "readmit", person=ben)
    table.ask("Oma", "rematch", lobby=True)
    table.ask("Oma", "configure", seats=3)
    table.ask("tablet", "join", room="", name="Ben", device=TABLET)
    assert ben in table.view["sharers"]


def test_an_asker_without_a_name_gets_one():
    table = PureRoom("Ada", seats=3, start=False)
    for who in ("one", "two"):
        table.ask("Ada", "admit", ask=table.asks(who))
    assert table.names == ["Ada", "Guest", "Guest 2"]


def test_over_days_a_request_for_a_seat_waits_for_the_host():
    table = PureRoom("Ada", "Ben", seats=3)
    table.ask("Ada", "configure", slow=True)
    ask = table.asks("Cy", name="Cy")
    table.drops("Ada", "Ben", "Cy")
    table.wait(6 * DAY)
    table.returns("Ada")
    table.ask("Ada", "admit", ask=ask)
    assert table.returns("Cy")["name"] == "Cy"


def test_after_ninety_days_without_the_host_the_member_with_the_most_matches_may_take_the_role():
    table = under_way("Ben")
    table.finish_match()
    table.drops("Ben")
    table.wait(88 * DAY)
    table.returns("Ben"), table.returns("Cy")
    assert table.view["heirs"] == [] and table.refused("Ben", "take_host") == "not_host"
    table.wait(DAY)
    assert table.view["heirs"] == [table.id("Ben")] and table.refused("Cy", "take_host") == "not_host"
    table.ask("Ben", "take_host")
    assert table.host == "Ben" and table.notices[-1] == ("took_host", "Ben")
    assert table.returns("Oma")["seen"] < table.view["takeover"]["event"] and table.host == "Ben"
    assert table.view["takeover"]["former_host"] == "Oma"


def test_each_visit_of_the_hosts_starts_the_ninety_days_again():
    table = family("Oma", "Ben")
    table.wait(80 * DAY)
    table.returns("Oma")
    table.drops("Oma")
    table.wait(80 * DAY)
    table.returns("Ben")
    assert table.refused("Ben", "take_host") == "not_host"


def test_a_host_who_leaves_for_good_is_followed_by_one_of_the_family_and_not_by_a_newcomer():
    table = PureRoom("Ada", "Ben", seats=3, rules={"match_rounds": 1})
    table.finish_match()
    table.drops("Ben")
    table.ask("Ada", "admit", ask=table.asks("Eve", name="Eve"))
    table.ask("Ada", "leave")
    assert table.host == "Ben"


def test_a_link_from_whoever_runs_the_server_is_the_members_own():
    table = PureRoom("Ada", "Ben")
    draft = changes.new_link(table.world.random, " ada ", table.room, table.now)
    assert draft.room.seat_with(hashed(draft.reply["token"])) == draft.room.seat_with(hashed(table.tokens["Ada"])) == 0


def flood(table, times):
    for _ in range(times):
        table.returns("Eve")
        table.ask("Eve", "leave")


def flooded():
    table = PureRoom("Oma", "Ben", "Eve", most_bytes=10_000, start=False)
    table.ask("Oma", "configure", title="Sunday")
    table.ask("Oma", "start")
    table.drops("Oma", "Ben")
    return table


def test_coming_and_going_locks_nobody_out_and_stops_no_play():
    table = flooded()
    flood(table, 1000)
    assert table.room.log_bytes > 3 * table.world.most_bytes
    table.returns("Oma"), table.returns("Ben")
    for _ in range(3):
        table.pass_turn()
    table.ask("Oma", "end_match")
    table.ask("Oma", "start")


def test_a_flood_cannot_make_a_room_grow_without_end(monkeypatch):
    monkeypatch.setattr(quota, "FLOOD_BYTES", 5000)
    table = flooded()
    flood(table, 1000)
    assert table.room.log_bytes < 15_000 and ("overflowed", None) in table.notices
    assert table.returns("Oma")["seat"] is not None


def test_a_browser_that_came_by_the_hosts_word_is_still_that_after_a_removal():
    table, phone = PureRoom("Ada", start=False), "the secret of Ben's phone"
    table.ask("Ben", "join", room="", name="Ben", device=phone)
    ben = table.id("Ben")
    table.ask("tab", "claim", room="", code=table.ask("Ada", "invite", person=ben)["code"], device=TABLET)
    table.ask("Ada", "remove", person=ben)
    table.ask("Ada", "readmit", person=ben)
    assert table.ask("phone", "join", room="", name="Ben", device=phone)["person"] == ben
    table.ask("Ada", "start")
    table.drops("phone")
    assert table.ask("tablet", "join", room="", name="Ben", device=TABLET)["person"] == ben
    assert table.hand("tablet") == ()


def test_a_namesake_has_not_said_that_they_are_the_member():
    table = PureRoom("Ada", seats=3, start=False)
    table.ask("Ada", "configure", title="Sunday")
    fake = table.ask("tab", "join", room="", name="Ben")["person"]
    table.drops("tab")
    ben = table.ask("Ben", "join", room="", name="Ben")["person"]
    assert table.view["doubles"] == []
    table.ask("Ada", "start")
    table.ask("Ada", "merge", person=ben, into=fake)
    table.drops("Ben")
    table.returns("tab")
    assert table.hand("tab") == ()


@pytest.mark.parametrize("way_in", ["admit", "join"])
@pytest.mark.parametrize("said_so", [False, True])
def test_a_name_in_a_request_for_a_seat_shows_no_hand_to_the_namesake(way_in, said_so):
    table = PureRoom("Ada", seats=3, start=False)
    first = table.ask("tab", "join", room="", name="Ben")["person"]
    table.drops("tab")
    ask = table.asks("Ben", name="ben", person=first if said_so else None)
    assert table.view["asks"][0]["returns_person"] == first
    if way_in == "admit":
        table.ask("Ada", "admit", ask=ask, same=False)
    else:
        table.ask("Ben", "join", room="", name="ben")
    table.ask("Ada", "sit_out", person=first)
    table.ask("Ada", "start")
    hand = table.hand("Ben")
    table.ask("Ada", "merge", **table.view["doubles"][0])
    table.drops("Ben")
    table.returns("tab")
    assert hand and table.hand("tab") == (hand if said_so else ())
    table.drops("tab")
    table.returns("Ben")
    assert table.hand("Ben") == hand
