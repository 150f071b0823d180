"""Marks: a decision is only marked where a count shows that the expert's is better."""

from collections.abc import Iterator, Sequence

from rummy_bots.coach.advice import Mark, Moment, lasting
from rummy_bots.coach.words import Words
from rummy_bots.games.contract import reasons
from rummy_bots.games.contract.expert import ExpertJudge
from rummy_bots.games.contract.judge import fitting
from rummy_bots.plans import TAKE, after
from rummy_engine import Claim, Discard, Draw, LayDown
from rummy_engine.core.cards import Cards, without

# Rough costs, in points, which only rank the marks.
_A_STEP = 6  # towards the contract, or towards going out
_A_LOST_DRAW = 3
_GOING_OUT = 20


def marks(moments: Sequence[Moment], words: Words) -> Iterator[Mark]:
    kept = lasting(moments)
    if kept and isinstance(kept[0].action, Claim):
        yield from _claim(kept[0], words)
    if not kept or not isinstance(thrown := kept[-1].action, Discard):
        return
    left = without(kept[-1].view.hand, (thrown.card,))
    if not left:
        return
    if isinstance(kept[0].action, Draw):
        yield from _draw(kept.pop(0), words)
    if missed := _laying(kept[0], left, kept[-1].view.seats[kept[-1].view.you].opened, words):
        yield missed
    else:
        yield from _discard(kept[-1], thrown, left, words)


def _claim(moment: Moment, words: Words) -> Iterator[Mark]:
    view, top = moment.view, moment.view.discard.top
    judge = ExpertJudge(view, moment.events)
    if why := reasons.against_claim(view, words):
        yield Mark(moment.step, "claim", 2 * _A_STEP, (), why)
    elif top and not judge.claims() and not reasons.gain_of(judge, top, words):
        yield Mark(moment.step, "claim", _A_STEP, (), f"{reasons.no_gain(view, top, words)} {words.say('claim_price')}")


def _draw(moment: Moment, words: Words) -> Iterator[Mark]:
    judge, top = ExpertJudge(moment.view, moment.events), moment.view.discard.top
    better = judge.draw()
    if top is None or better == moment.action:
        return
    gain = reasons.gain_of(judge, top, words)
    if better == TAKE and gain:
        yield Mark(moment.step, "draw", _A_STEP * (1 + judge.lays_with_top), (better,), gain)
    elif better != TAKE and not gain:
        reason = f"{reasons.no_gain(moment.view, top, words)} {words.say('take_price')}"
        yield Mark(moment.step, "draw", _A_LOST_DRAW, (better,), reason)


def _laying(moment: Moment, left: Cards, has_opened: bool, words: Words) -> Mark | None:
    judge = ExpertJudge(moment.view, moment.events)
    better, rules = judge.turn(), moment.view.rules
    if judge.round.debts:
        return None
    could = after(judge.round, better).hands[moment.view.you]
    if len(could) >= len(left):
        return None
    if isinstance(better[0], LayDown) and not has_opened:
        kind, sentences = "opening", [words.say("could_open", melds=reasons.melds_of(better[0], words))]
    else:
        kind, sentences = "laying" if isinstance(better[0], LayDown) else "lay_off", []
    sentences.append(words.say("could_lay" if could else "could_go_out", n=len(could), m=len(left)))
    cost = max((rules.penalties(left) - rules.penalties(could)) // 3, _A_STEP) + (0 if could else _GOING_OUT)
    return Mark(moment.step, kind, cost, better, " ".join(sentences))


def _discard(moment: Moment, thrown: Discard, left: Cards, words: Words) -> Iterator[Mark]:
    view, judge = moment.view, ExpertJudge(moment.view, moment.events)
    other = judge.discard(judge.round)
    cards = {"card": words.cards(thrown.card), "other": words.cards(other)}
    fits = fitting(judge.round)
    if not view.seats[view.you].opened:
        was, could = reasons.short(view, left), reasons.short(view, without(view.hand, (other,)))
        if 0 < could < was:
            yield Mark(moment.step, "discard", _A_STEP, (Discard(other),), words.say("needed", m=was, n=could, **cards))
        if could != was:
            return
    if view.seats[(view.you + 1) % len(view.seats)].opened and thrown.card in fits and other not in fits:
        yield Mark(moment.step, "discard", _A_STEP, (Discard(other),), words.say("feeds", **cards))
