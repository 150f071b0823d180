"""How likely each card of a hand is to be melded, judged from the table alone, with no memory."""

from rummy_bots.games.romme.arrangements import arrangements
from rummy_bots.games.romme.shapes import ends_of, shapes_of
from rummy_bots.masks import BIT, NATURAL, WILD, bag_of, mask_of
from rummy_engine.core.cards import JOKER, Card, Cards
from rummy_engine.core.meld import cards_of
from rummy_engine.core.round import Round
from rummy_engine.core.rules import Rules
from rummy_engine.parts.allowed import discardable

# Chances are counted in unseen cards that would get the card melded. These three need no such card.
_FITS_TABLE, _IN_MELD, _JOKER = 50, 100, 200


def chances(round: Round) -> dict[Card, int]:
    """For each card that the seat on turn may discard."""
    rules, shapes = round.rules, shapes_of(round.rules)
    best = arrangements(bag_of(round.hand), shapes)[0]
    table = ends_of(round.melds, rules)
    fitting, low, high = shapes.laid_off(best.once, table.low, table.high, table.sets | table.swaps)
    seen = bag_of((*round.hand, *round.discard[:1], *cards_of(round.melds)))

    def chance(card: Card) -> int:
        bit = BIT[card]
        if card == JOKER:
            return _JOKER
        if not bit & best.once:
            return _IN_MELD
        if bit & best.twice:
            return 0
        if bit & fitting:
            return _FITS_TABLE
        outs = shapes.between(bit, best.once) | shapes.bridges(bit, low | best.low, high | best.high)
        return rules.decks * outs.bit_count() - seen.among(outs & NATURAL)

    return {card: chance(card) for card in discardable(round)}


def may_fit(round: Round, card: Card) -> bool:
    """False only if the card can be neither melded nor laid off with this hand, which spares asking the solver."""
    shapes, table, hand = shapes_of(round.rules), ends_of(round.melds, round.rules), mask_of(round.hand)
    if (hand | BIT[card]) & (WILD | table.swaps):
        return True
    fitting, _, _ = shapes.laid_off(hand | BIT[card], table.low, table.high, table.sets)
    return bool(BIT[card] & (fitting | shapes.outs(hand)))


def loose_cards_saved(hand: Cards, card: Card, rules: Rules) -> int:
    """How many fewer cards would be in no meld with this one in the hand: -1 if it is in none itself."""
    shapes = shapes_of(rules)
    without, with_it = (arrangements(bag_of(cards), shapes)[0] for cards in (hand, (*hand, card)))
    return without.loose - with_it.loose
