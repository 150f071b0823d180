"""Gin as a `Game`: the offer, the knock and the void hand."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine import allowed, turn
from rummy_engine.actions import Action, Discard, Draw, Knock, Pass, Undo
from rummy_engine.cards import Card, Cards
from rummy_engine.events import Knocked, Passed
from rummy_engine.game import Game
from rummy_engine.games.gin.deadwood import BIT, deadwood, mask, split
from rummy_engine.games.gin.round import GinRound
from rummy_engine.games.gin.rules import GIN, HAND, SWITCHES, GinRules
from rummy_engine.games.gin.showdown import showdown
from rummy_engine.melds import Meld, read
from rummy_engine.refusal import Code, Refusal
from rummy_engine.result import Ending, Result
from rummy_engine.rules import Rules
from rummy_engine.turn import Played

LAST_CARDS = 2
"""So many cards of the stock are never drawn."""
DRY_TURNS = 50


class GinHand(Struct, frozen=True):
    """`after` has the deadwood that is left without each card that may go now."""

    melds: tuple[Cards, ...]
    unmelded: Cards
    deadwood: int
    after: dict[Card, int]


class Gin(Game[GinRound]):
    name = GinRules.game
    title = "Gin Rummy"
    wins = "highest"
    presets = (GIN,)
    switches = SWITCHES
    seats = range(2, 3)
    default_seats = 2
    feats = frozenset({"gin"})
    phases = ("offer", "draw", "play")
    actions = frozenset({Draw, Discard, Undo, Knock, Pass})
    private_type = GinHand
    round_type = GinRound

    def deal(self, rules: Rules, seats: int, seed: bytes, dealer: int) -> GinRound:
        return replace(super().deal(rules, seats, seed, dealer), phase="offer", first_turn=True)

    def play(self, round: GinRound, action: Action) -> Played[GinRound]:
        if isinstance(action, Pass):
            return _pass(round)
        if isinstance(action, Knock):
            return _knock(round, action.card)
        if isinstance(action, Draw) and (why := _closed(round, action)):
            raise Refusal(Code.DRAW_NOT_ALLOWED, why)
        after, events = turn.move(round, action)
        if isinstance(action, Undo) and round.first_turn:
            return replace(after, phase="offer"), events
        if isinstance(action, Discard):
            return _after_discard(after), events
        return after, events

    def legal(self, round: GinRound) -> tuple[Action, ...]:
        shared = allowed.legal(round)
        if round.phase == "play":
            return shared + tuple(
                Knock(card) for card, left in _deadwood_after(round).items() if left <= round.rules.knock_limit
            )
        draws = tuple(draw for draw in shared if isinstance(draw, Draw) and not _closed(round, draw))
        return (*draws, Pass()) if round.phase == "offer" else draws

    def private(self, round: GinRound, seat: int) -> GinHand:
        melds, unmelded = split(mask(round.hands[seat]))
        after = _deadwood_after(round) if seat == round.turn and round.phase == "play" else {}
        return GinHand(melds, unmelded, GIN.penalties(unmelded), after)

    def as_dealt(self, round: GinRound, seat: int) -> bool:
        if seat == round.turn:
            return round.turns <= 1 and round.phase in ("offer", "draw")
        return round.turns == 0

    def restored(self, round: GinRound, public: None, claims: tuple[int, ...]) -> GinRound:
        return replace(round, first_turn=round.turns == 0)

    def staged(self, round: GinRound, own: Mapping[str, Any]) -> GinRound:
        for seat, hand in enumerate(round.hands):
            most = HAND + (seat == round.turn and round.phase == "play")
            if len(hand) > most:
                raise ValueError(f"seat {seat} has {len(hand)} cards, but in Gin it holds {most} at this point")
        return replace(round, first_turn=round.phase == "offer")

    def best_turn(self, round: GinRound) -> tuple[Action, ...]:
        """The card that leaves the least deadwood, as a knock if that is allowed."""
        after = _deadwood_after(round) if round.phase == "play" else {}
        if not after:
            return ()
        card = min(after, key=after.__getitem__)
        return (Knock(card) if after[card] <= round.rules.knock_limit else Discard(card),)

    def splits(self, cards: Cards, rules: Rules) -> Iterator[list[Meld]]:
        yield [read(meld, rules) for meld in split(mask(cards))[0]]

    def worth(self, meld: Meld) -> int:
        return GIN.penalties(meld.cards)


def _closed(round: GinRound, draw: Draw) -> str | None:
    """Why the offer keeps the seat from this pile, if it does."""
    if round.phase == "offer" and draw.pile == "stock":
        return "Take the face-up card or pass."
    if round.phase == "draw" and round.first_turn and draw.pile == "discard":
        return "You have both passed that card: draw from the stock."
    return None


def _deadwood_after(round: GinRound) -> dict[Card, int]:
    hand = mask(round.hand)
    return {card: deadwood(hand ^ BIT[card]) for card in allowed.discardable(round)}


def _pass(round: GinRound) -> Played[GinRound]:
    if round.phase != "offer":
        raise Refusal(Code.WRONG_PHASE, "Only the first face-up card can be passed.")
    after = replace(round, turn=1 - round.turn, phase="draw" if round.turn == round.dealer else "offer")
    return after, (Passed(round.turn),)


def _knock(round: GinRound, card: Card) -> Played[GinRound]:
    after, _ = turn.move(round, Discard(card))
    left, limit = deadwood(mask(after.hand)), round.rules.knock_limit
    if left > limit:
        message = f"That leaves {left} deadwood, and a knock may leave {limit} at most."
        raise Refusal(Code.DEADWOOD_TOO_HIGH, message, {"deadwood": left, "limit": limit})
    return turn.ended(after, showdown(after)), (Knocked(round.turn, card),)


def _after_discard(round: GinRound) -> GinRound:
    if len(round.stock) <= LAST_CARDS:
        return _void(round, "stock")
    following = turn.handed_on(replace(round, first_turn=False))
    return _void(round, "stalemate") if following.dry_turns >= DRY_TURNS else following


def _void(round: GinRound, ending: Ending) -> GinRound:
    points = tuple(deadwood(mask(hand)) for hand in round.hands)
    return turn.ended(round, Result(ending, None, round.hands, points, (0, 0)))
