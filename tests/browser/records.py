"""Records of matches between hard bots, made by the engine alone."""

import hashlib

import msgspec

from rummy_bots.games.romme.hard import Hard
from rummy_engine.match import apply
from rummy_engine.record import Inputs, Player, Script, dealt, record
from rummy_engine.switches import read_rules
from rummy_engine.view import view


def played(rules, names, rounds):
    """A record as JSON has it, the same on every run."""
    rules = read_rules(rules, len(names))
    seats = tuple(Player(name, "hard" if seat else None) for seat, name in enumerate(names))
    match, scripts = None, []
    for number in range(rounds):
        inputs = Inputs(hashlib.sha256(bytes([number])).digest(), (None,) * len(names), seats)
        match, actions = dealt(rules, match, inputs)[0], []
        while not match.round.result:
            seat = match.round.turn
            for action in Hard().choose(view(match, seat), (), 0):
                match = apply(match, seat, action)[0]
                actions.append(action)
        scripts.append(Script(inputs, actions))
    return msgspec.json.decode(msgspec.json.encode(record(rules, scripts)))
