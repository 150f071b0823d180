"""Räuber-Rommé in a room: drafts and hints over the socket, a whole match, the turn limit and play over days."""

import json
import random

import pytest
from msgspec import to_builtins

from rummy_engine.default_move import default_move
from rummy_engine.games import PRESETS
from rummy_engine.verify import verify
from rummy_server.room.play import view_on_turn
from tests.engine.full_tables import full_table
from tests.server.pure import PureRoom
from tests.staging import stage


async def test_a_draft_is_previewed_committed_and_seen_by_the_others(table, store):
    ada, ben = await table("Ada", "Ben", rules="tiles")
    await stage(
        store, ada.room, {"hands": ["6H 2C", "5C"], "rules": "tiles", "melds": ["4H 5H 6H 7H 8H"], "opened": [0]}
    )
    await ada.sees(lambda view: len(view["hand"]) == 2)
    step = ada.view["step"]
    draft = await ada.ok("preview", draft={"moves": [{"cards": [5], "to": 0}]})
    assert [meld["cards"] for meld in draft["melds"]] == [[0, 1, 5], [2, 3, 4]]
    assert (draft["hand"], draft["problem"], ada.view["step"]) == ([6], None, step)
    hint = await ada.ok("hint", lang="de")
    assert hint["reason"].startswith("Zerleg eine Reihe oder Gruppe, dann wirst du Rot 6 los.")
    assert hint["walks"][0]["steps"] == [{"cards": [5], "from": None, "to": 0, "melds": [[0, 1, 5], [2, 3, 4]]}]
    await ada.ok("act", step=step, action=draft["actions"][0])
    assert (await ben.sees(lambda view: len(view["melds"]) == 2))["public"]["changed_in"] == [0, 0]
    assert (ben.events[-1]["type"], ben.events[-1]["was"]) == ("rearranged", [0, None])
    assert await ada.refused("preview", draft={"melds": [[0, 1]]}) == "bad_message"
    assert await ada.refused("preview") == "bad_message"


async def test_a_game_without_drafts_says_so(table):
    ada, _ = await table("Ada", "Ben")
    assert await ada.refused("preview", draft={}) == "no_such_action"


async def test_the_limits_hold_a_full_table_and_quick_tapping(table, store):
    ada, _ = await table("Ada", "Ben", rules="raeuber")
    round = full_table(random.Random(0), PRESETS["raeuber"], 80, 30)
    melds = [meld.cards for meld in round.melds]
    await stage(store, ada.room, {"hands": [round.hand, []], "rules": "raeuber", "melds": melds, "opened": [0]})
    await ada.sees(lambda view: len(view["melds"]) == len(melds))
    draft = {}
    for id in range(110):
        answer = await ada.ok("preview", draft=draft | {"moves": [{"cards": [id], "to": "new"}]})
        draft = {"melds": [meld["cards"] for meld in answer["melds"]]}
    assert sorted(filter(None, draft["melds"])) == [[id] for id in range(110)]


@pytest.mark.parametrize("preset", ["raeuber", "tiles"])
async def test_a_match_against_bots_has_a_record_that_verifies_and_a_review(connect, preset):
    ada = await connect()
    await ada.ok("create", name="Ada", rules={"preset": preset, "match_rounds": 1, "hand_size": 7, "opening": 0})
    await ada.ok("start")
    while (view := await ada.sees(lambda view: view["legal"] or view["result"]))["legal"]:
        never_laying = [action for action in view["legal"] if action["type"] in ("draw", "discard", "pass")]
        await ada.ok("act", step=view["step"], action=never_laying[0])
    record = (await ada.ok("record"))["record"]
    assert verify(json.loads(json.dumps(record))).rounds >= 1
    marks = (await ada.ok("review", round=1))["marks"]
    assert all(mark["kind"] == "laying" and mark["walks"] for mark in marks)


@pytest.mark.parametrize("preset", ["raeuber", "tiles"])
def test_at_the_turn_limit_that_turn_is_ended_for_the_seat(preset):
    table = PureRoom("Ada", "Ben", rules=preset)
    table.until_turn_of("Ben")
    table.ask("Ada", "configure", turn_limit=30)
    table.wait(35)
    assert table.on_turn == "Ada" and table.notices[-1] == ("timed_out", "Ben")


@pytest.mark.parametrize("preset", ["raeuber", "tiles"])
def test_in_play_over_days_the_bots_move_until_it_is_the_absent_persons_turn(preset):
    table = PureRoom("Ada", seats=3, rules=preset)
    table.ask("Ada", "configure", slow=True)
    table.until_turn_of("Ada")
    while table.on_turn == "Ada":
        table.act(**to_builtins(default_move(view_on_turn(table.room))))
    turns = table.room.match.round.turns
    table.drops("Ada")
    table.wait(600)
    assert (table.on_turn, table.room.match.round.turns) == ("Ada", turns + 2)
