"""The day's deal: one person against expert bots for one round, with the cards that everyone gets on that day."""

import hashlib

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine import Refusal, View
from rummy_engine.games import PRESETS, game_of
from rummy_server.protocol import requests
from rummy_server.protocol.errors import Error
from rummy_server.room import seating
from rummy_server.room.draft import Draft

LEVEL: requests.Level = "expert"


class DailyDeal(Struct, frozen=True):
    day: str  # as 2026-12-24
    secret: bytes


def set_up(draft: Draft, deal: DailyDeal) -> None:
    """Turns a new room with its creator into that day's."""
    rules = draft.room.rules
    if rules != PRESETS[rules.preset]:
        raise Refusal(Error.BAD_MESSAGE, "The day's deal is played by a preset's own rules, with no switch changed.")
    seating.resize(draft, game_of(rules).default_seats)
    draft.set(
        daily=deal.day,
        next_secret=deal.secret,
        rules=replace(rules, match_points=None, match_rounds=1),
        options=replace(draft.room.options, bots=LEVEL, hints=False, closed=True),
    )
    for number in range(1, len(draft.room.seats)):
        seating.seat_bot(draft, number, LEVEL)


def require_allowed(request: requests.RoomChange) -> None:
    """Nothing may change who plays, or deal again."""
    if isinstance(request, requests.Configure):
        allowed = request == requests.Configure(request.id, pace=request.pace)
    elif isinstance(request, requests.Start | requests.DeleteRoom):
        allowed = True
    else:
        allowed = not isinstance(request, requests.Control | requests.Rematch | requests.Ready | requests.SitOut)
    if not allowed:
        message = "The day's deal is one round, and the same for everyone. Only its pace can be changed."
        raise Refusal(Error.WRONG_STATUS, message, {"why": "daily"})


def bots_seed(secret: bytes, view: View) -> int:
    """The bots answer the same play in the same way for everyone."""
    return int.from_bytes(hashlib.sha256(b"%b/bot/%d/%d" % (secret, view.you or 0, view.turns)).digest()[:8])
