"""Whole matches over real sockets."""

import asyncio
import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from tests.staging import rewrite


@pytest.mark.parametrize(
    ("rules", "bots"),
    [
        ("romme", "hard"),
        ("classic", "easy"),
        ({"preset": "family", "match_rounds": 2}, "expert"),
        ({"preset": "klopfen", "match_rounds": 2, "first_turn": "extra_card", "winner_collects": True}, "hard"),
        ({"preset": "rum500", "match_rounds": 2}, "hard"),
    ],
)
async def test_two_people_and_two_bots_play_to_the_champion_and_the_record_verifies(table, tmp_path, rules, bots):
    ada, ben = await table("Ada", "Ben", seats=4, rules=rules, bots=bots)
    assert [seat["bot"] for seat in ada.view["seats"]] == [None, None, bots, bots]

    end, same = await asyncio.gather(ada.play_match(), ben.play_match())

    scores = [seat["score"] for seat in end["seats"]]
    best = {"lowest": min, "highest": max}[end["wins"]](scores)
    assert end["champion"] == same["champion"] == scores.index(best) == end["places"].index(1)
    sheet = (await ben.ok("sheet"))["rounds"]
    assert len(sheet) == end["round"] and sheet[-1]["scores"] == scores

    record = (await ben.ok("record"))["record"]
    assert record["champion"] == end["champion"]
    assert [round["scores"] for round in record["rounds"]] == [line["scores"] for line in sheet]
    (tmp_path / "match.json").write_text(json.dumps(record))
    subprocess.run([sys.executable, "-m", "rummy_server", "verify", tmp_path / "match.json"], check=True)

    assert await ada.refused("review", round=end["round"] + 1) == "no_such_round"
    assert [event["n"] for event in ada.events] == list(range(1, end["last_event"] + 1))
    assert (await ada.ok("history", after=0))["events"] == ada.events


async def test_a_newcomer_in_a_bots_seat_is_named_and_marked_for_their_own_moves_only(table, connect, store):
    (ada,) = await table("Ada", seats=2, rules="classic", bots="easy", start=False)
    # In this deal the bot is far from going out.
    await rewrite(store, ada.room, lambda room: replace(room, next_secret=bytes([2]) * 32))
    await ada.ok("start")
    for _ in range(2):
        await throw_back(ada)
    await ada.sees(lambda view: view["legal"])
    cy = await connect()
    await cy.ok("watch", room=ada.room)
    await ada.ok("admit", ask=(await cy.ok("ask_seat", name="Cy"))["ask"])

    async def squander():
        while await throw_back(cy):
            pass

    await cy.sees(lambda view: view["you"] == 1)
    await asyncio.gather(ada.play_round(), squander())

    reply = await cy.ok("record")
    steps = reply["record"]["rounds"][0]["steps"]
    assert [(each["seat"], each["name"], each["bot"]) for each in reply["sitters"]] == [
        (0, "Ada", None),
        (1, "Pixel", "easy"),
        (1, "Cy", None),
    ]
    taken_over = reply["sitters"][-1]
    assert taken_over["person"] == cy.view["me"] and any(step["seat"] == 1 for step in steps[: taken_over["step"]])
    marks = (await cy.ok("review", round=1, lang="de"))["marks"]
    assert marks
    for mark in marks:
        assert mark["step"] >= taken_over["step"] and steps[mark["step"]]["seat"] == 1 and mark["reason"]


async def throw_back(client):
    """A wasted turn; False once the round is over."""
    view = await client.sees(lambda view: view["legal"] or view["status"] != "playing")
    if view["legal"]:
        await client.act("draw", **{"from": "discard"})
        await client.act("discard", card=client.view["drawn"])
    return bool(view["legal"])
