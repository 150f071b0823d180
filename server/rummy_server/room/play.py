"""The match in a room: deals, and moves by people and bots."""

from collections.abc import Sequence

from msgspec.structs import replace

from rummy_bots.fallback import simple_move
from rummy_engine.actions import Action, Swap, tidy
from rummy_engine.events import Dealt, Event, Participant, RoundOver
from rummy_engine.match import Match, apply
from rummy_engine.record import Inputs, Player, dealt
from rummy_engine.refusal import Code, Refusal
from rummy_engine.shuffle import hash_of
from rummy_engine.view import view
from rummy_server.protocol.errors import Error
from rummy_server.protocol.requests import Act, Contribute
from rummy_server.room import seating
from rummy_server.room.draft import Draft
from rummy_server.room.state import Lineup, Marks, Person, Room

# No real turn comes near this many actions. Swapping and returning a joker for ever would, and each is kept for undo.
LONGEST_TURN = 80


def match_of(room: Room) -> Match:
    if room.match is None:
        raise Refusal(Code.WRONG_PHASE, "The game has not started yet.")
    return room.match


def act(draft: Draft, me: Person, number: int, request: Act) -> None:
    match = match_of(draft.room)
    if request.step != draft.room.step:
        raise Refusal(Error.STALE_STEP, "The table has changed since you chose that move. Please look again.")
    try:
        action = tidy(request.action)
    except ValueError as error:
        raise Refusal(Error.BAD_MESSAGE, f"{error}.") from None
    if isinstance(action, Swap) and len(match.round.undo) >= LONGEST_TURN:
        raise Refusal(Error.RATE_LIMITED, "That is enough swapping for one turn.")
    if me.stand_in:
        seating.come_back(draft, me.id)
    _move(draft, match, number, action)
    draft.put_seat(number, replace(draft.seat(number), last_act=remembered(request)))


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


def note_hint(draft: Draft, me: Person) -> None:
    if not draft.room.options.hints:
        raise Refusal(Error.HINTS_OFF, "The host has switched hints off.")
    if draft.room.on_turn != me:
        raise Refusal(Code.NOT_YOUR_TURN, "Hints are for your own turn.")
    draft.notice("hint", me.id)


def contribute(draft: Draft, me: Person, request: Contribute) -> None:
    if draft.room.status == "playing" or request.hash.lower() != hash_of(draft.room.next_secret):
        raise Refusal(Error.STALE_HASH, "Those cards have been dealt already.")
    draft.update(me.id, contribution=request.random.lower())


def ready(draft: Draft, me: Person) -> None:
    draft.require_status("round_over")
    seating.come_back(draft, me.id)
    draft.update(me.id, ready=True)


def deal_if_ready(draft: Draft) -> None:
    """Nobody waits for a person who is away, or for whom a bot is standing in."""
    if draft.room.status == "round_over":
        awaited = [seat for seat in draft.room.people if seat.connection and not seat.stand_in]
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
    _tell(draft, events)


def _move(
    draft: Draft, match: Match, number: int, action: Action, plan: tuple[Action, ...] = (), *, stand_in: bool = False
) -> None:
    after, events = apply(match, number, action)
    step = draft.room.step + 1
    draft.move = (number, action)
    if after.round.phase == "over" or after.round.turn != number:
        draft.room = replace(draft.room, match=after, step=step, plan=(), turn_step=step, timed_out=False)
    else:
        draft.room = replace(draft.room, match=after, step=step, plan=plan)
    if after.round.result:
        _note_players(draft, after)
    _tell(draft, events, stand_in=stand_in)


def _note_players(draft: Draft, match: Match) -> None:
    """A result stays with those who played for it, whoever takes their seats afterwards."""
    room, players = draft.room, _players(draft.room)
    if not room.lineups or room.lineups[-1].players != players:
        draft.set(lineups=(*room.lineups, Lineup(match.number, players)))
    if match.champion is not None and len(room.people) > 1:
        draft.set(played_together=True)


def _players(room: Room) -> tuple[Participant, ...]:
    return tuple(seat.participant for seat in room.seats if seat)


def _tell(draft: Draft, events: Sequence[Event], *, stand_in: bool = False) -> None:
    for event in events:
        if isinstance(event, Dealt | RoundOver):
            draft.tell(replace(event, players=_players(draft.room)), stand_in=stand_in)
        else:
            seat = getattr(event, "seat", None)
            draft.tell(event, None if seat is None else draft.room.seats[seat], stand_in=stand_in)
