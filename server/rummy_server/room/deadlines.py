"""A room's deadlines: which clocks run, and what happens when one runs out."""

from msgspec.structs import astuple, replace

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.room import connections, play, seating
from rummy_server.room.draft import Draft
from rummy_server.room.log import Notice
from rummy_server.room.state import Clocks, Person, Room

SECOND = 1000
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE

STAND_IN_AFTER = MINUTE
WAIT_FOR = 5 * MINUTE
DEAL_AFTER = MINUTE
SHARE_CONTROLS_AFTER = 2 * MINUTE
# A host who lets somebody else's turn last this long is not looking either.
STALLED_AFTER = 10 * MINUTE
# In play over days a host is away most of the time.
SLOW_SHARE_CONTROLS_AFTER = 7 * DAY
SLOW_DEAL_AFTER = 10  # bots' pauses at the normal pace, in which those who are there see the result
# People who may make an aside get so many bots' pauses for it: 4.5 seconds at the normal pace.
ASIDE_WINDOW = 5
# A deadline found later than this means that the server was out, which is not held against anyone.
OUTAGE = 5 * SECOND

_PEOPLES_CLOCKS = ("stand_in", "turn", "deal", "host", "stall", "ask")
_PACE = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}
# Whoever plays alone has nobody to talk to meanwhile. A bot then takes this share of a pause to decide, and the
# smaller one for each further action of what it has decided.
_ALONE_DECIDING, _ALONE_GOING_ON = 0.36, 0.08


def kept_for(room: Room) -> int:
    """How long after a change the room is kept. Without a host nobody can return, and it counts as an unused lobby."""
    if room.title and room.played_together:
        return 400 * DAY
    return 30 * DAY if (room.matches or room.title) and room.host is not None else 14 * DAY


def next_deadline(room: Room) -> int | None:
    if _is_paused(room) and not _has_member_present(room):
        return None
    return min(filter(None, astuple(room.clocks)), default=None)


def update_deadlines(draft: Draft, before: Room) -> Clocks:
    """The clocks after a change: one that is still needed runs on, and one that is newly needed starts."""
    room, now = draft.room, draft.now
    old, options = room.clocks, room.options
    host = _host_clock(draft, before)
    ask = min((p.ask.until for p in room.others if p.ask and p.ask.until), default=0) if room.others else 0
    if _is_paused(room):
        return Clocks(host=host, ask=ask)
    same_turn = room.turn_step == before.turn_step
    bot = stand_in = turn = deal = stall = aside = 0
    if room.bot_on_turn:
        # The first move waits for the deal to be seen.
        pause = _bots_pause(draft)
        bot = now + (2 * pause if draft.inputs else int(pause * _share_of_pause(room)))
        if room.step == before.step and old.bot:
            # It is further off than this only if the clock was set back while no server ran.
            bot = min(old.bot, now + ASIDE_WINDOW * pause)
    elif seat := room.on_turn:
        if seat.connection is None and not options.slow:
            stand_in = (same_turn and old.stand_in) or now + STAND_IN_AFTER
        if not (room.host_timed_out or options.slow) and seat.id != room.host:
            stall = (same_turn and old.stall) or now + STALLED_AFTER
        if limit := options.turn_days * DAY if options.slow else options.turn_limit * SECOND:
            turn = (same_turn and old.turn) or now + limit
    elif room.status == "round_over":
        if options.slow:
            deal = old.deal or now + int(SLOW_DEAL_AFTER * draft.world.bot_delay * SECOND)
        elif any(person.ready for person in room.people):
            deal = old.deal or now + DEAL_AFTER
    if room.off_turn:
        bot, aside = _leave_time_for_asides(draft, before, bot)
    return Clocks(bot, stand_in, turn, deal, host, stall, ask, aside)


def run_out(draft: Draft) -> bool:
    """Does what people's clocks say is due, and tells whether anything was. Bots' moves need thought first."""
    room, now = draft.room, draft.now
    due = {name: at for name in _PEOPLES_CLOCKS if 0 < (at := getattr(room.clocks, name)) <= now}
    if not due or next_deadline(room) is None:
        return False
    draft.set(clocks=replace(room.clocks, **dict.fromkeys(due, 0)))
    on_time = {name for name, at in due.items() if now - at <= OUTAGE}
    connections.end_lapsed_asks(draft)
    if on_time & {"host", "stall"} and room.host:
        draft.set(host_timed_out=True)
        draft.notice("shared_controls", room.host)
    if (late := room.on_turn) and on_time & {"stand_in", "turn"}:
        if late.connection or room.options.slow:
            draft.set(timed_out=True)
            draft.notice("timed_out", late.id)
        else:
            seating.stand_in(draft, late.id)
    elif "deal" in on_time:
        play.deal(draft)
    return True


def bot_is_due(room: Room, now: int) -> bool:
    return 0 < room.clocks.bot <= now and not room.clocks.aside


def aside_is_due(room: Room, now: int) -> bool:
    return 0 < room.clocks.aside <= now


def bots_answered(draft: Draft) -> None:
    """An aside gets a moment to be seen."""
    clocks = draft.room.clocks
    if draft.move:
        later = draft.now + _bots_pause(draft)
        draft.set(clocks=replace(clocks, aside=later, bot=clocks.bot and later))
    else:
        draft.set(clocks=replace(clocks, aside=0))


def wait(draft: Draft, person: int | None) -> None:
    old, absent = draft.room.clocks, draft.room.on_turn
    if not (old.stand_in and absent):
        raise Refusal(Error.WRONG_STATUS, "There is nobody to wait for.")
    if person not in (None, absent.id):
        raise Refusal(Error.NO_SUCH_PERSON, "The table is waiting for someone else by now.")
    until = draft.now + WAIT_FOR
    draft.set(clocks=replace(old, stand_in=until, turn=old.turn and max(old.turn, until)))
    draft.notice("waiting", absent.id)


def hurry(draft: Draft) -> None:
    room = draft.room
    if len(room.people) > 1:
        raise Refusal(Error.WRONG_STATUS, "Only someone who plays alone can hurry the bots.")
    if room.bot_on_turn:
        draft.set(hurried=True, clocks=replace(room.clocks, aside=room.clocks.aside and draft.now))


def host_acted(draft: Draft) -> None:
    room = draft.room
    if room.host_timed_out or room.clocks.host or room.clocks.stall:
        draft.set(host_timed_out=False, clocks=replace(room.clocks, host=0, stall=0))


def _leave_time_for_asides(draft: Draft, before: Room, bot: int) -> tuple[int, int]:
    """When the bot on turn moves, and when the other bots are asked. All of it follows from public facts.

    People come first, then bots out of turn, then the bot on turn.
    """
    room, pause = draft.room, _bots_pause(draft)
    seats = [draft.seat(number) for number in room.off_turn]
    people_may = any(seat.connection and not seat.stand_in for seat in seats)
    window_ends = draft.now + pause * (ASIDE_WINDOW if people_may else 1)
    opens = room.turn_step != before.turn_step or not before.off_turn or _is_paused(before)
    # A hint takes time to read, and someone who plays alone keeps nobody waiting.
    opens |= len(room.people) == 1 and any(isinstance(event, Notice) and event.what == "hint" for event in draft.events)
    aside = 0
    if any(seat.bot for seat in seats):
        aside = window_ends if opens or not play.bots_off_turn(before) else room.clocks.aside
    if bot and opens:
        bot = max(bot, window_ends)
    return bot and max(bot, aside), aside


def _bots_pause(draft: Draft) -> int:
    room = draft.room
    return 0 if room.hurried else int(draft.world.bot_delay * _PACE[room.options.pace] * SECOND)


def _share_of_pause(room: Room) -> float:
    if len(room.people) > 1:
        return 1
    return _ALONE_GOING_ON if room.plan else _ALONE_DECIDING


def _is_paused(room: Room) -> bool:
    """Nothing happens while nobody in a seat is connected; in play over days, while nobody is left to play."""
    for seat in room.seats:
        if seat and seat.connection:
            return False
    if any(person.connection for person in room.waiting):
        return False
    return not (room.options.slow and any(not person.stand_in for person in room.people))


def _has_member_present(room: Room) -> bool:
    return any(member.connection for member in room.members)


def _host_clock(draft: Draft, before: Room) -> int:
    room = draft.room
    if room.host_timed_out or not _host_is_missed(room):
        return 0
    if not room.clocks.host or room.options.slow != before.options.slow:
        return draft.now + (SLOW_SHARE_CONTROLS_AFTER if room.options.slow else SHARE_CONTROLS_AFTER)
    # Time away counts while nobody is there, too, and is then no outage.
    return room.clocks.host if next_deadline(before) else max(room.clocks.host, draft.now)


def _host_is_missed(room: Room) -> bool:
    """Whether the host is away, or is the one for whom the others are waiting. In the lobby the host waits for them."""
    host = room.person(room.host)
    if host is None or room.shared_controls:
        return False
    if host.connection is None:
        return True
    if room.match is None:
        return False
    asked = bool(room.others) and any(person.open_ask for person in room.others)
    if not (host.stand_in or room.on_turn is host or room.match.champion is not None or asked):
        return False
    for seat in room.seats:
        if seat and seat.member and seat is not host:
            return True
    return _others_are_present(room, host)


def _others_are_present(room: Room, host: Person) -> bool:
    return any(other.member and other.connection and other is not host for other in room.others)
