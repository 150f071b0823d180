"""A worker's verdict on a record that anyone may have sent."""

import json
import re
import zlib

from rummy_engine.core.refusal import Refusal
from rummy_engine.verify import Discrepancy, NotARecord, verify
from rummy_server.protocol.errors import Error

LARGEST_RECORD = 4 * 2**20
_GZIP = b"\x1f\x8b"


def verdict(file: bytes) -> dict[str, object]:
    try:
        verified = verify(json.loads(_unpacked(file)))
    except Discrepancy as error:
        round, step = map(int, re.findall("[0-9]+", str(error))[:2])
        return {"verdict": "wrong", "round": round, "step": step, "message": str(error)}
    except (NotARecord, ValueError, RecursionError, zlib.error) as error:
        return {"verdict": "not_a_record", "message": f"That is not a record that can be checked: {error}."}
    return {"verdict": "right", "rounds": verified.rounds, "steps": verified.steps}


def _unpacked(file: bytes) -> bytes:
    if not file.startswith(_GZIP):
        return file
    text = zlib.decompressobj(wbits=31).decompress(file, LARGEST_RECORD + 1)
    if len(text) > LARGEST_RECORD:
        message = f"The server checks records of up to {LARGEST_RECORD // 2**20} MiB. Use `rummy verify`."
        raise Refusal(Error.BAD_MESSAGE, message, {"why": "too_large"})
    return text
