"""Setting up a match: its rules and seats, its start, and the way back to the lobby."""

from collections.abc import Sequence

from rummy_engine.core.refusal import Refusal
from rummy_engine.games import SEATS, game_of
from rummy_engine.switches import check_playable, read_rules
from rummy_server.protocol import requests
from rummy_server.protocol.errors import Error
from rummy_server.room import ending, host_role, play, seating
from rummy_server.room.draft import Draft


def start(draft: Draft, *, fill: bool) -> None:
    draft.require_status("lobby")
    for number in seating.absent_seats(draft.room):
        seating.stand_up(draft, number)
    if not draft.room.people:
        message = "Bots do not play by themselves: someone has to take a seat."
        raise Refusal(Error.TOO_FEW_PLAYERS, message, {"why": "nobody_seated"})
    taken = [number for number, seat in enumerate(draft.room.seats) if seat]
    if not fill:
        if len(taken) < SEATS[0]:
            raise Refusal(Error.TOO_FEW_PLAYERS, "It takes two to play: wait for someone, or start with bots.")
        seating.rearrange(draft, taken)
    for number, seat in enumerate(draft.room.seats):
        if seat is None:
            seating.seat_bot(draft, number, draft.room.options.bots)
    draft.set(lineups=())
    play.deal(draft)


def rematch(draft: Draft, id: int, request: requests.Rematch) -> None:
    draft.require_status("match_over")
    seating.come_back(draft, id)
    draft.notice("rematch", id)
    if not draft.room.is_in_charge(draft.person(id)):
        draft.update(id, ready=True)
        return
    lineups = draft.room.lineups
    reopen(draft)
    if not request.lobby:
        draft.set(lineups=lineups)  # those who finished keep their seats, even if they are away just now
    if request.rules is not None:
        set_game(draft, request.rules, None)
    seating.seat_those_present(draft)
    if not request.lobby:
        # Nobody asked for a bot in the place of someone who did not come, unless it takes one to play at all.
        start(draft, fill=len(draft.room.seats) - len(seating.absent_seats(draft.room)) < SEATS[0])


def end_match(draft: Draft, id: int) -> None:
    draft.require_status("playing", "round_over", "match_over")
    if draft.room.status != "match_over":
        ending.abandon(draft, id)
    reopen(draft)


def reopen(draft: Draft) -> None:
    """Back to the lobby. The match's log is let go."""
    for member in draft.room.members:
        draft.update(member.id, ready=False)
    draft.set(match=None, lineups=(), inputs=None, timed_out=False)
    draft.restart_log()


def set_game(draft: Draft, written: requests.WrittenRules | None, seats: int | None) -> None:
    """Unless `seats` is given, a game for fewer drops spare seats. Nobody loses theirs to it."""
    draft.require_status("lobby")
    room = draft.room
    rules = room.rules if written is None else read_rules(written)
    if seats is None:
        seats = max(min(len(room.seats), game_of(rules).seats[-1]), len(seating.kept_seats(room)))
    check_playable(rules, seats)
    seating.resize(draft, seats)
    draft.set(rules=rules)


def arrange(draft: Draft, order: Sequence[int]) -> None:
    draft.require_status("lobby")
    if sorted(order) != list(range(len(draft.room.seats))):
        raise Refusal(Error.BAD_SEAT, "The new order must name every seat once.")
    seating.rearrange(draft, order)


def sit_out(draft: Draft, by: int, id: int) -> None:
    draft.require_status("lobby")
    person = draft.person(id)
    if not person.member or draft.room.seat_of(id) is None:
        raise Refusal(Error.BAD_SEAT, "Only a person who has a seat can sit out.")
    if id != by and person.connection:
        host_role.require_host(draft.room, by)
    seating.sit_out(draft, id)
