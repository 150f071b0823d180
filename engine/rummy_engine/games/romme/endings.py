"""How a round of Rommé ends: what doubles, who pays what, and when nobody can go out any more."""

from itertools import combinations

from rummy_engine.core.cards import JOKER, SUITS, Cards, card_of
from rummy_engine.core.round import Round
from rummy_engine.core.rules import Rules
from rummy_engine.games.romme.round import RommeResult, RommeRound
from rummy_engine.parts.melds import SHORTEST, as_written, fits
from rummy_engine.parts.shedding import collected


def doubles(round: Round, *, discarding: bool) -> bool:
    """Whether the seat on turn makes a rummy by going out now, with a last discard or without."""
    if round.rules.doubling == "one_turn":
        return not round.laid[round.turn]
    return round.rules.doubling == "no_discard" and not discarding


def scored(round: RommeRound, ending: str, winner: int | None) -> RommeResult:
    rules = round.rules
    points = tuple(map(rules.penalties, round.hands))
    gains, flat = list(points), []
    for seat, opened in enumerate(round.opened):
        if rules.unopened_penalty is not None and not opened and seat != winner:
            gains[seat] = rules.unopened_penalty
            flat.append(seat)
    paid = tuple(2 * gain if ending == "rummy" else gain for gain in gains)
    return RommeResult(
        ending, winner, round.hands, points, collected(paid, winner) if rules.winner_collects else paid, tuple(flat)
    )


def nothing_can_be_laid(round: Round) -> bool:
    loose = round.stock + round.discard + tuple(card for hand in round.hands for card in hand)
    for meld in round.melds:
        takes = fits(meld, round.rules)
        if any(card in loose for card in (*takes.lay_offs, *takes.swaps)):
            return False
    return all(len(hand) < 2 for hand in round.hands) or not _holds_meld(loose, round.rules)


def _holds_meld(cards: Cards, rules: Rules) -> bool:
    sets = (tuple(card_of(rank, suit) for suit in suits) for rank in range(13) for suits in combinations(SUITS, 3))
    runs = (tuple(card_of(rank + i, suit) for i in range(SHORTEST)) for rank in range(13) for suit in SUITS)
    # A longer meld holds one of three cards, unless its natural cards are all far apart, which `any` alone allows.
    long_runs = (
        tuple(card_of(rank + i, suit) for i in range(length))
        for length in range(SHORTEST + 1, cards.count(JOKER) + SHORTEST)
        for rank in range(13)
        for suit in SUITS
    )
    for faces in (*sets, *runs, *long_runs):
        meld = tuple(card if card in cards else JOKER for card in faces)
        if meld.count(JOKER) <= cards.count(JOKER) and as_written(meld, rules):
            return True
    return False
