"""The facts behind the coach's advice, in words."""

from rummy_bots.coach.words import Words
from rummy_bots.games.contract.judge import Judge, fitting, goes_with
from rummy_engine import JOKER, Card, LayDown, View
from rummy_engine.core.cards import Cards
from rummy_engine.games.contract.preview import cards_short


def short(view: View, cards: Cards) -> int:
    """How many cards these lack for the seat's opening."""
    after_draw = len(view.hand) + (view.turn != view.you or view.phase == "draw")
    return cards_short(cards, view.public.contract, after_draw if view.public.whole_hand else None)


def melds_of(opening: LayDown, words: Words) -> str:
    return " + ".join(words.cards(*meld) for meld in opening.melds)


def gain_of(judge: Judge, top: Card, words: Words) -> str | None:
    """What the top discard does for the seat that can be counted, if anything."""
    view, card = judge.view, words.cards(top)
    opened = view.seats[view.you].opened
    if view.turn == view.you and judge.lays_with_top:
        return words.say("lays" if opened else "opens", card=card)
    if opened:
        return None
    before, after = short(view, view.hand), short(view, (*view.hand, top))
    if after >= before:
        return None
    return words.say("nearer" if after else "completes", card=card, n=after, m=before)


def hope_of(judge: Judge, top: Card, words: Words) -> str | None:
    """What it may yet do."""
    view, card = judge.view, words.cards(top)
    if top == JOKER:
        return words.say("joker")
    if not judge.opened and top in fitting(judge.round):
        return words.say("for_later", card=card)
    partner = next((other for other in view.hand if goes_with(top, other, view.public.contract)), None)
    if partner and not judge.opened:
        return words.say("goes_with", card=card, other=words.cards(partner))
    penalty = view.rules.penalty
    dearest = max((other for other in view.hand if other != JOKER), key=penalty, default=top)
    return words.say("cheaper", card=card, other=words.cards(dearest)) if penalty(dearest) > penalty(top) else None


def no_gain(view: View, top: Card, words: Words) -> str:
    return words.say("lays_no_more" if view.seats[view.you].opened else "no_nearer", card=words.cards(top))


def against_claim(view: View, words: Words) -> str | None:
    """What speaks against any claim."""
    if view.seats[view.you].opened:
        return words.say("claim_opened")
    return words.say("claim_whole") if view.public.whole_hand else None
