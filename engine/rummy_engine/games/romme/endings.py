"""What follows a player's action in Rommé: the next turn, a rebuilt stock, or one of the round's four endings."""

from itertools import combinations

from msgspec.structs import replace

from rummy_engine import turn
from rummy_engine.cards import JOKER, SUITS, Cards, card_of
from rummy_engine.games.romme.round import RommeRound
from rummy_engine.melds import SHORTEST, as_written, fits
from rummy_engine.result import Ending, Result
from rummy_engine.round import Round
from rummy_engine.rules import Rules
from rummy_engine.shuffle import shuffled

IDLE_CIRCUITS = 50
DRY_CIRCUITS = 10


def doubles(round: Round, *, discarding: bool) -> bool:
    """Whether the seat on turn makes a rummy by going out now, with a last discard or without."""
    if round.rules.doubling == "one_turn":
        return not round.laid[round.turn]
    return round.rules.doubling == "no_discard" and not discarding


def may_rebuild(round: Round) -> bool:
    return round.rules.stock_rebuilds is None or round.rebuilds < round.rules.stock_rebuilds


def after_laying(round: RommeRound) -> RommeRound:
    return round if round.hand else _won(round, discarding=False)


def after_discard(round: RommeRound) -> RommeRound:
    if not round.hand:
        return _won(round, discarding=True)
    if not round.stock and not (may_rebuild(round) and len(round.discard) > 1):
        return _ended(round, "stock")
    seats = len(round.hands)
    following = turn.handed_on(round)
    if following.idle_turns >= IDLE_CIRCUITS * seats or following.dry_turns >= DRY_CIRCUITS * seats:
        return _ended(round, "stalemate")
    if round.stock:
        return following
    stock = shuffled(round.discard[1:], round.seed, f"rebuild/{round.rebuilds + 1}")
    round = replace(round, stock=stock, discard=round.discard[:1], rebuilds=round.rebuilds + 1)
    return _ended(round, "stalemate") if _nothing_can_be_laid(round) else turn.handed_on(round)


def _won(round: RommeRound, *, discarding: bool) -> RommeRound:
    return _ended(round, "rummy" if doubles(round, discarding=discarding) else "out", round.turn)


def _ended(round: RommeRound, ending: Ending, winner: int | None = None) -> RommeRound:
    rules = round.rules
    points = tuple(rules.penalties(hand) for hand in round.hands)
    gains, flat = list(points), []
    for seat, opened in enumerate(round.opened):
        if rules.unopened_penalty is not None and not opened and seat != winner:
            gains[seat] = rules.unopened_penalty
            flat.append(seat)
    if ending == "rummy":
        gains = [2 * gain for gain in gains]
    if rules.winner_collects and winner is not None:
        gains[winner] = -sum(gains)
    return turn.ended(round, Result(ending, winner, round.hands, points, tuple(gains), flat=tuple(flat)))


def _nothing_can_be_laid(round: Round) -> bool:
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
