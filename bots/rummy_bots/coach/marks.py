"""The review of a finished round: a seat's costliest decisions, each judged on what the seat could know then."""

from collections.abc import Container, Iterator, Sequence
from math import inf
from statistics import fmean
from typing import Literal, NamedTuple

from msgspec import Struct

from rummy_bots.coach.reasons import discard_reason, is_rummy, laid, reason
from rummy_bots.coach.words import Words
from rummy_bots.expert.estimate import learned
from rummy_bots.expert.options import Judge, Option
from rummy_bots.plans import STOCK, TAKE, Plan, after_taking
from rummy_engine import Action, Discard, Draw, Event, LayDown, Swap
from rummy_engine.allowed import discardable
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
        if draw.step not in skip and not match.round.result:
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
        value, first = judge.stock().value, words.say("drew")
    else:
        value = max((option.value for option in judge.turns(after_taking(judge.round))), default=inf)
        first = words.say("took", card=words.cards(judge.round.discard[0]))
    if value != inf:
        kind: Kind = "rummy" if best.actions[0] == TAKE and is_rummy(judge, best) else "draw"
        yield Mark(
            moment.step, kind, round(_worth(judge, best) - value), best.answer, f"{first} {reason(judge, best, words)}"
        )


def _play(moment: _Moment, plan: Plan, made: tuple[Action, ...], words: Words) -> Iterator[Mark]:
    judge = moment.judge
    endings = judge.ending(plan, sorted(set(discardable(plan.after))))
    best_ending = max(endings, key=lambda option: option.value)
    if best_ending.value != inf and isinstance(made[-1], Discard):
        cost = best_ending.value - next(option.value for option in endings if option.actions == made)
        sentences = (words.say("threw", card=words.cards(made[-1].card)), *discard_reason(judge, best_ending, words))
        yield Mark(moment.step + len(made) - 1, "discard", round(cost), best_ending.actions[-1:], " ".join(sentences))
    for best in judge.options()[:1]:
        if sorted(laid(judge, best).hand) != sorted(plan.after.hand):
            kind, key = _missed(judge, best, plan)
            cost = _worth(judge, best) - _worth(judge, best_ending)
            yield Mark(moment.step, kind, round(cost), best.actions, f"{words.say(key)} {reason(judge, best, words)}")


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


def _worth(judge: Judge, option: Option) -> float:
    """Going out is worth the others' hands, taken as cards of the pack's mean penalty."""
    if option.value != inf:
        return option.value
    seen = judge.view
    cards = fmean(other.cards for seat, other in enumerate(seen.seats) if seat != seen.you)
    return cards * fmean(map(seen.rules.penalty, seen.rules.pack)) * (2 if is_rummy(judge, option) else 1)
