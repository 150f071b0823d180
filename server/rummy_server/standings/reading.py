"""The answers to `standings`, and to `record` and `review` for a finished match."""

from bisect import bisect_left

from msgspec import Raw, msgpack
from msgspec.structs import asdict

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol import requests
from rummy_server.protocol.errors import Error
from rummy_server.room.state import Room
from rummy_server.standings import fields
from rummy_server.standings.fields import Index
from rummy_server.standings.records import KeptMatch
from rummy_server.standings.summary import Finisher, Summary
from rummy_server.standings.tally import ALL, Tally, Total, counted_in
from rummy_server.standings.writing import RECORDS_KEPT
from rummy_server.store.rooms import Store

PAGE = 10

Answer = dict[str, object]
_Merit = tuple[int, int, int]


async def standings(store: Store, room: Room, request: requests.Standings) -> Answer:
    names = [fields.INDEX, fields.totals(request.period or ALL)]
    stored_index, stored_totals = await store.read_archive(room.code, names)
    index = Index() if stored_index is None else fields.unpack(stored_index, Index)
    games = {} if stored_totals is None else fields.unpack(stored_totals, dict[str, Raw])
    chosen = games.get(request.game or ALL)
    tally = Tally() if chosen is None else msgpack.decode(chosen, type=Tally)
    ids = sorted(tally.people, key=lambda id: (_merit(tally.people[id]), id))
    merits = [_merit(tally.people[id]) for id in ids]

    end = len(index.matches) if request.before is None else bisect_left(index.matches, request.before)
    page = index.matches[max(0, end - PAGE) : end][::-1]
    summaries = await store.read_archive(room.code, [fields.summary(number) for number in page])
    return {
        "people": [_person(room, id, tally.people[id], merits) for id in ids],
        "played": tally.matches,
        "chart": [
            {"matches": point.matches, "day": point.day, "wins": [point.wins.get(id, 0) for id in ids]}
            for point in tally.points
        ],
        "games": index.games,
        "periods": index.periods,
        "matches": [_match(fields.unpack(data, Summary), index) for data in summaries if data],
        "more": end > PAGE,
    }


async def kept_match(store: Store, room: Room, match: int) -> tuple[KeptMatch, int]:
    """With its number of rounds."""
    names = [fields.INDEX, fields.summary(match), fields.record(match)]
    index, summary, record = await store.read_archive(room.code, names)
    if record is None:
        message = f"Match {match} has no record here. Only the last {RECORDS_KEPT} have, if a round was finished."
        raise Refusal(Error.NO_SUCH_MATCH, message)
    return KeptMatch(record, fields.unpack(index, Index).merged), len(fields.unpack(summary, Summary).sheet)


def _merit(total: Total) -> _Merit:
    """The best sorts first: by more wins, then by fewer matches, then by more rounds won."""
    return -total.wins, total.matches, -total.rounds_won


def _person(room: Room, id: int, total: Total, merits: list[_Merit]) -> Answer:
    """Under their present name, or the last that they played by."""
    known = room.person(id) or total
    return {
        "person": id,
        "rank": merits.index(_merit(total)) + 1,
        "name": known.name,
        "face": known.face,
        "matches": total.matches,
        "wins": total.wins,
        "average": round(total.score / total.matches, 1),
        "rounds_won": total.rounds_won,
        "feats": total.feats,
        "streak": total.streak,
        "longest_streak": total.longest_streak,
        "against": [{"person": other, **asdict(versus)} for other, versus in total.against.items()],
    }


def _match(summary: Summary, index: Index) -> Answer:
    struck = summary.match in index.struck
    counted = {} if struck else counted_in(summary, index.merged)

    def listed(player: Finisher) -> Answer:
        id = index.merged.get(player.person, player.person)
        return asdict(player) | {"person": id, "counts": id in counted}

    players = [listed(player) for player in summary.players]
    finishers = {player["person"] for player in players}
    return asdict(summary) | {
        "players": players,
        "leavers": [leaver for leaver in map(listed, summary.leavers) if leaver["person"] not in finishers],
        "sheet": [asdict(line) for line in summary.sheet],
        "struck": struck,
        "has_record": summary.has_record and summary.match >= index.matches[-RECORDS_KEPT:][0],
    }
