"""Holds a room's log against what its players sent and were told."""

import msgspec

from rummy_engine import Action, Refusal
from rummy_engine.match import apply, turn_ended
from rummy_engine.record import dealt
from rummy_server.room.log import events_in


def findings(room, entries, players):
    """All that is wrong, as sentences. `entries` is the whole log of a room whose first match is under way."""
    found = []
    if len(entries) != room.version:
        found.append(f"the log has {len(entries)} entries for {room.version} versions")
    events = msgspec.json.decode(msgspec.json.encode(events_in(entries)))
    if [event["n"] for event in events] != list(range(1, room.last_event + 1)):
        found.append("the log's events are not numbered one by one")
    hands, made, claimed = _replay(room, entries, found)

    sent = [move for player in players for move in player.moves]
    found += _about_claims([move for move in sent if move.is_aside], claimed)
    moves = [move for move in sent if not move.is_aside]
    confirmed = [move for move in moves if move.answer == "ok"]
    found += [f"lost: {move}" for move in confirmed if made.get(move.step) != _what(move)]
    if len({move.step for move in confirmed}) < len(confirmed):
        found.append("two moves were confirmed for one step")
    possible = {(move.step, _what(move)) for move in moves if _may_have_counted(move)}
    found += [f"doubled or never sent: step {step}, {what}" for step, what in made.items() - possible]

    for player in players:
        found += [
            f"told of {event}, not logged" for event in player.events if event not in events[event["n"] - 1 :][:1]
        ]
        for version, (seat, hand) in player.hands.items():
            if version not in hands or list(hands[version][seat]) != hand:
                found.append(f"seat {seat} was shown {hand} in version {version}, which the log does not lead to")
    return found


def _about_claims(sent, logged):
    """An aside, such as a claim, is no step. It may have been sent with any step of its turn so far."""

    def is_it(move, entry):
        steps, what = entry
        return move.step in steps and _what(move) == what

    found = [f"lost: {move}" for move in sent if move.answer == "ok" and not any(is_it(move, e) for e in logged)]
    unused = [move for move in sent if _may_have_counted(move)]
    for entry in logged:
        if move := next((move for move in unused if is_it(move, entry)), None):
            unused.remove(move)
        else:
            found.append(f"doubled or never sent: {entry}")
    return found


def _may_have_counted(move):
    """A move that was sent again after the table had gone on is refused, though its first copy may have counted."""
    return move.answer in ("ok", None) or move.sent > 1


def _what(move):
    return move.seat, msgspec.convert(move.action, Action)


def _replay(room, entries, found):
    """The hands in each version, and the moves and the claims that people made themselves."""
    match, step, turn_step, hands, made, claimed = None, 0, 0, {}, {}, []
    for version, entry in enumerate(entries, 1):
        try:
            if entry.inputs:
                match, _ = dealt(room.rules, match, entry.inputs)
                step = turn_step = step + 1
            elif entry.action:
                is_own = not entry.bot and not any(event.stand_in for event in entry.events)
                if is_own and entry.action.aside:
                    claimed.append((range(turn_step, step + 1), (entry.seat, entry.action)))
                elif is_own:
                    made[step] = (entry.seat, entry.action)
                before, (match, _) = match, apply(match, entry.seat, entry.action)
                step += not entry.action.aside
                turn_step = step if turn_ended(before, match) else turn_step
        except Refusal as refusal:
            found.append(f"step {step} cannot be played again: {refusal}")
            break
        if match:
            hands[version] = match.round.hands
    if (match, step) != (room.match, room.step):
        found.append("the log does not lead to the stored room")
    return hands, made, claimed
