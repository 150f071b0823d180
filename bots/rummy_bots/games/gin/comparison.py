"""Why one move in Gin beats another: only facts that speak for the one and not for the other."""

from collections.abc import Iterator

from rummy_bots.coach.words import Words
from rummy_bots.games.gin.expert import Judge
from rummy_bots.games.gin.hard import in_meld
from rummy_bots.games.gin.inference import completing
from rummy_bots.plans import TAKE
from rummy_engine import Action, Card, Discard, Knock, Pass, View
from rummy_engine.games.gin.deadwood import BIT, bits, deadwood, mask
from rummy_engine.games.gin.game import LAST_CARDS

_MOST_FACTS = 2


def why_better(judge: Judge, better: Action, made: Action, words: Words) -> str:
    """Empty if no fact says so."""
    if not (isinstance(better, Discard | Knock) and isinstance(made, Discard | Knock)):
        return "" if better == made else " ".join(_draws(judge.view, better, words))
    facts = list(_endings(judge, better, made, words))[:_MOST_FACTS]
    advice = "throw" if isinstance(better, Discard) else "knock" if judge.view.private.after[better.card] else "gin"
    played = words.say("threw" if isinstance(made, Discard) else "knocked", card=words.cards(made.card))
    return " ".join((played, words.say(advice, card=words.cards(better.card)), *facts)) if facts else ""


def gin_outs(judge: Judge, discard: Card) -> int:
    """The hidden cards that would give gin after this discard. None, if the seat is unlikely to draw again."""
    if judge.view.stock <= LAST_CARDS + 1 or judge.view.private.last_turn:
        return 0
    kept = mask(judge.view.hand) ^ BIT[discard]
    return sum(not least_after_taking(card, kept) for card in bits(judge.memory.hidden))


def least_after_taking(card: int, hand: int) -> int:
    return min(deadwood(hand ^ each | card) for each in bits(hand))


def _draws(view: View, better: Action, words: Words) -> Iterator[str]:
    assert view.discard.top
    hand, top, card = mask(view.hand), BIT[view.discard.top], words.cards(view.discard.top)
    melds, now, then = in_meld(top, hand | top), deadwood(hand), least_after_taking(top, hand)
    if better == TAKE:
        if melds or then < now:
            yield words.say("take_melds" if melds else "take_low", card=card)
        if then < now:
            yield words.say("falls", m=now, n=then)
    elif not melds:
        yield words.say("pass" if better == Pass() else "stock", card=card)
    elif then >= now and better != Pass():
        yield words.say("just_stock")
        yield words.say("no_lower", card=card)


def _endings(judge: Judge, better: Discard | Knock, made: Discard | Knock, words: Words) -> Iterator[str]:
    private = judge.view.private
    left, instead = private.after[better.card], private.after[made.card]
    if isinstance(better, Knock) and isinstance(made, Discard):
        yield words.say("sure" if not left else "last_chance" if private.last_turn else "in_time", n=left)
    elif isinstance(better, Discard) and isinstance(made, Knock):
        if outs := gin_outs(judge, better.card):
            yield words.say("gave_up_gin", n=outs)
        yield words.say("risked", n=instead)
    if left < instead:
        yield words.say("leaves_less", n=left, m=instead)
    if isinstance(better, Discard) and isinstance(made, Discard):
        yield from _discards(judge, better.card, made.card, words)


def _discards(judge: Judge, card: Card, other: Card, words: Words) -> Iterator[str]:
    hand, hidden, wanted = mask(judge.view.hand), judge.memory.hidden, completing(judge.memory.held)
    names = {"card": words.cards(card), "other": words.cards(other)}
    if BIT[other] & wanted and not BIT[card] & wanted:
        yield words.say("fed", **names)
    elif in_meld(BIT[other], hidden | BIT[other]) > in_meld(BIT[card], hidden | BIT[card]):
        yield words.say("safer", **names)
    n, m = gin_outs(judge, card), gin_outs(judge, other)
    if n > m:
        yield words.say("more_gin_outs", n=n, m=m)
    n, m = ((completing(hand ^ BIT[each]) & hidden).bit_count() for each in (card, other))
    if n > m:
        yield words.say("more_outs", n=n, m=m)
