"""Adds a finished match, or the joining of two people, to the commit that brings it about.

The archive changes only with the room's commits. So what is read here is still current if that commit lands.
"""

import asyncio
from collections.abc import Sequence
from datetime import date

import structlog

from rummy_engine.refusal import Refusal
from rummy_server.room.draft import Draft
from rummy_server.room.log import rounds_in
from rummy_server.standings import fields, records, tally
from rummy_server.standings.fields import Index
from rummy_server.standings.summary import Summary, summarize
from rummy_server.standings.tally import Tallies
from rummy_server.store.formats import fold, is_folded, unpack_entries
from rummy_server.store.rooms import Store

log = structlog.get_logger()

RECORDS_KEPT = 50
SUMMARIES_KEPT = 5000
_BATCH = 20  # summaries that are counted before other tables get their turn

Changes = dict[str, bytes | None]


async def archive_match(store: Store, draft: Draft, stored_log: Sequence[bytes]) -> bytes:
    """Adds the match that has ended to the draft's archive. Gives the folded log, if the match stays on the table."""
    assert draft.ended and draft.ended.room.match
    room = draft.ended.room
    # What an earlier match had folded is let go.
    stored_log = [data for data in stored_log if not is_folded(data)]
    with store.naming_damage(room.code):
        entries = unpack_entries(stored_log)
    rounds = rounds_in([*entries[room.marks.match_version - room.version :], draft.entry])
    summary = summarize(room, rounds, date.fromtimestamp(draft.now / 1000).isoformat())
    draft.archive[fields.summary(summary.match)] = fields.pack(summary)
    draft.archive[fields.record(summary.match)] = records.pack(room.rules_in_force, rounds)
    try:
        draft.archive |= await _counted(store, room.code, summary)
    except Refusal:
        # The match must be able to end, and what is damaged is not written over.
        log.error("standings_damaged", room=room.code, match=summary.match)
    # There is no log if another node has come first and folded it. This commit will then be rejected.
    return fold(stored_log[-1], entries) if stored_log and not draft.log_restarted else b""


async def merge(store: Store, draft: Draft, ended: int, into: int) -> None:
    """Counts all matches afresh, since two people's streaks cannot be added up."""
    (stored,) = await _read(store, draft, [fields.INDEX])
    if stored is None:
        return
    index = fields.unpack(stored, Index)
    index.merged = {id: into if person == ended else person for id, person in index.merged.items()} | {ended: into}
    periods: dict[str, Tallies] = {}
    for first in range(0, len(index.matches), _BATCH):
        for data in await _read(store, draft, [fields.summary(n) for n in index.matches[first : first + _BATCH]]):
            summary = fields.unpack(data, Summary)
            for period in tally.periods_of(summary):
                tally.add(periods.setdefault(period, {}), summary, index.merged)
    draft.archive[fields.INDEX] = fields.pack(index)
    for period, tallies in periods.items():
        draft.archive[fields.totals(period)] = fields.pack(tallies)
        await asyncio.sleep(0)


async def _counted(store: Store, code: str, summary: Summary) -> Changes:
    periods = tally.periods_of(summary)
    stored_index, *stored_totals = await store.read_archive(code, [fields.INDEX, *map(fields.totals, periods)])
    index = Index() if stored_index is None else fields.unpack(stored_index, Index)
    changes: Changes = {}
    for period, stored in zip(periods, stored_totals, strict=True):
        tallies = {} if stored is None else fields.unpack(stored, Tallies)
        tally.add(tallies, summary, index.merged)
        changes[fields.totals(period)] = fields.pack(tallies)
    index.periods = sorted({*index.periods, *periods} - {tally.ALL})
    index.games = sorted({*index.games, summary.game})
    index.matches.append(summary.match)
    if len(index.matches) > RECORDS_KEPT:
        changes[fields.record(index.matches[-RECORDS_KEPT - 1])] = None
    if len(index.matches) > SUMMARIES_KEPT:
        changes[fields.summary(index.matches.pop(0))] = None
    return changes | {fields.INDEX: fields.pack(index)}


async def _read(store: Store, draft: Draft, names: Sequence[str]) -> list[bytes | None]:
    """As they are with what this draft has already changed."""
    stored = await store.read_archive(draft.room.code, names)
    return [draft.archive.get(name, data) for name, data in zip(names, stored, strict=True)]
