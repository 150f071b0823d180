"""Two claims, a draw and a discard that are sent together to different nodes."""

import asyncio
import random
from itertools import count
from types import SimpleNamespace

from tests.faults.audit import findings
from tests.faults.player import Move
from tests.staging import open_store

RULES = {"preset": "klopfen", "claims": 3}


async def test_they_each_count_once_and_in_one_order_for_all(store, nodes, connect):
    people = [await connect(nodes[seat % 2]) for seat in range(4)]
    await people[0].ok("create", name="Player 0", rules=RULES)
    for seat in (1, 2, 3):
        await people[seat].ok("join", room=people[0].room, name=f"Player {seat}")
    await people[0].ok("start")
    chance, ids, moves = random.Random(1), count(), []

    async def send(seat, step, action):
        move = Move(f"m{next(ids)}", seat, step, action, sent=1)
        moves.append(move)
        move.answer = (await people[seat].request("act", id=move.id, step=step, action=action)).get("code", "ok")

    async def claim(seat, view):
        for _ in range(chance.randrange(3)):
            await people[seat].request("ping")  # so that it arrives before the draw, after it, or after the discard
        await send(seat, view["step"], view["legal"][0])

    async def all_see_the_same():
        await people[0].ok("sheet")
        version = people[0].view["version"]
        return [await person.sees(lambda view: view["version"] == version) for person in people]

    for _ in range(14):
        views = await all_see_the_same()
        turn, step = views[0]["turn"], views[0]["step"]
        actions = [{"type": "draw", "from": "stock"}] * (views[0]["phase"] == "draw")
        actions.append({"type": "discard", "card": next(card for card in views[turn]["hand"] if card != "JK")})
        claims = [claim(seat, view) for seat, view in enumerate(views) if seat != turn and view["legal"]]
        await asyncio.gather(*claims, *(send(turn, step + ahead, action) for ahead, action in enumerate(actions)))
    await all_see_the_same()

    answers = {(move.action["type"], move.answer) for move in moves}
    assert answers - {("claim", "claim_not_allowed"), ("claim", "stale_step")} == {
        ("draw", "ok"),
        ("discard", "ok"),
        ("claim", "ok"),
    }
    async with open_store(store.url) as opened:
        stored = await opened.read(people[0].room, after=0)
    notes = [
        SimpleNamespace(
            moves=[move for move in moves if move.seat == seat],
            events=person.events,
            hands={view["version"]: (seat, view["hand"]) for view in person.messages if view.get("hand")},
        )
        for seat, person in enumerate(people)
    ]
    assert findings(stored.room, stored.entries, notes) == []
    assert all(person.events[-50:] == people[0].events[-50:] for person in people)
