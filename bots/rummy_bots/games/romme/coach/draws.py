"""Which pile the coach recommends, and a fact that speaks for it."""

from collections.abc import Iterator
from typing import NamedTuple

from rummy_bots.coach.words import Words
from rummy_bots.games.romme.coach import facts
from rummy_bots.games.romme.expert.options import Judge, Option
from rummy_bots.games.romme.plans import after_taking, fullest
from rummy_bots.masks import BIT
from rummy_bots.plans import TAKE
from rummy_engine import JOKER, Swap
from rummy_engine.core.cards import without
from rummy_engine.match import Match, apply
from rummy_engine.parts.allowed import may_lay_off
from rummy_engine.view import view


class Advice(NamedTuple):
    """`argued` says whether the sentences speak for this pile against the other."""

    option: Option
    sentences: list[str]
    argued: bool


def advised_draw(judge: Judge, words: Words) -> Advice:
    """The expert's draw, unless it would throw the taken card back. A take comes with the turn of the next hint."""
    if judge.options()[0].actions[0] == TAKE:
        turn = _after_taking(judge).options()[0]
        if turn.discard != judge.view.discard.top:
            take = turn._replace(actions=(TAKE, *turn.actions))
            if use := _use(judge, turn, words):
                return Advice(take, [use], argued=True)
            sentences = list(_exchange(judge, turn, words))
            return Advice(take, sentences, argued=len(sentences) > 1)
        if turn.goes_out:
            return Advice(judge.stock(), [words.say("stock_out")], argued=False)
    key, top = _stock(judge), judge.view.discard.top
    sentences = [words.say(key, card=words.cards(top) if top else "")]
    hand, rules = judge.view.hand, judge.view.rules
    if helpful := facts.hidden(judge, facts.completing(facts.loose(hand, rules), rules)):
        sentences.append(words.say("helpful", n=helpful))
    return Advice(judge.stock(), sentences, argued=key != "stock_although")


def _after_taking(judge: Judge) -> Judge:
    seen = judge.view
    match, took = apply(Match(judge.round, seen.round, tuple(seat.score for seat in seen.seats)), seen.you, TAKE)
    return Judge(view(match, seen.you), (*judge.events, *took))


def _stock(judge: Judge) -> str:
    """The key of the sentence."""
    round, card = judge.round, judge.view.discard.top
    if card is None or TAKE not in judge.view.legal:
        return "stock_only"
    hand, rules = round.hand, round.rules
    if not fullest(after_taking(round)):
        key = "stock_must_lay"
    elif card in hand:
        key = "stock_twin"
    elif card == JOKER or BIT[card] & facts.completing(facts.loose(hand, rules), rules):
        key = "stock_although"
    elif BIT[card] & facts.fitting(round):
        key = "stock_although" if may_lay_off(round) else "stock_unopened"
    elif facts.meld_with(card, hand, rules):
        key = "stock_melded"
    else:
        key = "stock_needs_joker" if JOKER in hand else "stock_no_meld"
    return key


def _use(judge: Judge, turn: Option, words: Words) -> str | None:
    """What the taken card is good for, if for anything but its low count."""
    before, after, card = judge.round, turn.after, judge.round.discard[0]

    def say(key: str, **fields: str | int) -> str:
        return words.say(key, card=words.cards(card), **fields)

    if turn.goes_out:
        return say("take_rummy" if turn.is_rummy else "take_out")
    if after.on_table(card) > before.on_table(card):
        if judge.view.needed and after.opened[after.turn]:
            return say("take_opens")
        swaps = any(isinstance(action, Swap) and action.card == card for action in turn.actions)
        return say("take_swaps" if swaps else "take_lays")
    if card == JOKER:
        return say("take_joker")
    assert turn.discard
    kept, rules = without(after.hand, [turn.discard]), after.rules
    if meld := facts.meld_with(card, kept, rules):
        return say("take_melds", cards=words.cards(*meld))
    if BIT[card] & facts.fitting(before):
        return say("take_fits")
    if JOKER in kept and facts.partners(card, kept, rules):
        return say("take_with_joker")
    if outs := facts.hidden(judge, facts.outs(card, kept, rules)):
        return say("take_outs", n=outs)
    return None


def _exchange(judge: Judge, turn: Option, words: Words) -> Iterator[str]:
    after, card = turn.after, judge.round.discard[0]
    assert turn.discard
    yield words.say("take_instead", card=words.cards(card), other=words.cards(turn.discard))
    saved = after.rules.penalty(turn.discard) - after.rules.penalty(card)
    if saved > 0 and not facts.flat_penalty(after, after.turn):
        yield words.say("cheaper", n=saved)
