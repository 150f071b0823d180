"""The review of a finished round: a seat's costliest decisions, each judged on what the seat could know then."""

from collections.abc import Container, Iterator, Sequence
from math import inf
from statistics import fmean
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rummy_bots.games.romme.coach.reasons import discard_reason, is_rummy, laid, reason
from rummy_bots.games.romme.coach.words import Words
from rummy_bots.games.romme.expert.estimate import learned
from rummy_bots.games.romme.expert.features import surroundings
from rummy_bots.games.romme.expert.options import Judge, Option
from rummy_bots.games.romme.plans import STOCK, TAKE, Plan, after_taking
from rummy_engine import Action, Discard, Draw, Event, LayDown, Swap
from rummy_engine.events import Dealt
from rummy_engine.match import Match, apply
from rummy_engine.view import view

Kind = Literal["opening", "meld", "lay_off", "joker", "rummy", "draw", "discard"]

MOST_MARKS = 3
# The estimate itself is uncertain by a point or two.
LEAST_COST = 3


class Mark(Struct, frozen=True):
    """`better` can be played in place of the actions from `step` on. `cost` is an estimate, in penalty points."""

    step: int
    kind: Kind
    cost: int
    better: tuple[Action, ...]
    reason: str


class _Moment(NamedTuple):
    step: int
    judge: Judge


def review(
    dealt: Match, actions: Sequence[Action], seat: int, lang: str, skip: Container[int] = ()
) -> tuple[Mark, ...]:
    """In the order of play. `dealt` is the match just after the deal; `skip` has the steps that a stand-in made."""
    marks = [mark for mark in _marks(dealt, actions, seat, Words(lang), skip) if mark.cost >= LEAST_COST]
    return tuple(sorted(sorted(marks, key=lambda mark: -mark.cost)[:MOST_MARKS], key=lambda mark: mark.step))


def _marks(match: Match, actions: Sequence[Action], seat: int, words: Words, skip: Container[int]) -> Iterator[Mark]:
    events: list[Event] = [Dealt(match.number, match.round.dealer, match.round.discard[0])]
    draw = drawn = None
    for step, action in enumerate(actions):
        before, own = match, match.round.turn == seat
        if own and isinstance(action, Draw):
            # A draw that is undone is replaced by the next one.
            draw = _Moment(step, Judge(view(match, seat), events, learned()))
        match, happened = apply(match, match.round.turn, action)
        events += happened
        if own and isinstance(action, Draw):
            drawn = _Moment(step + 1, Judge(view(match, seat), events, learned()))
        if not (own and draw and drawn and (isinstance(action, Discard) or match.round.result)):
            continue
        if draw.step not in skip:
            yield from _draw(draw, actions[draw.step], words)
        if not any(each in skip for each in range(drawn.step, step + 1)):
            made = tuple(actions[drawn.step : step + 1])
            plan = Plan(made[:-1], before.round) if isinstance(action, Discard) else Plan(made, match.round)
            yield from _play(drawn, plan, made, words)


def _draw(moment: _Moment, made: Action, words: Words) -> Iterator[Mark]:
    judge = moment.judge
    best = judge.options()[0]
    if best.actions[0] == made:
        return
    if made == STOCK:
        chosen, first = [judge.stock()], words.say("drew")
    else:
        chosen = judge.turns(after_taking(judge.round))
        first = words.say("took", card=words.cards(judge.round.discard[0]))
    if chosen:
        kind: Kind = "rummy" if best.actions[0] == TAKE and is_rummy(judge, best) else "draw"
        cost = _cost(judge, best, max(chosen, key=lambda option: option.value))
        yield Mark(moment.step, kind, cost, best.answer, f"{first} {reason(judge, best, words)}")


def _play(moment: _Moment, plan: Plan, made: tuple[Action, ...], words: Words) -> Iterator[Mark]:
    """At most one mark: the discard is judged only where the cards before it were laid well enough."""
    judge, last = moment.judge, made[-1]
    best = judge.options()[0]
    (chosen,) = judge.ending(plan, [last.card] if isinstance(last, Discard) else [])
    best_ending = max(chosen, *judge.ending(plan, ()), key=lambda option: option.value)
    laid_the_same = sorted(laid(judge, best).hand) == sorted(plan.after.hand)
    if not laid_the_same and _cost(judge, best, best_ending) >= LEAST_COST:
        kind, key = _missed(judge, best, plan)
        sentences = f"{words.say(key)} {reason(judge, best, words)}"
        yield Mark(moment.step, kind, _cost(judge, best, chosen), best.actions, sentences)
    elif isinstance(last, Discard) and chosen.value != inf:
        better = best if laid_the_same else best_ending
        sentences = " ".join((words.say("threw", card=words.cards(last.card)), *discard_reason(judge, better, words)))
        if better.actions[-1] != last:
            yield Mark(
                moment.step + len(made) - 1, "discard", _cost(judge, better, chosen), better.actions[-1:], sentences
            )


def _missed(judge: Judge, best: Option, plan: Plan) -> tuple[Kind, str]:
    better, made, seat = laid(judge, best), plan.after, judge.view.you
    kind: Kind
    if is_rummy(judge, best):
        kind = "rummy"
    elif len(better.hand) >= len(made.hand):
        return "meld", "laid_badly"
    elif judge.view.needed and better.opened[seat] and not made.opened[seat]:
        kind = "opening"
    elif any(isinstance(action, Swap) and action not in plan.actions for action in best.actions):
        kind = "joker"
    else:
        melds = any(isinstance(action, LayDown) for action in best.actions) and len(better.melds) > len(made.melds)
        kind = "meld" if melds else "lay_off"
    return kind, f"missed_{kind}"


def _cost(judge: Judge, better: Option, chosen: Option) -> int:
    """In points, as if the match were level: near its end the expert's own values swing with who can still win."""
    seen = judge.view
    level = replace(seen, seats=tuple(replace(seat, score=0) for seat in seen.seats))
    around = surroundings(level, judge.round, judge.memory)
    cards = fmean(other.cards for seat, other in enumerate(seen.seats) if seat != seen.you)
    others = cards * fmean(map(seen.rules.penalty, seen.rules.pack))

    def worth(option: Option) -> float:
        if option.value == inf:
            return others * (2 if is_rummy(judge, option) else 1)
        return learned()(around + option.features[len(around) :])

    # The estimate overshoots on moves that no good player makes, so it is held to what is at stake.
    return round(min(worth(better) - worth(chosen), seen.rules.penalties(seen.hand) + 2 * others))
