"""The checker can fail: a real game, with its log or its players' notes falsified."""

import asyncio
import copy
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from rummy_engine import Claim, Discard
from rummy_engine.games import GAMES
from tests.faults.audit import findings
from tests.faults.crowd import Crowd, eventually
from tests.staging import open_store


def claims(player):
    return [move for move in player.moves if move.action["type"] == "claim" and move.answer == "ok"]


@pytest.fixture(scope="module")
def played(directory, shared_server):
    server = shared_server(directory)

    async def play():
        async with Crowd([server], presets=["klopfen"], think=0) as crowd:
            await crowd.plays_on(30)
            await eventually(lambda: [move for player in crowd.players for move in claims(player)])
        ((code, players),) = crowd.rooms.items()
        async with open_store(directory.url) as store:
            stored = await store.read(code, after=0)
        notes = [SimpleNamespace(moves=p.moves, events=p.events, hands=p.hands) for p in players]
        return stored.room, list(stored.entries), notes

    return asyncio.run(play())


@pytest.fixture
def game(played):
    room, entries, notes = played
    assert findings(room, entries, notes) == []
    return room, list(entries), copy.deepcopy(notes)


async def test_the_crowd_plays_every_game_with_knocks_passes_and_claims(server, directory):
    async with Crowd([server], think=0.01) as crowd:
        await eventually(lambda: {"knock", "pass", "claim", "meld", "lay_off"} <= crowd.confirmed.keys(), 150)
        await crowd.plays_on()
        await crowd.audit(directory.url)
    assert {player.view["game"] for player in crowd.players if player.view and player.moves} == GAMES.keys()


def first_discard(entries):
    return next(i for i, e in enumerate(entries) if isinstance(e.action, Discard) and e.events[0].seat == 0)


def first_draw(player):
    return next(move for move in player.moves if move.action["type"] == "draw" and move.answer == "ok")


def kinds(found):
    return {sentence.partition(":")[0] for sentence in found}


def test_a_lost_move_is_found(game):
    room, entries, notes = game
    del entries[first_discard(entries)]
    assert "lost" in kinds(findings(room, entries, notes))


def test_a_lost_claim_and_one_that_was_logged_though_refused_are_found(game):
    room, entries, notes = game
    assert "lost" in kinds(findings(room, [entry for entry in entries if not isinstance(entry.action, Claim)], notes))
    next(move for player in notes for move in claims(player)).answer = "claim_not_allowed"
    assert kinds(findings(room, entries, notes)) == {"doubled or never sent"}


def test_a_doubled_move_is_found(game):
    room, entries, notes = game
    entries.insert(first_discard(entries), entries[first_discard(entries)])
    assert any("cannot be played again" in sentence for sentence in findings(room, entries, notes))


def test_a_confirmed_move_after_the_end_of_a_sound_log_is_found(game):
    room, entries, notes = game
    move = copy.copy(first_draw(notes[0]))
    move.step = room.step
    notes[0].moves.append(move)
    assert findings(room, entries, notes) == [f"lost: {move}"]


def test_a_legal_move_that_was_logged_though_refused_is_found(game):
    room, entries, notes = game
    first_draw(notes[0]).answer = "stale_step"
    assert kinds(findings(room, entries, notes)) == {"doubled or never sent"}


def test_an_event_or_a_hand_that_the_log_does_not_bear_out_is_found(game):
    room, entries, notes = game
    notes[0].events[-1]["seat"] = 5
    notes[1].hands[room.version] = (1, ["JK"] * 20)
    assert len(findings(room, entries, notes)) == 2


def test_a_room_that_its_log_does_not_lead_to_is_found(game):
    room, entries, notes = game
    wrong = replace(room, match=replace(room.match, scores=(-1,) * 4))
    assert findings(wrong, entries, notes) == ["the log does not lead to the stored room"]
