"""Puts the rest of a turn into words: all that it lays, what it keeps back, and facts about its discard."""

from collections.abc import Iterator
from itertools import groupby, takewhile

from msgspec.structs import replace

from rummy_bots.coach.words import Words
from rummy_bots.games.romme.coach import facts
from rummy_bots.games.romme.expert.options import Judge, Option
from rummy_bots.games.romme.plans import fullest
from rummy_bots.games.romme.shapes import ends_of
from rummy_bots.masks import BIT
from rummy_bots.plans import TAKE
from rummy_engine import JOKER, Card, LayDown, LayOff, Swap
from rummy_engine.core.cards import Cards, surplus, without
from rummy_engine.core.round import Round
from rummy_engine.parts.allowed import may_draw, may_lay_off
from rummy_engine.parts.events import Discarded, LaidOff, Swapped
from rummy_engine.parts.melds import read

_NEARLY_OUT = 3


def turn_reason(judge: Judge, turn: Option, words: Words) -> Iterator[str]:
    if turn.goes_out:
        yield from plainly(judge, turn, words)
        return
    assert turn.discard
    before, after = judge.round, turn.after
    yield from laying(judge, turn, words)
    saved = before.rules.penalties(before.hand) - before.rules.penalties(after.hand)
    if saved > 0 and not judge.view.needed and not facts.flat_penalty(before, before.turn):
        yield words.say("saves", n=saved)
    most = fullest(before)
    assert most
    if len(most.after.hand) < len(after.hand):
        yield from keeping(judge, turn, most.after, words)
    yield from _discard_reason(judge, after, turn.discard, words)


def plainly(judge: Judge, turn: Option, words: Words) -> Iterator[str]:
    """Its actions, without the facts of a hint, which might speak as well for another turn."""
    if turn.goes_out:
        yield words.say("rummy" if turn.is_rummy else "out")
    yield from laying(judge, turn, words)
    if turn.discard:
        yield words.say("last_card" if turn.goes_out else "discard", card=words.cards(turn.discard))


def _discard_reason(judge: Judge, round: Round, card: Card, words: Words) -> Iterator[str]:
    """For this discard from the hand that `round` has left."""
    yield _discard(judge, round, card, words)
    if not facts.flat_penalty(round, round.turn):
        yield words.say("costs", n=round.rules.penalty(card))
    if feeds(judge, round, card):
        return
    # A player who expected another card to go should learn why it stays.
    for other in facts.loose(round.hand, round.rules):
        if round.rules.penalty(other) >= round.rules.penalty(card) and (key := feeds(judge, round, other)):
            yield words.say(key, card=words.cards(other))
            return


def in_order(cards: Cards) -> list[Card]:
    return sorted(cards, key=BIT.__getitem__)


def laying(judge: Judge, turn: Option, words: Words) -> Iterator[str]:
    opening = judge.view.needed > 0
    for are_lay_offs, actions in groupby(turn.actions, key=lambda action: isinstance(action, LayOff)):
        if are_lay_offs:
            yield words.say("lays_off", cards=words.cards(*(each.card for each in actions if isinstance(each, LayOff))))
            continue
        for action in actions:
            if isinstance(action, Swap):
                yield words.say("swaps", card=words.cards(action.card))
            elif isinstance(action, LayDown):
                melds = " + ".join(words.cards(*meld) for meld in action.melds)
                points = sum(read(meld, judge.view.rules).points for meld in action.melds)
                yield words.say("opens" if opening else "lays_down", melds=melds, n=points)
                opening = False


def keeping(judge: Judge, turn: Option, more: Round, words: Words, *, unexplained: bool = True) -> Iterator[str]:
    """About the cards that this turn keeps and `more` has laid; without `unexplained`, only if a fact speaks for it."""
    after = turn.after
    assert turn.discard
    hand = without(after.hand, [turn.discard])
    kept = surplus(hand, more.hand)
    if not kept:
        return
    loose = facts.loose(surplus(hand, kept), after.rules)
    pairs = [(card, other) for card in kept for other in facts.partners(card, loose, after.rules)]
    cards = words.cards(*in_order(kept))
    if after.rules.doubling == "one_turn" and after.melds == judge.view.melds and not _has_laid(judge):
        yield words.say("keep_doubling", cards=cards)
    elif facts.hidden(judge, facts.fitting(after)) < facts.hidden(judge, facts.fitting(more)):
        yield words.say("keep_denies", cards=cards)
    elif JOKER in kept:
        yield words.say("keep_joker", cards=cards)
    elif pairs:
        yield words.say("keep_partner", cards=cards, card=words.cards(pairs[0][0]), other=words.cards(pairs[0][1]))
    elif unexplained:
        yield words.say("keep", cards=cards)
    else:
        return
    if flat := facts.flat_penalty(after, after.turn):
        yield words.say("flat", n=flat)
    fewest = min(len(other) for seat, other in enumerate(after.hands) if seat != after.turn)
    if fewest <= _NEARLY_OUT:
        yield words.say("risk", n=fewest)


def _discard(judge: Judge, round: Round, card: Card, words: Words) -> str:
    hand, rules = round.hand, round.rules

    def say(key: str, **fields: str | int) -> str:
        return words.say(key, card=words.cards(card), **fields)

    if card == JOKER:
        return say("discard")
    if hand.count(card) > 1:
        return say("discard_twin")
    if meld := facts.meld_with(card, hand, rules):
        return say("discard_melded", cards=words.cards(*meld))
    if BIT[card] & facts.fitting(round):
        return say("discard_fits")
    partners = facts.partners(card, hand, rules)
    # Two jokers can bridge the gap to a card that is too far off to be a partner.
    if hand.count(JOKER) >= (1 if partners else 2):
        return say("discard_needs_joker")
    if not partners:
        return say("discard_alone")
    outs = facts.hidden(judge, facts.outs(card, hand, rules))
    return say("discard_outs" if outs else "discard_dead", n=outs)


def feeds(judge: Judge, round: Round, card: Card) -> str | None:
    """The sentence for how the next player is known to have a use for this card, if they do."""
    seat = (round.turn + 1) % len(round.hands)
    theirs = replace(round, turn=seat, discard=(card,))
    if card == JOKER or not may_draw(theirs, TAKE):
        return None
    table = ends_of(round.melds, round.rules)
    if may_lay_off(theirs) and BIT[card] & (table.low | table.high | table.sets):
        return "feeds_table"
    return "feeds_hand" if BIT[card] & facts.completing(tuple(judge.memory.held[seat]), round.rules) else None


def _has_laid(judge: Judge) -> bool:
    """Whether the seat has put a card on the table in this round. A view tells that only of earlier turns."""
    own = judge.view.seats[judge.view.you]
    this_turn = takewhile(lambda event: not isinstance(event, Discarded), reversed(judge.events))
    return own.laid or own.opened or any(isinstance(event, LaidOff | Swapped) for event in this_turn)
