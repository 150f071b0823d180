"""Whole matches over real sockets."""

import asyncio
import json
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("rules", "bots"),
    [("romme", "hard"), ("classic", "easy"), ({"preset": "family", "match_rounds": 2}, "expert")],
)
async def test_two_people_and_two_bots_play_to_the_champion_and_the_record_verifies(table, tmp_path, rules, bots):
    ada, ben = await table("Ada", "Ben", seats=4, rules=rules, bots=bots)
    assert [seat["bot"] for seat in ada.view["seats"]] == [None, None, bots, bots]

    end, same = await asyncio.gather(ada.play_match(), ben.play_match())

    scores = [seat["score"] for seat in end["seats"]]
    assert end["champion"] == same["champion"] == scores.index(min(scores))
    sheet = (await ben.ok("sheet"))["rounds"]
    assert len(sheet) == end["round"] and sheet[-1]["scores"] == scores

    record = (await ben.ok("record"))["record"]
    assert record["champion"] == end["champion"]
    assert [round["scores"] for round in record["rounds"]] == [line["scores"] for line in sheet]
    (tmp_path / "match.json").write_text(json.dumps(record))
    subprocess.run([sys.executable, "-m", "rummy_server", "verify", tmp_path / "match.json"], check=True)

    marks = (await ada.ok("review", round=1, lang="de"))["marks"]
    assert all(record["rounds"][0]["steps"][mark["step"]]["seat"] == 0 and mark["reason"] for mark in marks)
    assert await ada.refused("review", round=end["round"] + 1) == "no_such_round"
    assert [event["n"] for event in ada.events] == list(range(1, end["last_event"] + 1))
