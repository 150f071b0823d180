"""Adds a match's end, the joining of two people or the striking of a match to the commit that brings it about.

The archive changes only with the room's commits. So what is read here is still current if that commit lands.
"""

import asyncio
from collections.abc import Sequence
from datetime import date

import structlog

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.room.draft import Draft
from rummy_server.room.log import Entry, LoggedRound, rounds_in
from rummy_server.room.play import match_of
from rummy_server.room.state import Room
from rummy_server.standings import fields, records, tally
from rummy_server.standings.fields import Index
from rummy_server.standings.summary import Summary, summarize
from rummy_server.standings.tally import Periods, Tallies
from rummy_server.store.backend import Damaged
from rummy_server.store.formats import fold, is_folded, unpack_entries
from rummy_server.store.rooms import Store

log = structlog.get_logger()

RECORDS_KEPT = 50
SUMMARIES_KEPT = 5000
_BATCH = 20  # summaries that are counted before other tables get their turn

Changes = dict[str, bytes | None]


async def archive_match(store: Store, draft: Draft, stored_log: Sequence[bytes]) -> bytes:
    """Adds the match that has ended to the draft's archive. Gives the folded log, if the match stays on the table."""
    assert draft.ended
    room = draft.ended.room
    # What an earlier match had folded is let go.
    stored_log = [data for data in stored_log if not is_folded(data)]
    entries = [_readable(data) for data in stored_log]
    rounds, record = _recorded(room, [*entries[room.marks.match_version - room.version :], draft.entry])
    summary = summarize(draft.ended, rounds, date.fromtimestamp(draft.now / 1000).isoformat())
    if not summary.sheet and not _anyone_moved(rounds):
        return b""
    draft.archive[fields.summary(summary.match)] = fields.pack(summary)
    if summary.has_record:
        draft.archive[fields.record(summary.match)] = record
    try:
        draft.archive |= await _counted(store, draft, summary)
    except Refusal:
        # The match must be able to end, and what is damaged is not written over.
        log.error("standings_damaged", room=room.code, match=summary.match)
    # There is no log if another node has come first and folded it. This commit will then be rejected.
    if draft.log_restarted or not (summary.has_record and stored_log and entries[-1]):
        return b""
    return fold(stored_log[-1], [entry for entry in entries if entry])


async def correct(store: Store, draft: Draft) -> None:
    """Counts all matches afresh after a joining or a striking, since streaks cannot be added up or taken apart."""
    if draft.struck:
        await _strike(store, draft, *draft.struck)
    if draft.merged:
        try:
            await _merge(store, draft, *draft.merged)
        except Refusal:
            # A person's own link can join two entries, and damage must not keep them out.
            log.error("standings_damaged", room=draft.room.code)


def _readable(data: bytes) -> Entry | None:
    try:
        return unpack_entries([data])[0]
    except (Damaged, Refusal):
        return None


def _recorded(room: Room, entries: Sequence[Entry | None]) -> tuple[list[LoggedRound], bytes]:
    """The match's rounds, and the record of those that are finished; neither if an entry is damaged."""
    try:
        if not all(entries):
            raise Damaged("an entry cannot be read")
        rounds = rounds_in(filter(None, entries))
        return rounds, records.pack(room.rules_in_force, rounds[: len(match_of(room).sheet)])
    except Exception as error:  # noqa: BLE001 - a damaged entry can also decode, to anything, and the match must end
        log.error("log_damaged", room=room.code, match=room.matches, cause=repr(error))
        return [], b""


def _anyone_moved(rounds: Sequence[LoggedRound]) -> bool:
    return any(sitter.person in round.own_steps and not sitter.bot for round in rounds for sitter in round.sitters)


async def _counted(store: Store, draft: Draft, summary: Summary) -> Changes:
    index = await _index(store, draft)
    names = tally.periods_of(summary)
    stored = await _read(store, draft, [fields.totals(name) for name in names])
    periods = {name: fields.unpack(data, Tallies) for name, data in zip(names, stored, strict=True) if data}
    tally.add(periods, summary, index.merged)
    changes: Changes = {fields.totals(name): fields.pack(tallies) for name, tallies in periods.items()}
    index.periods = sorted({*index.periods, *periods} - {tally.ALL})
    index.games = sorted({*index.games, summary.game})
    index.matches.append(summary.match)
    if len(index.matches) > RECORDS_KEPT:
        changes[fields.record(index.matches[-RECORDS_KEPT - 1])] = None
    if len(index.matches) > SUMMARIES_KEPT:
        changes |= await _unlisted(store, draft, index)
    return changes | {fields.INDEX: fields.pack(index)}


async def _unlisted(store: Store, draft: Draft, index: Index) -> Changes:
    """The oldest match loses its summary, and joins the totals from which every fresh count begins."""
    number = index.matches.pop(0)
    earlier = await _earlier(store, draft)
    if number in index.struck:
        index.struck.remove(number)
    else:
        (data,) = await _read(store, draft, [fields.summary(number)])
        tally.add(earlier, fields.unpack(data, Summary), index.merged)
    return {fields.summary(number): None, fields.EARLIER: fields.pack(earlier)}


async def _merge(store: Store, draft: Draft, ended: int, into: int) -> None:
    index = await _index(store, draft)
    index.merged = {id: into if person == ended else person for id, person in index.merged.items()} | {ended: into}
    draft.archive[fields.INDEX] = fields.pack(index)
    if earlier := await _earlier(store, draft):
        tally.join(earlier, ended, into)
        draft.archive[fields.EARLIER] = fields.pack(earlier)
    await _recount(store, draft, index)


async def _strike(store: Store, draft: Draft, match: int, struck: bool) -> None:
    index = await _index(store, draft)
    if match not in index.matches:
        raise Refusal(Error.NO_SUCH_MATCH, f"Match {match} is not in this table's list.")
    index.struck = sorted({*index.struck, match} if struck else {*index.struck} - {match})
    draft.archive[fields.INDEX] = fields.pack(index)
    await _recount(store, draft, index)


async def _recount(store: Store, draft: Draft, index: Index) -> None:
    periods = await _earlier(store, draft)
    counted = sorted({*index.matches} - {*index.struck})
    for first in range(0, len(counted), _BATCH):
        for data in await _read(store, draft, [fields.summary(number) for number in counted[first : first + _BATCH]]):
            tally.add(periods, fields.unpack(data, Summary), index.merged)
    for name in {tally.ALL, *index.periods}:
        draft.archive[fields.totals(name)] = fields.pack(periods[name]) if name in periods else None
        await asyncio.sleep(0)


async def _index(store: Store, draft: Draft) -> Index:
    (data,) = await _read(store, draft, [fields.INDEX])
    return Index() if data is None else fields.unpack(data, Index)


async def _earlier(store: Store, draft: Draft) -> Periods:
    (data,) = await _read(store, draft, [fields.EARLIER])
    return {} if data is None else fields.unpack(data, Periods)


async def _read(store: Store, draft: Draft, names: Sequence[str]) -> list[bytes | None]:
    """As they are with what this draft has already changed."""
    stored = await store.read_archive(draft.room.code, names)
    return [draft.archive.get(name, data) for name, data in zip(names, stored, strict=True)]
