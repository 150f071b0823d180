"""All that it takes to play a finished match again, in few bytes. Stored by position."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace

from rummy_engine import Action
from rummy_engine.core.rules import Rules
from rummy_engine.record import Inputs, Player, Script
from rummy_engine.switches import read_rules, write_rules
from rummy_server.room.log import LoggedRound, Sitter
from rummy_server.standings import fields


class _Round(Struct, frozen=True, array_like=True):
    secret: bytes
    contributions: tuple[bytes | None, ...]
    players: tuple[tuple[str, str | None], ...]
    sitters: list[tuple[int, int, int, int | None, str | None, str | None, int | None]]
    actions: list[int]  # places in the match's `actions`
    seats: Sequence[int]
    makers: list[int]  # the person who made each step themselves, or 0


class _Match(Struct, frozen=True, array_like=True):
    rules: dict[str, bool | int | str | None]
    actions: list[Action]  # each that occurs, once
    rounds: list[_Round]


class KeptMatch(Struct, frozen=True):
    """As it is sent to a worker, which unpacks it."""

    packed: bytes
    merged: dict[int, int]

    def unpack(self) -> tuple[Rules, list[LoggedRound]]:
        match = fields.unpack(self.packed, _Match)
        return read_rules(match.rules), [_restored(round, match.actions, self.merged) for round in match.rounds]


def pack(rules: Rules, rounds: Sequence[LoggedRound]) -> bytes:
    actions = sorted({action for round in rounds for action in round.script.actions}, key=repr)
    places = {action: place for place, action in enumerate(actions)}
    return fields.pack(_Match(write_rules(rules), actions, [_shortened(round, places) for round in rounds]))


def _shortened(round: LoggedRound, places: Mapping[Action, int]) -> _Round:
    script, inputs = round.script, round.script.inputs
    makers = {step: person for person, steps in round.own_steps.items() for step in steps}
    return _Round(
        inputs.secret,
        tuple(bytes.fromhex(random) if random else None for random in inputs.contributions),
        tuple((player.name, player.bot) for player in inputs.seats),
        [astuple(sitter) for sitter in round.sitters],
        [places[action] for action in script.actions],
        script.seats,
        [makers.get(step, 0) for step in range(len(script.actions))],
    )


def _restored(round: _Round, actions: Sequence[Action], merged: Mapping[int, int]) -> LoggedRound:
    contributions = tuple(random.hex() if random else None for random in round.contributions)
    inputs = Inputs(round.secret, contributions, tuple(Player(*player) for player in round.players))
    sitters = [Sitter(*sitter) for sitter in round.sitters]
    sitters = [replace(sitter, person=merged.get(sitter.person or 0, sitter.person)) for sitter in sitters]
    own_steps: dict[int, list[int]] = {}
    for step, person in enumerate(round.makers):
        if person:
            own_steps.setdefault(merged.get(person, person), []).append(step)
    return LoggedRound(Script(inputs, [actions[place] for place in round.actions], round.seats), sitters, own_steps)
