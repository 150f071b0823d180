"""Hints and reviews for any game, each from that game's coach."""

from collections.abc import Container, Iterator, Sequence
from importlib import import_module

from rummy_bots.coach.advice import LEAST_COST, MOST_MARKS, Coach, Hint, Mark, Moment
from rummy_bots.coach.words import Words
from rummy_engine import Action, Event, View
from rummy_engine.events import Dealt
from rummy_engine.games import GAMES
from rummy_engine.match import Match, apply
from rummy_engine.view import table_view, view

COACHES: dict[str, Coach] = {game: import_module(f"rummy_bots.games.{game}.coach") for game in GAMES}


def hint(view: View, events: Sequence[Event], lang: str) -> Hint:
    """For a seat that has a move, as `Coach.hint` says. `lang` is one of `LANGUAGES`."""
    coach = COACHES[view.game]
    return coach.hint(view, events, Words(coach.SENTENCES, lang))


def review(
    dealt: Match, actions: Sequence[Action], seat: int, lang: str, skip: Container[int] = (), seats: Sequence[int] = ()
) -> tuple[Mark, ...]:
    """The seat's costliest decisions, in the order of play, each judged on what the seat could know then.

    `dealt` is the match just after the deal. `skip` has the steps that somebody else made for the seat.
    `seats` says who made each action, as in a `Script`.
    """
    coach = COACHES[dealt.round.rules.game]
    words = Words(coach.SENTENCES, lang)
    marks = [mark for turn in _turns(dealt, actions, seats, seat, skip) for mark in coach.marks(turn, words)]
    costly = sorted((mark for mark in marks if mark.cost >= LEAST_COST), key=lambda mark: -mark.cost)
    return tuple(sorted(costly[:MOST_MARKS], key=lambda mark: mark.step))


def _turns(
    match: Match, actions: Sequence[Action], seats: Sequence[int], seat: int, skip: Container[int]
) -> Iterator[list[Moment]]:
    """The seat's actions, cut wherever its turn ends or a step is skipped. An aside comes by itself."""
    events: tuple[Event, ...] = (Dealt(match.number, match.round.dealer, table_view(match).discard.top),)
    turn: list[Moment] = []
    for step, action in enumerate(actions):
        actor = seats[step] if seats else match.round.turn
        own = actor == seat and step not in skip
        if action.aside:
            if own:
                yield [Moment(step, view(match, seat), events, action)]
        elif own:
            turn.append(Moment(step, view(match, seat), events, action))
        elif turn:
            yield turn
            turn = []
        match, happened = apply(match, actor, action)
        events += happened
    if turn:
        yield turn
