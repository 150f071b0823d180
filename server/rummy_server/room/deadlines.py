"""A room's deadlines: which clocks run, and what happens when one runs out."""

from msgspec.structs import astuple, replace

from rummy_engine.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.room import play, seating
from rummy_server.room.draft import Draft
from rummy_server.room.state import Clocks, Room

SECOND = 1000
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE

STAND_IN_AFTER = MINUTE
WAIT_FOR = 5 * MINUTE
DEAL_AFTER = MINUTE
SHARE_CONTROLS_AFTER = 2 * MINUTE
# A host who lets somebody else's turn last this long is not looking either.
STALLED_AFTER = 10 * MINUTE
# A deadline found later than this means that the server was out, which is not held against anyone.
OUTAGE = 5 * SECOND

_PEOPLES_CLOCKS = ("stand_in", "turn", "deal", "host", "stall")
_PACE = {"slow": 1.8, "normal": 1.0, "fast": 0.4}


def kept_for(room: Room) -> int:
    """How long after a change the room is kept. One that nobody can return to goes as soon as an unused lobby."""
    return 30 * DAY if room.matches and room.host is not None else DAY


def next_deadline(room: Room) -> int | None:
    return None if _paused(room) else min(filter(None, astuple(room.clocks)), default=None)


def update_deadlines(draft: Draft, before: Room) -> Clocks:
    """The clocks after a change: one that is still needed runs on, and one that is newly needed starts."""
    room, now = draft.room, draft.now
    old = room.clocks
    if _paused(room):
        return Clocks(host=old.host)
    same_turn = room.turn_step == before.turn_step
    bot = stand_in = turn = deal = host = stall = 0
    if room.bot_on_turn:
        # The first move waits for the deal to be seen.
        pause = draft.world.bot_delay * _PACE[room.options.pace] * (2 if draft.inputs else 1)
        bot = (room.step == before.step and old.bot) or now + int(pause * SECOND)
    elif seat := room.on_turn:
        if seat.connection is None:
            stand_in = (same_turn and old.stand_in) or now + STAND_IN_AFTER
        if not room.shared_controls and room.match and room.match.round.turn != room.host:
            stall = (same_turn and old.stall) or now + STALLED_AFTER
        if room.options.turn_limit:
            turn = (same_turn and old.turn) or now + room.options.turn_limit * SECOND
    elif room.status == "round_over" and any(seat.ready for _, seat in room.people):
        deal = old.deal or now + DEAL_AFTER
    if not room.shared_controls and _host_is_missed(room):
        # Time away counts while the room is paused, too.
        host = max(old.host, now) if _paused(before) and old.host else old.host or now + SHARE_CONTROLS_AFTER
    return Clocks(bot, stand_in, turn, deal, host, stall)


def run_out(draft: Draft) -> bool:
    """Does what people's clocks say is due, and tells whether anything was. Bots' moves need thought first."""
    room, now = draft.room, draft.now
    due = {name: at for name in _PEOPLES_CLOCKS if 0 < (at := getattr(room.clocks, name)) <= now}
    if not due or _paused(room):
        return False
    draft.set(clocks=replace(room.clocks, **dict.fromkeys(due, 0)))
    on_time = {name for name, at in due.items() if now - at <= OUTAGE}
    if on_time & {"host", "stall"}:
        draft.set(shared_controls=True)
    if "stand_in" in on_time:
        seating.stand_in(draft, play.match_of(room).round.turn)
    elif "turn" in on_time:
        draft.set(timed_out=True)
        draft.notice("timed_out", play.match_of(room).round.turn)
    elif "deal" in on_time:
        play.deal(draft)
    return True


def bot_is_due(room: Room, now: int) -> bool:
    return 0 < room.clocks.bot <= now


def wait(draft: Draft, number: int) -> None:
    old = draft.room.clocks
    if not old.stand_in:
        raise Refusal(Error.WRONG_STATUS, "There is nobody to wait for.")
    until = draft.now + WAIT_FOR
    draft.set(clocks=replace(old, stand_in=until, turn=old.turn and max(old.turn, until)))
    draft.notice("waiting", number)


def host_acted(draft: Draft) -> None:
    room = draft.room
    if room.shared_controls or room.clocks.host or room.clocks.stall:
        draft.set(shared_controls=False, clocks=replace(room.clocks, host=0, stall=0))


def _paused(room: Room) -> bool:
    for seat in room.seats:  # noqa: SIM110 - on the path of every move, where any() costs three times as much
        if seat and seat.connection:
            return False
    return True


def _host_is_missed(room: Room) -> bool:
    """Whether the host is away, or is the one for whom the others are waiting."""
    host = None if room.host is None else room.seats[room.host]
    if host is None:
        return False
    away = host.connection is None or host.stand_in
    awaited = room.on_turn is host or room.status in ("lobby", "match_over") or any(w.ask for w in room.watchers)
    return (away or awaited) and len(room.people) > 1
