"""The server's verdict on a record that is sent to it in parts."""

import base64
import gzip
import json

import pytest

from rummy_engine.core.refusal import Refusal
from rummy_server.uploads import LARGEST, MOST_AT_ONCE, Uploads
from rummy_server.workers.verifying import LARGEST_RECORD, verdict

PART = 12_000


async def sent(client, file):
    for offset in range(0, len(file), PART):
        part = base64.b64encode(file[offset : offset + PART]).decode()
        reply = await client.ok("verify", data=part, offset=offset, more=offset + PART < len(file))
    return reply


async def test_a_true_record_passes_and_an_edited_winner_score_or_meld_does_not(table, connect):
    (ada,) = await table("Ada", rules={"preset": "classic", "match_rounds": 1, "match_points": None}, bots="easy")
    await ada.play_match()
    text = json.dumps((await ada.ok("record"))["record"])
    stranger = await connect()
    for file in (text.encode().ljust(3 * PART), gzip.compress(text.encode())):
        assert (await sent(stranger, file))["verdict"] == "right"

    winner, score, meld = (json.loads(text) for _ in range(3))
    winner["champion"] = 1 - winner["champion"]
    score["rounds"][0]["scores"][0] += 1
    steps = meld["rounds"][0]["steps"]
    laid = next(number for number, step in enumerate(steps) if step["melds"])
    steps[laid]["melds"][0]["cards"].pop()
    for edited, step in ((winner, len(steps)), (score, len(steps)), (meld, laid + 1)):
        reply = await sent(stranger, gzip.compress(json.dumps(edited).encode()))
        assert (reply["verdict"], reply["round"], reply["step"]) == ("wrong", 1, step)
    assert await stranger.refused("verify", data="AAAA", offset=3) == "bad_message"


@pytest.mark.parametrize("file", [b"", b"{}", b"\xff\xfe{", b"[" * 100_000, b"\x1f\x8bcut", b"1" * 5000], ids=len)
def test_anything_else_is_no_record(file):
    assert verdict(file)["verdict"] == "not_a_record"


def test_the_limits_of_size_and_number():
    with pytest.raises(Refusal, match="up to 4 MiB"):
        verdict(gzip.compress(bytes(LARGEST_RECORD + 1)))
    uploads = Uploads()
    for connection in range(MOST_AT_ONCE + 1):
        uploads.add(str(connection), 0, b"{")
    assert uploads.add("1", 1, b"}") == b"{}"
    with pytest.raises(Refusal, match="Begin again"):
        uploads.add("0", 1, b"}")
    with pytest.raises(Refusal, match="At most 1 MiB"):
        uploads.add("2", 1, bytes(LARGEST))
