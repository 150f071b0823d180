"""Holds a room's log against what its players sent and were told."""

import msgspec

from rummy_engine import Action, Refusal
from rummy_engine.match import apply
from rummy_engine.record import dealt
from rummy_server.room.log import events_in


def findings(room, entries, players):
    """All that is wrong, as sentences. `entries` is the whole log of a room in its first match."""
    found = []
    if len(entries) != room.version:
        found.append(f"the log has {len(entries)} entries for {room.version} versions")
    events = msgspec.json.decode(msgspec.json.encode(events_in(entries)))
    if [event["n"] for event in events] != list(range(1, room.last_event + 1)):
        found.append("the log's events are not numbered one by one")
    hands, made = _replay(room, entries, found)

    moves = [move for player in players for move in player.moves]
    confirmed = [move for move in moves if move.answer == "ok"]
    found += [f"lost: {move}" for move in confirmed if made.get(move.step) != _what(move)]
    if len({move.step for move in confirmed}) < len(confirmed):
        found.append("two moves were confirmed for one step")
    # A move that was sent again after the table had gone on is refused, though its first copy may have counted.
    possible = {(move.step, _what(move)) for move in moves if move.answer in ("ok", None) or move.sent > 1}
    found += [f"doubled or never sent: step {step}, {what}" for step, what in made.items() - possible]

    for player in players:
        found += [
            f"told of {event}, not logged" for event in player.events if event not in events[event["n"] - 1 :][:1]
        ]
        for step, (seat, hand) in player.hands.items():
            if step not in hands or list(hands[step][seat]) != hand:
                found.append(f"seat {seat} was shown {hand} at step {step}, which the log does not lead to")
    return found


def _what(move):
    return move.seat, msgspec.convert(move.action, Action)


def _replay(room, entries, found):
    """The hands at each step, and the moves that people made themselves."""
    match, step, hands, made = None, 0, {}, {}
    for entry in entries:
        try:
            if entry.inputs:
                match, _ = dealt(room.rules, match, entry.inputs)
                seats = entry.inputs.seats
            elif entry.action:
                seat = match.round.turn
                if not seats[seat].bot and not any(event.stand_in for event in entry.events):
                    made[step] = (seat, entry.action)
                match, _ = apply(match, seat, entry.action)
            else:
                continue
        except Refusal as refusal:
            found.append(f"step {step} cannot be played again: {refusal}")
            break
        step += 1
        hands[step] = match.round.hands
    if (match, step) != (room.match, room.step):
        found.append("the log does not lead to the stored room")
    return hands, made
