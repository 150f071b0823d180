"""The match in a room: deals, and moves by people and bots."""

from collections.abc import Sequence

from msgspec.structs import replace

from rummy_engine import Action
from rummy_engine.core.moves import tidy
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.core.shuffle import hash_of
from rummy_engine.default_move import default_move
from rummy_engine.events import Dealt, Event, Participant, RoundOver
from rummy_engine.match import LONGEST_TURN, Match, apply, awaited, overlong, turn_ended
from rummy_engine.record import Inputs, Player, dealt
from rummy_engine.switches import write_rules
from rummy_engine.view import View, view
from rummy_server.protocol.errors import Error
from rummy_server.protocol.requests import Act, Contribute
from rummy_server.room import seating
from rummy_server.room.draft import Draft
from rummy_server.room.log import seat_in
from rummy_server.room.state import Lineup, Marks, Person, Room


def match_of(room: Room) -> Match:
    if room.match is None:
        raise Refusal(Code.WRONG_PHASE, "The game has not started yet.")
    return room.match


def view_on_turn(room: Room) -> View:
    match = match_of(room)
    number = awaited(match)
    assert number is not None
    return view(match, number)


def act(draft: Draft, me: Person, number: int, request: Act) -> None:
    room = draft.room
    match = match_of(room)
    aside = request.action.aside
    if not aside and request.step != room.step:
        raise _stale()
    try:
        action = tidy(request.action)
    except ValueError as error:
        raise Refusal(Error.BAD_MESSAGE, f"{error}.") from None
    if overlong(match, action):
        raise Refusal(Error.RATE_LIMITED, "That is enough to and fro for one turn.", {"why": "turn_too_long"})
    if me.stand_in:
        seating.come_back(draft, me.id)
    _move(draft, match, number, action)
    # An aside holds for the whole turn. One that came too late has had the game's own reason by now.
    if aside and not room.turn_step <= request.step <= room.step:
        raise _stale()
    draft.put_seat(number, replace(draft.seat(number), last_act=_remembered(request)))


def _stale() -> Refusal:
    return Refusal(Error.STALE_STEP, "The table has changed since you chose that move. Please look again.")


def is_repeat(person: Person, request: Act) -> bool:
    return person.last_act == _remembered(request)


def _remembered(request: Act) -> tuple[str, int]:
    """What a seat keeps of its last move, to know it again."""
    return request.id[:128], request.step


def bot_move(draft: Draft, plan: Sequence[Action]) -> None:
    """Plays the plan's first action. Without one that is legal, the game's default keeps the table going."""
    room = draft.room
    match = match_of(room)
    number = awaited(match)
    assert number is not None
    stand_in = draft.seat(number).bot is None
    if plan and room.step - room.turn_step < LONGEST_TURN:
        try:
            _move(draft, match, number, plan[0], tuple(plan[1:]), stand_in=stand_in)
            return
        except Refusal:
            pass
    _move(draft, match, number, default_move(view(match, number)), stand_in=stand_in)


def bots_off_turn(room: Room) -> list[int]:
    """The seats of bots that may make an aside now. A stand-in makes none."""
    return [number for number in room.off_turn if (seat := room.seats[number]) and seat.bot]


def bot_aside(draft: Draft, number: int, action: Action) -> None:
    if number not in bots_off_turn(draft.room) or not action.aside:
        raise Refusal(Code.NOT_YOUR_TURN, "It is not your turn.")
    _move(draft, match_of(draft.room), number, action)


def note_hint(draft: Draft, me: Person) -> None:
    if not draft.room.options.hints:
        raise Refusal(Error.HINTS_OFF, "The host has switched hints off.")
    if draft.room.on_turn != me and draft.room.seat_of(me.id) not in draft.room.off_turn:
        raise Refusal(Code.NOT_YOUR_TURN, "Hints are for when you have a move to make.")
    draft.notice("hint", me.id)


def contribute(draft: Draft, me: Person, request: Contribute) -> None:
    if draft.room.status == "playing" or request.hash.lower() != hash_of(draft.room.next_secret):
        raise Refusal(Error.STALE_HASH, "Those cards have been dealt already.")
    if not draft.room.daily:
        draft.update(me.id, contribution=request.random.lower())


def ready(draft: Draft, me: Person) -> None:
    draft.require_status("round_over")
    seating.come_back(draft, me.id)
    draft.update(me.id, ready=True)


def deal_if_ready(draft: Draft) -> None:
    """Nobody waits for a person who is away, or for whom a bot is standing in."""
    if draft.room.status == "round_over":
        present = [seat for seat in draft.room.people if seat.connection and not seat.stand_in]
        if present and all(seat.ready for seat in present):
            deal(draft)


def deal(draft: Draft) -> None:
    """Deals the next round, or with no match a new match's first."""
    seating.before_deal(draft)
    room = draft.room
    seats = [draft.seat(number) for number in range(len(room.seats))]
    draft.inputs = Inputs(
        room.next_secret,
        tuple(seat.contribution for seat in seats),
        tuple(Player(seat.name, seat.bot) for seat in seats),
    )
    match, events = dealt(room.rules_in_force, room.match, draft.inputs)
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
    if action.aside:
        # No step, so that it makes nobody's move stale.
        draft.room = replace(draft.room, match=after)
    elif turn_ended(match, after):
        draft.room = replace(draft.room, match=after, step=step, plan=(), turn_step=step, timed_out=False)
    else:
        draft.room = replace(draft.room, match=after, step=step, plan=plan)
    if awaited(after) is None:
        _note_players(draft, after)
    _tell(draft, events, stand_in=stand_in)


def _note_players(draft: Draft, match: Match) -> None:
    """A result stays with those who played for it, whoever takes their seats afterwards."""
    room, players = draft.room, _players(draft.room)
    if not room.lineups or room.lineups[-1].players != players:
        draft.set(lineups=(*room.lineups, Lineup(match.number, players)))
    if match.champion is not None:
        draft.set(played_together=room.played_together or len(room.people) > 1)


def _players(room: Room) -> tuple[Participant, ...]:
    return tuple(seat.participant for seat in room.seats if seat)


def _tell(draft: Draft, events: Sequence[Event], *, stand_in: bool = False) -> None:
    for event in events:
        room, seat = draft.room, seat_in(event)
        if isinstance(event, Dealt):
            event = replace(event, players=_players(room))
        elif isinstance(event, RoundOver):
            event = replace(event, players=_players(room), rules=write_rules(room.rules_in_force))
        # One move can have events of several seats, and the stand-in is the mover's alone.
        mine = draft.move is not None and seat in (None, draft.move[0])
        draft.tell(event, None if seat is None else room.seats[seat], stand_in=stand_in and mine)
