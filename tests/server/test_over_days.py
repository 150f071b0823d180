"""Play over days: who is told what, nudges, stand-ins, and a server that was off."""

import pytest

from rummy_server.room import deadlines
from rummy_server.room.draft import Notification
from rummy_server.room.notifications import is_still_news
from tests.server.pure import PureRoom

DAY = 24 * 3600
KEYS = {"p256dh": "A" * 87, "auth": "A" * 22}


class Table(PureRoom):
    """Everyone has asked for notifications. `told` has those that became due since it was last read."""

    def __init__(self, *names, start=True, rules=None, **settings):
        self._told = []
        super().__init__(*names, start=False, seats=3, rules=rules or {"match_points": 1000})
        self.ask(names[0], "configure", **{"slow": True} | settings)
        for name in names:
            self.ask(name, "subscribe", endpoint=f"https://push.example/{name}", keys=KEYS)
        if start:
            self.ask(names[0], "start")

    def _keep(self, draft, who=None):
        for each in draft.notifications if draft else ():
            self._told.append((each.person.name, each.why, each.about))
        return super()._keep(draft, who)

    @property
    def told(self):
        told, self._told = self._told, []
        return told


def awaits_absent_ben(**settings):
    table = Table("Oma", "Ben", **settings)
    table.until_turn_of("Oma")
    table.drops("Ben")
    table.pass_turn()
    return table


def test_those_who_are_away_are_told_who_won():
    table = Table("Oma", "Ben", "Cem", rules={"preset": "classic", "match_rounds": 1, "match_points": None})
    table.ask("Oma", "stand_in", seat=1)
    table.drops("Ben")
    while table.room.status != "match_over":
        table.finish_round()
        table.wait(10)
    assert table.told == [("Ben", "match_over", table.names[table.room.match.champion])]


def test_those_who_are_away_are_told_who_ended_the_match():
    table = awaits_absent_ben()
    table.ask("Oma", "end_match")
    assert table.told == [("Ben", "turn", ""), ("Ben", "ended", "Oma")]


def test_the_host_is_called_once_to_start_and_again_after_a_visit():
    table = Table("Oma", start=False)
    table.drops("Oma")
    assert table.told == [] and table.view["host_awaited"] is None
    table.ask("Ben", "join", room="", name="Ben")
    assert table.told == [("Oma", "start", "Ben")] and table.view["host_awaited"] == "start"
    table.drops("Ben")
    table.returns("Ben")
    table.returns("Oma")
    table.drops("Oma")
    assert table.told == []
    table.returns("Oma")
    table.ask("Oma", "start")
    table.ask("Oma", "end_match")
    table.drops("Oma")
    assert table.told == [("Oma", "start", "Ben")]


def test_the_host_is_called_for_a_rematch():
    table = Table("Oma", "Ben", rules={"preset": "classic", "match_rounds": 1, "match_points": None})
    while table.room.status != "match_over":
        table.finish_round()
        table.wait(10)
    table.drops("Oma")
    assert table.told == []
    table.ask("Ben", "rematch")
    assert table.told == [("Oma", "rematch", "Ben")]


def test_an_asker_calls_the_host_once_however_often_they_ask_and_can_nudge_nobody_else():
    table = awaits_absent_ben()
    table.drops("Oma")
    assert table.told == [("Ben", "turn", "")]
    table.asks("Cem", name="Cem")
    assert table.told == [("Oma", "ask", "Cem")]
    table.ask("Cem", "leave")
    table.asks("Dora", name="Dora")
    assert table.told == []
    assert table.ask("Dora", "nudge", person=table.id("Oma")) == {"notified": True}
    assert table.told == [("Oma", "ask", "Dora")]
    assert table.refused("Dora", "nudge", person=table.id("Ben")) == "not_seated"


def test_an_asker_who_is_seated_while_away_is_told_of_their_first_turn():
    table = Table("Oma")
    ask = table.asks("Cem", name="Cem")
    table.ask("Cem", "subscribe", endpoint="https://push.example/Cem", keys=KEYS)
    table.drops("Cem")
    table.wait(DAY)
    table.ask("Oma", "admit", ask=ask)
    table.until_turn_of("Cem")
    assert table.told == [("Cem", "turn", "")]


def test_two_entries_that_are_joined_keep_the_devices_of_both():
    table = Table("Oma", "Ben", "Benni", start=False)
    table.drops("Ben")
    table.ask("Oma", "merge", person=table.id("Benni"), into=table.id("Ben"))
    assert len(table.room.person(table.id("Ben")).subscriptions) == 2
    table.ask("Benni", "unsubscribe", endpoint="https://push.example/Benni")
    assert len(table.room.person(table.id("Ben")).subscriptions) == 1


def test_the_absent_are_told_when_a_member_takes_the_hosts_role():
    table = Table("Oma", "Ben", rules={"preset": "classic", "match_rounds": 1, "match_points": None})
    while table.room.status != "match_over":
        table.finish_round()
        table.wait(10)
    table.drops("Oma")
    table.wait(91 * DAY)
    table.ask("Ben", "take_host")
    assert table.told == [("Oma", "took_host", "Ben")]


def test_a_nudge_notifies_whoever_is_awaited_once_an_hour():
    table = awaits_absent_ben()
    ben = table.id("Ben")
    assert table.told == [("Ben", "turn", "")]
    assert table.ask("Oma", "nudge", person=ben) == {"notified": True}
    table.wait(3599)
    assert table.ask("Oma", "nudge", person=ben) == {"notified": False}
    table.wait(1)
    assert table.ask("Oma", "nudge", person=ben) == {"notified": True}
    assert table.told == [("Ben", "turn", "Oma")] * 2
    table.returns("Ben")
    assert table.refused("Ben", "nudge", person=table.id("Oma")) == "wrong_status"
    table.ask("Ben", "unsubscribe", endpoint="https://push.example/Ben")
    table.drops("Ben")
    table.wait(DAY)
    assert table.ask("Oma", "nudge", person=ben) == {"notified": False}


@pytest.mark.parametrize("meanwhile", ["nothing", "a visit", "a stand-in", "the end"])
def test_a_notification_is_tried_again_only_while_it_is_true(meanwhile):
    table = awaits_absent_ben()
    then, ben = table.room, table.room.seats[1]
    table.ask("Oma", "chat", text="Ben?")
    if meanwhile == "a visit":
        table.returns("Ben")
        table.drops("Ben")
    elif meanwhile == "a stand-in":
        table.ask("Oma", "stand_in", seat=1)
    elif meanwhile == "the end":
        table.ask("Oma", "end_match")
    still = is_still_news(Notification(ben, "turn", ""), ben.subscriptions[0], then, table.room)
    assert still == (meanwhile == "nothing")


def test_a_stand_in_stops_when_play_over_days_begins():
    table = awaits_absent_ben(slow=False)
    table.wait(70)
    assert table.room.seats[1].stand_in
    table.ask("Oma", "configure", slow=True)
    assert table.notices[-1] == ("stand_in_stopped", "Ben")
    table.pass_turn()
    table.wait(DAY)
    assert table.on_turn == "Ben"


def test_a_stand_in_can_be_stopped_in_mid_turn_and_the_player_is_told():
    table = awaits_absent_ben()
    table.ask("Oma", "stand_in", seat=1)
    table.wait(10)
    table.pass_turn()
    table.wait(1)
    assert table.told == [("Ben", "turn", "")]
    table.ask("Oma", "stand_in", seat=1, on=False)
    table.wait(DAY)
    assert table.on_turn == "Ben" and table.told == [("Ben", "turn", "")]


def test_a_limit_that_ran_out_while_no_server_ran_starts_again():
    table = awaits_absent_ben(turn_days=1)
    table.now += 26 * 3600 * 1000
    table.tick()
    table.wait(DAY - 1)
    assert table.on_turn == "Ben" and not table.room.timed_out
    table.wait(1)
    assert table.notices[-1] == ("timed_out", "Ben")


def test_contract_rummy_goes_through_its_contracts_with_nobody_there_and_without_claims():
    table = PureRoom("Ada", "Ben", seats=5, rules={"preset": "contract", "contracts": "ss, sss"}, start=False)
    table.ask("Ada", "configure", slow=True, turn_days=1)
    table.ask("Ada", "start")
    table.drops("Ada", "Ben")
    seen = {}
    while table.room.status != "match_over":
        assert not table.room.off_turn
        seen[table.room.match.number] = table.room.match.round.contract
        table.now = deadlines.next_deadline(table.room)
        table.tick()
    assert [seen[1], seen[2]] == ["SS", "SSS"]
