"""What follows a player's action by itself: the next turn, a rebuilt stock, or one of the round's four endings."""

from itertools import combinations

from msgspec.structs import replace

from rummy_engine.cards import JOKER, SUITS, Cards, card_of
from rummy_engine.melds import SHORTEST, Meld, as_written, fits
from rummy_engine.round import Ending, Result, Round, put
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


def after_laying(round: Round) -> Round:
    return round if round.hand else _won(round, discarding=False)


def after_discard(round: Round) -> Round:
    if not round.hand:
        return _won(round, discarding=True)
    seats = len(round.hands)
    laid = bool(round.undo) and _size(round.melds) > _size(round.undo[0].melds)
    idle = 0 if laid else round.idle_turns + 1
    dry = round.dry_turns + 1 if round.taken and not laid else 0
    if not round.stock and not (may_rebuild(round) and len(round.discard) > 1):
        return _ended(round, "stock")
    if idle >= IDLE_CIRCUITS * seats or dry >= DRY_CIRCUITS * seats:
        return _ended(round, "stalemate")
    if not round.stock:
        stock = shuffled(round.discard[1:], round.seed, f"rebuild/{round.rebuilds + 1}")
        round = replace(round, stock=stock, discard=round.discard[:1], rebuilds=round.rebuilds + 1)
        if _nothing_can_be_laid(round):
            return _ended(round, "stalemate")
    return replace(
        round,
        laid=put(round.laid, round.turn, True) if laid else round.laid,
        turn=(round.turn + 1) % seats,
        phase="draw",
        turns=round.turns + 1,
        idle_turns=idle,
        dry_turns=dry,
        drawn=None,
        taken=None,
        twins=0,
        undo=(),
    )


def _won(round: Round, *, discarding: bool) -> Round:
    return _ended(round, "rummy" if doubles(round, discarding=discarding) else "out", round.turn)


def _ended(round: Round, ending: Ending, winner: int | None = None) -> Round:
    points = tuple(round.rules.penalties(hand) for hand in round.hands)
    penalties = tuple(2 * owed for owed in points) if ending == "rummy" else points
    result = Result(ending, winner, round.hands, points, penalties)
    return replace(round, phase="over", drawn=None, taken=None, twins=0, undo=(), result=result)


def _size(melds: tuple[Meld, ...]) -> int:
    return sum(len(meld.cards) for meld in melds)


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
