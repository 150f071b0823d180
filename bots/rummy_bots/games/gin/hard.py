"""The hard bot, which is the baseline of the EAAI-21 competition: the least deadwood now, and a knock at once."""

from collections.abc import Sequence
from random import Random

from rummy_bots.plans import TAKE
from rummy_engine import Action, Card, Discard, Event, Knock, View
from rummy_engine.default_move import default_move
from rummy_engine.games.gin.deadwood import BIT, ONE_RANK, in_runs, mask


class Hard:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        if view.phase != "play":
            return (TAKE if top_makes_meld(view) else default_move(view),)
        after = view.private.after
        least = min(after.values())
        card = Random(seed).choice([card for card in after if after[card] == least])
        return (knock(view, card) if card in view.private.knocks else Discard(card),)


def knock(view: View, card: Card) -> Knock:
    """With the layout that takes the fewest lay-offs."""
    return Knock(card, view.private.knocks[card][0])


def top_makes_meld(view: View) -> bool:
    """Whether the face-up card may be taken, and makes a meld with any cards of the hand."""
    if view.discard.top is None or TAKE not in view.legal:
        return False
    card = BIT[view.discard.top]
    return in_meld(card, mask(view.hand) | card)


def in_meld(card: int, cards: int) -> bool:
    same_rank = ONE_RANK << (card.bit_length() - 1) % 16
    return bool(in_runs(cards) & card) or (cards & same_rank).bit_count() >= 3
