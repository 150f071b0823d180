"""Whoever plays alone against bots hardly waits for them."""

import pytest

from rummy_server.room import deadlines
from tests.server.pure import PureRoom


def wait_for_turn(table):
    """In milliseconds, with a pause of one second."""
    began = table.now
    while table.room.bot_on_turn:
        table.now = deadlines.next_deadline(table.room)
        table.tick()
    return table.now - began


def after_own_turn(*names, **options):
    table = PureRoom(*names, seats=len(names) + 3, **options)
    while not table.room.bot_on_turn or table.room.turn_step == 0:
        wait_for_turn(table)
        table.pass_turn()
    return table


def test_three_bots_take_less_than_three_pauses_where_with_company_they_take_six():
    assert 2000 < wait_for_turn(after_own_turn("Ada")) < 3000
    assert wait_for_turn(after_own_turn("Ada", "Ben")) >= 6000


@pytest.mark.parametrize("rules", ["romme", "klopfen"])
def test_a_hurry_lasts_until_ones_own_turn_and_instant_never_waits(rules):
    table = after_own_turn("Ada", rules=rules)
    table.ask("Ada", "hurry")
    assert wait_for_turn(table) == 0
    table.ask("Ada", "hurry")
    table.pass_turn()
    assert wait_for_turn(table) > 2000
    table.ask("Ada", "configure", pace="instant")
    table.pass_turn()
    assert wait_for_turn(table) == 0
    assert wait_for_turn(after_own_turn("Ada", rules=rules, pace="instant")) == 0


def test_nobody_hurries_the_bots_past_somebody_else():
    assert after_own_turn("Ada", "Ben").refused("Ada", "hurry") == "wrong_status"


@pytest.mark.parametrize("company", [(), ("Ben",)])
def test_alone_a_hint_on_a_claim_leaves_the_whole_time_to_follow_it(company):
    table = after_own_turn(*company, "Ada", rules="contract")
    while table.room.seat_of(table.id("Ada")) not in table.room.off_turn or not table.room.bot_on_turn:
        table.pass_turn()
    due = deadlines.next_deadline(table.room)
    table.wait(4)
    table.ask("Ada", "hint")
    assert deadlines.next_deadline(table.room) == (due if company else table.now + 5000)
