"""Records of matches in any game, made by the engine and hard bots, with claims by chance."""

import hashlib
import random

import msgspec

from rummy_bots.levels import LEVELS
from rummy_engine.match import apply, awaited, off_turn
from rummy_engine.record import Inputs, Player, Script, dealt, record
from rummy_engine.switches import read_rules
from rummy_engine.view import view


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def next_move(match, chance):
    if (idle := off_turn(match)) and chance.random() < 0.15:
        seat = chance.choice(idle)
        return seat, view(match, seat).legal[0]
    seat = awaited(match)
    return seat, LEVELS["hard"].choose(view(match, seat), (), 0)[0]


def played(rules, names, rounds):
    """A record as JSON has it, the same on every run, and the engine's state at each position of its first round."""
    rules = read_rules(rules, len(names))
    players = tuple(Player(name, "hard" if seat else None) for seat, name in enumerate(names))
    match, scripts, states = None, [], []
    chance = random.Random(1)
    for number in range(rounds):
        inputs = Inputs(hashlib.sha256(bytes([number])).digest(), (None,) * len(names), players)
        matches, moves = [dealt(rules, match, inputs)[0]], []
        while not (match := matches[-1]).round.result:
            moves.append(next_move(match, chance))
            matches.append(apply(match, *moves[-1])[0])
        scripts.append(Script(inputs, [action for _, action in moves], [seat for seat, _ in moves]))
        states = states or matches
    return as_json(record(rules, scripts)), states
