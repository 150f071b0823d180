"""The match in a room: deals, and moves by people and bots."""

from collections.abc import Sequence

from msgspec.structs import replace

from rummy_bots.fallback import simple_move
from rummy_engine.actions import Action, Swap, tidy
from rummy_engine.match import Match, apply
from rummy_engine.record import Inputs, Player, dealt
from rummy_engine.refusal import Code, Refusal
from rummy_engine.shuffle import hash_of
from rummy_engine.view import view
from rummy_server.protocol.errors import Error
from rummy_server.protocol.requests import Act, Contribute
from rummy_server.room import seating
from rummy_server.room.draft import Draft
from rummy_server.room.state import Marks, Room

# No real turn comes near this many actions. Swapping and returning a joker for ever would, and each is kept for undo.
LONGEST_TURN = 80


def match_of(room: Room) -> Match:
    if room.match is None:
        raise Refusal(Code.WRONG_PHASE, "The game has not started yet.")
    return room.match


def act(draft: Draft, number: int, request: Act) -> None:
    match = match_of(draft.room)
    if request.step != draft.room.step:
        raise Refusal(Error.STALE_STEP, "The table has changed since you chose that move. Please look again.")
    try:
        action = tidy(request.action)
    except ValueError as error:
        raise Refusal(Error.BAD_MESSAGE, f"{error}.") from None
    if isinstance(action, Swap) and len(match.round.undo) >= LONGEST_TURN:
        raise Refusal(Error.RATE_LIMITED, "That is enough swapping for one turn.")
    seating.come_back(draft, number)
    _move(draft, match, number, action)
    draft.set_seat(number, last_act=remembered(request))


def remembered(request: Act) -> tuple[str, int]:
    """What a seat keeps of its last move, to know it again."""
    return request.id[:128], request.step


def bot_move(draft: Draft, plan: Sequence[Action]) -> None:
    """Plays the plan's first action. Without one that is legal, a simple move keeps the table going."""
    room = draft.room
    match = match_of(room)
    number = match.round.turn
    stand_in = draft.seat(number).bot is None
    if plan and room.step - room.turn_step < LONGEST_TURN:
        try:
            _move(draft, match, number, plan[0], tuple(plan[1:]), stand_in=stand_in)
            return
        except Refusal:
            pass
    _move(draft, match, number, simple_move(view(match, number)), stand_in=stand_in)


def note_hint(draft: Draft, number: int) -> None:
    if not draft.room.options.hints:
        raise Refusal(Error.HINTS_OFF, "The host has switched hints off.")
    if draft.room.on_turn is not draft.seat(number):
        raise Refusal(Code.NOT_YOUR_TURN, "Hints are for your own turn.")
    draft.notice("hint", number)


def contribute(draft: Draft, number: int, request: Contribute) -> None:
    if draft.room.status == "playing" or request.hash.lower() != hash_of(draft.room.next_secret):
        raise Refusal(Error.STALE_HASH, "Those cards have been dealt already.")
    draft.set_seat(number, contribution=request.random.lower())


def ready(draft: Draft, number: int) -> None:
    draft.require_status("round_over")
    seating.come_back(draft, number)
    draft.set_seat(number, ready=True)


def deal_if_ready(draft: Draft) -> None:
    """Nobody waits for a person who is away, or for whom a bot is standing in."""
    if draft.room.status == "round_over":
        awaited = [seat for _, seat in draft.room.people if seat.connection and not seat.stand_in]
        if awaited and all(seat.ready for seat in awaited):
            deal(draft)


def deal(draft: Draft) -> None:
    """Deals the next round, or with no match a new match's first."""
    room = draft.room
    seats = [draft.seat(number) for number in range(len(room.seats))]
    draft.inputs = Inputs(
        room.next_secret,
        tuple(seat.contribution for seat in seats),
        tuple(Player(seat.name, seat.bot) for seat in seats),
    )
    match, events = dealt(room.rules, room.match, draft.inputs)
    draft.set(
        match=match,
        matches=room.matches + (room.match is None),
        inputs=draft.inputs,
        next_secret=draft.world.random(32),
        seats=tuple(replace(seat, ready=False, contribution=None) for seat in seats),
        step=room.step + 1,
        turn_step=room.step + 1,
        marks=Marks(room.marks.match_version if room.match else room.version, room.version, room.last_event),
    )
    for event in events:
        draft.tell(event)


def _move(
    draft: Draft, match: Match, number: int, action: Action, plan: tuple[Action, ...] = (), *, stand_in: bool = False
) -> None:
    after, events = apply(match, number, action)
    step = draft.room.step + 1
    draft.action = action
    if after.round.phase == "over" or after.round.turn != number:
        draft.room = replace(draft.room, match=after, step=step, plan=(), turn_step=step, timed_out=False)
    else:
        draft.room = replace(draft.room, match=after, step=step, plan=plan)
    for event in events:
        draft.tell(event, stand_in=stand_in)
