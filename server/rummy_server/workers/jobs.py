"""The work that is sent to worker processes. A log goes there as it is stored, so the event loop never decodes it."""

import time
from collections.abc import Sequence
from contextlib import suppress

import segno
from msgspec import Struct
from msgspec.structs import asdict

from rummy_bots import coach
from rummy_bots.languages import Language
from rummy_bots.levels import LEVELS
from rummy_engine import Action
from rummy_engine import record as records
from rummy_engine.core.refusal import Refusal
from rummy_engine.core.rules import Rules
from rummy_engine.view import View
from rummy_server.protocol.codec import JSON, MSGPACK
from rummy_server.protocol.requests import Level
from rummy_server.room.log import LoggedRound, Sitter, chat_in, events_in, moves_in, rounds_in
from rummy_server.room.retelling import retold
from rummy_server.standings.records import KeptMatch
from rummy_server.store.formats import unpack_entries

Log = Sequence[bytes]


class LiveMatch(Struct, frozen=True):
    """A match that is still in the log, of which so many rounds are finished."""

    rules: Rules
    log: Log
    finished: int

    def unpack(self) -> tuple[Rules, list[LoggedRound]]:
        return self.rules, rounds_in(unpack_entries(self.log))[: self.finished]


def choose(level: Level, view: View, log: Log, seed: int) -> tuple[Sequence[Action], float]:
    """A bot's plan, and the seconds that it took."""
    began = time.perf_counter()
    return LEVELS[level].choose(view, moves_in(unpack_entries(log)), seed), time.perf_counter() - began


def off_turn(level: Level, view: View, log: Log, seed: int) -> tuple[Action | None, float]:
    """A bot's aside, if it wants one, and the seconds that it took."""
    began = time.perf_counter()
    return LEVELS[level].off_turn(view, moves_in(unpack_entries(log)), seed), time.perf_counter() - began


def hint(view: View, log: Log, lang: Language) -> dict[str, object]:
    return asdict(coach.hint(view, moves_in(unpack_entries(log)), lang))


def record(match: LiveMatch | KeptMatch, binary: bool) -> tuple[bytes, list[Sitter]]:
    """The record of the finished rounds, ready for the socket, and who played them."""
    rules, logged = match.unpack()
    whole = records.record(rules, [round.script for round in logged])
    return (MSGPACK if binary else JSON).encode(whole), [sitter for round in logged for sitter in round.sitters]


def history(log: Log, after: int, only_chat: bool, binary: bool) -> bytes:
    """The events after that one, ready for the socket."""
    events = (chat_in if only_chat else events_in)(unpack_entries(log))
    return (MSGPACK if binary else JSON).encode([event for event in events if event.n > after])


def finished_history(log: Log, match: KeptMatch, after: int, binary: bool) -> bytes:
    """As `history`, where the log has been folded. If the record cannot be played, what the log has is still told."""
    events = events_in(unpack_entries(log))
    with suppress(Refusal):
        rules, rounds = match.unpack()
        events = retold(events, rules, [round.script for round in rounds])
    return (MSGPACK if binary else JSON).encode([event for event in events if event.n > after])


def review(match: LiveMatch | KeptMatch, round: int, person: int, lang: Language) -> object:
    """The marks for the moves that this person made in that round, and for no others of their seat."""
    rules, rounds = match.unpack()
    logged = rounds[:round]
    last = logged[-1]
    own = last.own_steps.get(person)
    if not own:
        return []
    seat = next(sitter.seat for sitter in reversed(last.sitters) if sitter.person == person)
    *_, (dealt, _, _) = records.replayed(rules, [each.script for each in logged])
    not_own = sorted(set(range(len(last.script.actions))) - set(own))
    return coach.review(dealt, last.script.actions, seat, lang, not_own, last.script.seats)


def qr_rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text).matrix]
