"""Positions and played rounds for the bots' tests."""

from random import Random

from rummy_bots.bot import aside_of
from rummy_bots.coach import hint
from rummy_engine import Discard, Refusal
from rummy_engine.games import SEATS
from rummy_engine.games.romme.rules import SWITCHES
from rummy_engine.match import apply, off_turn, start
from rummy_engine.position import Position, set_up
from rummy_engine.switches import read_rules
from rummy_engine.view import view

FULL_HAND = "2C 2D 3H 4S 5D 6C 6H 7S 8C 9H TD JC QH"


class Hinted:
    def choose(self, view, events, seed):
        given = hint(view, events, ("en", "de")[view.turns % 2])
        assert given.reason.endswith(".")
        return given.actions


def position(hand, others=(FULL_HAND,), **fields):
    return set_up(Position(hands=[hand, *others], **fields))


def any_match(seed, **fixed):
    """A fresh match with the number of seats, and every switch that is not fixed, drawn at random."""
    luck = Random(seed)
    while True:
        drawn = {name: luck.choice(values) for name, values in SWITCHES.items()}
        written = {name: luck.choice(value) if isinstance(value, range) else value for name, value in drawn.items()}
        seats = luck.choice(SEATS)
        try:
            return start(read_rules(written | fixed, seats), seats, luck.randbytes(32))
        except Refusal:
            continue


def turn(bot, match, events=(), seed=0):
    """The bot finishes the turn: the match after it, the actions, and all events so far."""
    seat, made, events = match.round.turn, [], list(events)
    while match.round.turn == seat and not match.round.result:
        for action in bot.choose(view(match, seat), tuple(events), seed):
            match, happened = apply(match, seat, action)
            made.append(action)
            events += happened
        assert len(made) < 60, made
    return match, made, events


def turns(bots, match, events, claims=False):
    """Each turn of a round: the match and the events before it, and its actions. Any claims are waiting by then."""
    while not match.round.result:
        for seat in off_turn(match) if claims else ():
            if claim := aside_of(bots[seat % len(bots)], view(match, seat), events, 0):
                match, happened = apply(match, seat, claim)
                events = [*events, *happened]
        after, made, seen = turn(bots[match.round.turn % len(bots)], match, events)
        yield match, events, made
        match, events = after, seen


def discard_of(bot, match, events=()):
    last = turn(bot, match, events)[1][-1]
    assert isinstance(last, Discard)
    return last.card
