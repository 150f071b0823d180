"""Why one turn or discard beats another: only facts that speak for the one and not for the other."""

from collections.abc import Iterator

from rummy_bots.coach.words import Words
from rummy_bots.games.romme.coach import facts
from rummy_bots.games.romme.coach.turns import feeds, keeping
from rummy_bots.games.romme.expert.options import Judge, Option
from rummy_bots.masks import BIT
from rummy_engine import JOKER, Card
from rummy_engine.core.cards import Cards, without
from rummy_engine.core.round import Round


def better_turn(judge: Judge, better: Option, made: Option, words: Words) -> Iterator[str]:
    """Against a turn that did not go out."""
    if better.goes_out:
        yield words.say("went_on")
        return
    hand, instead = _kept(better), _kept(made)
    rules, seat = judge.view.rules, judge.view.you
    flat = any(facts.flat_penalty(each.after, seat) for each in (better, made))
    if not flat and rules.penalties(hand) < rules.penalties(instead):
        yield words.say("lighter", n=rules.penalties(hand), m=rules.penalties(instead))
    elif len(hand) < len(instead):
        yield words.say("fewer", n=len(hand), m=len(instead))
    else:
        yield from keeping(judge, better, made.after, words, unexplained=False)


def better_discard(judge: Judge, round: Round, card: Card, other: Card, words: Words) -> Iterator[str]:
    """For `card` against `other`, from the hand that `round` has left."""
    names = {"card": words.cards(card), "other": words.cards(other)}
    if use := _more_use(judge, round, card, other, words):
        yield use
    n, m = round.rules.penalty(card), round.rules.penalty(other)
    if n > m and not facts.flat_penalty(round, round.turn):
        yield words.say("dearer", n=n, m=m, **names)
    if feeds(judge, round, other) == "feeds_hand" and card != JOKER and not feeds(judge, round, card):
        yield words.say("fed", **names)


def _more_use(judge: Judge, round: Round, card: Card, other: Card, words: Words) -> str | None:
    """How `other` is of more use to the hand than `card`, if it is."""
    hand, rules, fitting = round.hand, round.rules, facts.fitting(round)

    def say(key: str, **fields: str | int) -> str:
        return words.say(key, card=words.cards(card), other=words.cards(other), **fields)

    if other == JOKER:
        return say("was_joker")
    twin = hand.count(card) > 1
    if card == JOKER or (facts.meld_with(card, hand, rules) and not twin):
        return None
    single = hand.count(other) == 1
    if single and (meld := facts.meld_with(other, hand, rules)):
        return say("was_melded", cards=words.cards(*meld))
    if BIT[card] & fitting:
        return None
    if BIT[other] & fitting:
        return say("was_fitting")
    if twin and single:
        return say("was_single")
    n, m = (facts.hidden(judge, facts.outs(each, hand, rules)) for each in (card, other))
    return say("had_outs", n=n, m=m) if single and n < m else None


def _kept(turn: Option) -> Cards:
    return without(turn.after.hand, [turn.discard] if turn.discard else [])
