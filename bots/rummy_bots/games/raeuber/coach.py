"""Räuber-Rommé's coach. It shows the most that can be laid, move by move, since finding that is the game's craft."""

from collections.abc import Iterator, Sequence

from rummy_bots.coach.advice import LEAST_COST, Hint, Mark, Moment, lasting
from rummy_bots.coach.words import Words
from rummy_bots.games.raeuber.hard import helps_to_open, least_use
from rummy_bots.games.raeuber.partners import outs
from rummy_bots.games.raeuber.sentences import SENTENCES
from rummy_bots.games.raeuber.turns import drawing, whole_turn
from rummy_bots.plans import STOCK, TAKE, after, round_of
from rummy_engine import JOKER, Action, Card, Discard, Draw, Event, LayDown, Pass, View
from rummy_engine.core.cards import RANK, Cards, surplus
from rummy_engine.core.meld import cards_of
from rummy_engine.games.raeuber.rearranging import Rearrange, table_of
from rummy_engine.games.raeuber.round import RaeuberRound
from rummy_engine.games.raeuber.solver import best_turn, fullest
from rummy_engine.games.raeuber.tracing import traced
from rummy_engine.games.raeuber.walk import Walk, walked

__all__ = ["SENTENCES", "hint", "marks"]


class WalkedHint(Hint, frozen=True):
    walks: tuple[Walk, ...]  # one for each action that lays cards


class WalkedMark(Mark, frozen=True):
    walks: tuple[Walk, ...]


class _Voice:
    """Speaks of cards or of tiles."""

    def __init__(self, words: Words, round: RaeuberRound) -> None:
        self.words, self._tiles = words, round.rules.pieces == "tiles"

    def say(self, key: str, **fields: str | int) -> str:
        return self.words.say(f"{key}_tiles" if self._tiles and f"{key}_tiles" in SENTENCES else key, **fields)

    def cards(self, *cards: Card) -> str:
        return ", ".join(map(self._tile, cards)) if self._tiles else self.words.cards(*cards)

    def melds(self, melds: Sequence[Cards]) -> str:
        return " + ".join(self.cards(*meld) for meld in melds)

    def _tile(self, card: Card) -> str:
        return self.words.cards(card) if card == JOKER else self.words.say(card[1], n=RANK[card])


def hint(view: View, events: Sequence[Event], words: Words) -> Hint:
    round = round_of(view, RaeuberRound)
    voice = _Voice(words, round)
    if view.phase == "draw":
        draw, reason = _draw(view, round, voice)
        return WalkedHint((draw,), reason, ())
    actions = whole_turn(round, best_turn(round), least_use)
    return WalkedHint(actions, " ".join(_reasons(round, actions, voice)), _walks(round, actions))


def marks(moments: Sequence[Moment], words: Words) -> Iterator[Mark]:
    """A turn that ended with cards in hand that could have been laid."""
    playing = [moment for moment in lasting(moments) if moment.view.phase == "play"]
    if not playing or not isinstance(playing[-1].action, Discard | Draw | Pass):
        return
    round, kept = round_of(playing[0].view, RaeuberRound), playing[-1].view.hand
    if isinstance(playing[-1].action, Discard) and len(kept) == 1:
        return
    laying = best_turn(round)
    left = after(round, laying).hands[round.turn]
    if len(left) < len(kept):
        voice, better = _Voice(words, round), whole_turn(round, laying, least_use)
        reason = " ".join((voice.say("more", n=len(kept) - len(left)), *_reasons(round, better, voice)))
        # A card in hand costs more than its points, since it has to go before the round can be won.
        points = max(round.rules.penalties(kept) - round.rules.penalties(left), 0)
        cost = points + LEAST_COST * (len(kept) - len(left))
        yield WalkedMark(playing[0].step, "laying", cost, better, reason, _walks(round, better))


def _draw(view: View, round: RaeuberRound, voice: _Voice) -> tuple[Draw, str]:
    if TAKE in view.legal:
        top = round.discard[0]
        key = "take" if _gets_laid(round) else "take_for_opening" if helps_to_open(round) else None
        if drawing(view, key is not None) == TAKE:
            return TAKE, voice.say(key or "take_last", card=voice.cards(top))
    return STOCK, voice.words.say("stock")  # with two piles, "Draw a tile" would not say from which


def _gets_laid(round: RaeuberRound) -> bool:
    """Whether the next hint would lay the top discard, and not at another card's expense."""
    top, taken = round.discard[0], after(round, [TAKE])
    with_it = fullest(taken, taken.hand)
    if with_it is None or top not in with_it.cards:
        return False
    anyway = fullest(round, round.hand)
    return anyway is None or len(with_it.cards) > len(anyway.cards)


def _walks(round: RaeuberRound, actions: Sequence[Action]) -> tuple[Walk, ...]:
    return tuple(
        walked(after(round, actions[:at]), action)
        for at, action in enumerate(actions)
        if isinstance(action, LayDown | Rearrange)
    )


def _reasons(round: RaeuberRound, actions: Sequence[Action], voice: _Voice) -> Iterator[str]:
    if not isinstance(actions[0], LayDown | Rearrange):
        if not round.opened[round.turn] and round.rules.opening > 1:
            yield voice.say("no_opening", n=round.rules.opening)
        else:
            yield voice.say("nothing_more" if round.has_laid else "nothing")
    seat = round.turn
    for action in actions:
        following = after(round, [action])
        if isinstance(action, LayDown) and not round.opened[seat]:
            points = sum(map(round.rules.points, following.melds[len(round.melds) :]))
            yield voice.say("opens", melds=voice.melds(action.melds), n=points)
        elif isinstance(action, LayDown):
            yield voice.say("lays_down", melds=voice.melds(action.melds))
        elif isinstance(action, Rearrange):
            yield from _for_rearranging(round, following, voice)
        elif isinstance(action, Discard):
            card, others = action.card, following.hands[seat]
            alone = others and JOKER not in (card, *others) and not outs(card, others, round.rules)
            yield voice.say("discard_alone" if alone else "discard", card=voice.cards(card))
        else:
            yield voice.say("stock" if action == STOCK else "done" if round.has_laid else "pass")
        round = following
    if not round.hands[seat]:
        yield voice.say("out")


def _for_rearranging(before: RaeuberRound, now: RaeuberRound, voice: _Voice) -> Iterator[str]:
    old, laid = table_of(before), surplus(cards_of(now.melds), cards_of(before.melds))
    was, sources = traced(old, table_of(now))
    moved = [
        (card, source)
        for meld, place, froms in zip(now.melds, was, sources, strict=True)
        for card, source in zip(meld.cards, froms, strict=True)
        if source not in (place, None)
    ]
    apart = len({source for _, source in moved})
    cards = voice.cards(*sorted(laid, key=lambda card: (RANK.get(card, len(RANK)), card)))
    yield voice.say("rearranges", n=apart, cards=cards) if apart else voice.say("adds", cards=cards)
    if any(card == JOKER for card, _ in moved):
        yield voice.say("frees_joker")
