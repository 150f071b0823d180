"""Puts into words why the expert prefers a move, from the counts that went into its estimate."""

from math import inf

from rummy_bots.games.romme.coach.words import Words
from rummy_bots.games.romme.expert.options import Judge, Option
from rummy_bots.games.romme.plans import STOCK, TAKE, after_taking, fullest
from rummy_bots.masks import BIT, NATURAL
from rummy_bots.shapes import ends_of, shapes_of
from rummy_engine import JOKER, Card, Discard, LayDown, Swap
from rummy_engine.endings import doubles
from rummy_engine.round import Round
from rummy_engine.turn import play, surplus

_FEW_OUTS = 4


def reason(judge: Judge, best: Option, words: Words) -> str:
    if best.actions[0] == STOCK:
        return _stock(judge, best, words)
    if best.actions[0] == TAKE:
        return words.say("take", card=words.cards(judge.round.discard[0]), why=_take(judge, best, words))
    if best.value == inf:
        return words.say("rummy" if is_rummy(judge, best) else "out")
    return " ".join((*_laying(judge, best, words), *discard_reason(judge, best, words)))


def discard_reason(judge: Judge, best: Option, words: Words) -> list[str]:
    card = _discarded(best)
    assert best.outlook
    after = laid(judge, best)
    if card == JOKER or not BIT[card] & best.outlook.prospects(None).once:
        why = words.say("discard_spare")
    elif BIT[card] & best.outlook.ways[0].twice:
        why = words.say("discard_twin")
    elif outs := _outs(judge, best, card):
        why = words.say("discard_outs" if outs <= _FEW_OUTS else "discard_spare", n=outs)
    else:
        why = words.say("discard_alone")
    why = words.say("costs", why=why, n=after.rules.penalty(card))
    sentences = [words.say("discard", card=words.cards(card), why=why)]
    # A player who expected another card to go should learn why it stays.
    expected = [
        other
        for other in after.hand
        if BIT[other] & best.outlook.prospects(card).once
        and after.rules.penalty(other) >= after.rules.penalty(card)
        and best.outlook.feeds(other)
    ]
    if expected and not best.outlook.feeds(card):
        sentences.append(words.say("feeds", card=words.cards(expected[0])))
    return sentences


def laid(judge: Judge, option: Option) -> Round:
    """The round after all of the option but its discard."""
    round = judge.round
    for action in option.actions:
        if not isinstance(action, Discard):
            round, _ = play(round, action)
    return round


def is_rummy(judge: Judge, option: Option) -> bool:
    return option.value == inf and doubles(judge.round, discarding=isinstance(option.actions[-1], Discard))


def _stock(judge: Judge, best: Option, words: Words) -> str:
    assert best.outlook
    if TAKE not in judge.view.legal:
        first = words.say("stock_only")
    else:
        key = "stock" if fullest(after_taking(judge.round)) else "stock_must_lay"
        first = words.say(key, card=words.cards(judge.round.discard[0]))
    helpful = judge.memory.live.among(best.outlook.prospects(None).gains[0])
    return f"{first} {words.say('helpful', n=helpful)}" if helpful else first


def _take(judge: Judge, best: Option, words: Words) -> str:
    before, after, card = judge.round, laid(judge, best), judge.round.discard[0]
    if best.value == inf:
        return words.say("take_rummy" if is_rummy(judge, best) else "take_out")
    if after.on_table(card) > before.on_table(card):
        if judge.view.needed and after.opened[after.turn]:
            return words.say("take_opens")
        swaps = any(isinstance(action, Swap) and action.card == card for action in best.actions)
        return words.say("take_swaps" if swaps else "take_lays")
    if card == JOKER:
        return words.say("take_joker")
    assert best.outlook
    other = _discarded(best)
    hand = best.outlook.prospects(other)
    if BIT[card] & hand.fitting:
        return words.say("take_fits")
    if not BIT[card] & hand.once:
        return words.say("take_melds")
    if outs := _outs(judge, best, card):
        return words.say("take_outs", n=outs)
    cheaper = after.rules.penalty(card) < after.rules.penalty(other)
    return words.say("take_cheaper" if cheaper else "take_better", other=words.cards(other))


def _laying(judge: Judge, best: Option, words: Words) -> list[str]:
    before, after = judge.round, laid(judge, best)
    sentences = []
    if judge.view.needed and after.opened[after.turn]:
        points = sum(meld.points for meld in after.melds[len(before.melds) :][: _first_melds(best)])
        sentences.append(words.say("opens", n=points))
    elif gone := surplus(before.hand, after.hand):
        key = "melds" if _first_melds(best) else "lays_off"
        sentences.append(
            words.say(key, cards=words.cards(*sorted(gone, key=BIT.__getitem__)), n=after.rules.penalties(gone))
        )
    sentences += [words.say("swaps", card=words.cards(each.card)) for each in best.actions if isinstance(each, Swap)][
        :1
    ]
    most = fullest(before)
    if most and len(most.after.hand) < len(after.hand):
        kept = surplus(surplus(after.hand, most.after.hand), (_discarded(best),))
        if kept:
            why = words.say(_why_hold(judge, best, after, most.after))
            sentences.append(words.say("holds", cards=words.cards(*sorted(kept, key=BIT.__getitem__)), why=why))
    return sentences


def _why_hold(judge: Judge, best: Option, held: Round, all_laid: Round) -> str:
    assert best.outlook
    if best.outlook.doubles:
        return "holds_doubling"
    offered = [judge.memory.live.among(ends_of(round.melds, round.rules).cards) for round in (held, all_laid)]
    if offered[0] < offered[1]:
        return "holds_denies"
    shapes, loose = shapes_of(held.rules), best.outlook.prospects(_discarded(best))
    kept = surplus(held.hand, all_laid.hand)
    useful = JOKER in kept or any(shapes.between(BIT[card] & NATURAL, loose.once) for card in kept)
    return "holds_chances" if useful else "holds_safe"


def _outs(judge: Judge, option: Option, card: Card) -> int:
    """The live cards that would make a meld of this card and another loose one, or let it be laid off."""
    assert option.outlook
    rules, way = judge.view.rules, option.outlook.ways[0]
    shapes, table = shapes_of(rules), option.outlook.table
    gone = BIT[_discarded(option)] & ~way.twice
    outs = shapes.between(BIT[card] & NATURAL, way.once & ~gone)
    return judge.memory.live.among(
        NATURAL & (outs | shapes.bridges(BIT[card], table.low | way.low, table.high | way.high))
    )


def _first_melds(option: Option) -> int:
    return next((len(action.melds) for action in option.actions if isinstance(action, LayDown)), 0)


def _discarded(option: Option) -> Card:
    last = option.actions[-1]
    assert isinstance(last, Discard)
    return last.card
