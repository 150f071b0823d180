"""Gin as a `Game`: the offer, the knock and the void hand."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.core.cards import Card, Cards, shown, without
from rummy_engine.core.moves import Move
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.games.gin.deadwood import BIT, deadwood, low_to_high, mask, split
from rummy_engine.games.gin.knock import DEADWOOD_TOO_HIGH, Knock, Knocked
from rummy_engine.games.gin.layouts import Layout, layouts
from rummy_engine.games.gin.round import GinResult, GinRound
from rummy_engine.games.gin.rules import GIN, HAND, SWITCHES, GinRules
from rummy_engine.games.gin.showdown import showdown
from rummy_engine.parts import allowed, turn
from rummy_engine.parts.actions import Discard, Draw, Pass, Undo
from rummy_engine.parts.events import Passed
from rummy_engine.parts.game import Game
from rummy_engine.parts.melds import read
from rummy_engine.parts.preview import Preview, previewed
from rummy_engine.parts.turn import Played

LAST_CARDS = 2
"""So many cards of the stock are never drawn."""
DRY_TURNS = 50


class GinHand(Struct, frozen=True):
    """docs/protocol.md explains each field. The last three are for a seat that has drawn."""

    melds: tuple[Cards, ...]
    unmelded: Cards
    deadwood: int
    after: dict[Card, int]
    knocks: dict[Card, tuple[Layout, ...]]
    last_turn: bool


class Gin(Game[GinRound]):
    name = GinRules.game
    title = "Gin Rummy"
    wins = "highest"
    presets = (GIN,)
    switches = SWITCHES
    seats = range(2, 3)
    default_seats = 2
    endings = ("gin", "knock", "undercut", "stock", "stalemate")
    feats = ("gin",)
    phases: ClassVar[Mapping[str, str]] = {"offer": "take the face-up card or pass", **Game.phases}
    actions = (Draw, Discard, Undo, Knock, Pass)
    events = (*Game.events, Knocked, Passed)
    refusals = (DEADWOOD_TOO_HIGH,)
    result_type = GinResult
    private_type = GinHand
    round_type = GinRound

    def deal(self, rules: GinRules, seed: bytes, dealer: int, number: int, scores: tuple[int, ...]) -> GinRound:
        return replace(super().deal(rules, seed, dealer, number, scores), phase="offer", first_turn=True)

    def play(self, round: GinRound, action: Move) -> Played[GinRound]:
        if isinstance(action, Pass):
            return _pass(round)
        if isinstance(action, Knock):
            return _knock(super().play(round, Discard(action.card))[0], action)
        if isinstance(action, Draw) and (why := _closed(round, action)):
            raise Refusal(Code.DRAW_NOT_ALLOWED, why)
        after, events = super().play(round, action)
        if isinstance(action, Undo) and round.first_turn:
            return replace(after, phase="offer"), events
        if isinstance(action, Discard):
            return _after_discard(after), events
        return after, events

    def legal(self, round: GinRound) -> tuple[Move, ...]:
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
        knocks = {card: _layouts(round, card) for card, left in after.items() if left <= round.rules.knock_limit}
        last_turn = bool(after and _ending_by_discard(round))
        return GinHand(melds, unmelded, GIN.penalties(unmelded), after, knocks, last_turn)

    def as_understood(self, action: Move, old: GinRound, new: GinRound) -> Move:
        if isinstance(action, Knock) and action.melds:
            return Knock(action.card, tuple(read(meld, GIN).cards for meld in action.melds))
        return action

    def as_dealt(self, round: GinRound, seat: int) -> bool:
        if seat == round.turn:
            return round.turns <= 1 and round.phase in ("offer", "draw")
        return round.turns == 0

    def restored(self, round: GinRound, public: None, waiting: tuple[int, ...]) -> GinRound:
        return replace(round, first_turn=round.turns == 0)

    def staged(self, round: GinRound, position: Any) -> GinRound:
        for seat, hand in enumerate(round.hands):
            most = HAND + (seat == round.turn and round.phase == "play")
            if len(hand) > most:
                raise ValueError(f"seat {seat} has {len(hand)} cards, but in Gin it holds {most} at this point")
        return replace(round, first_turn=round.phase == "offer")

    def best_turn(self, round: GinRound) -> tuple[Move, ...]:
        """The card that leaves the least deadwood, as a knock if that is allowed."""
        after = _deadwood_after(round) if round.phase == "play" else {}
        if not after:
            return ()
        card = min(after, key=after.__getitem__)
        if after[card] > round.rules.knock_limit:
            return (Discard(card),)
        melds = _layouts(round, card)[0]
        return (Knock(card, None if melds == split(mask(round.hand) ^ BIT[card])[0] else melds),)

    def summed_up(self, after: GinRound, seat: int, actions: Sequence[Move]) -> Iterator[str]:
        laid = after.result and after.result.showdown
        melds, unmelded = (laid.melds[seat], laid.unmelded[seat]) if laid else split(mask(after.hands[seat]))
        yield "Melds: " + (" and ".join(map(shown, melds)) or "none")
        yield f"Deadwood: {shown(unmelded)} ({GIN.penalties(unmelded)} points)"

    def preview(self, round: GinRound, seat: int, cards: Cards) -> Preview:
        best = [read(meld, GIN) for meld in split(mask(cards))[0]]
        return previewed(round, seat, cards, [best], lambda meld: GIN.penalties(meld.cards), may_lay=False)


def _closed(round: GinRound, draw: Draw) -> str | None:
    """Why the offer keeps the seat from this pile, if it does."""
    if round.phase == "offer" and draw.pile == "stock":
        return "Take the face-up card or pass."
    if round.phase == "draw" and round.first_turn and draw.pile == "discard":
        return "You have both passed that card: draw from the stock."
    return None


def _deadwood_after(round: GinRound) -> dict[Card, int]:
    return _deadwood_without(mask(round.hand), allowed.discardable(round))


@lru_cache(maxsize=1)  # each view asks twice
def _deadwood_without(hand: int, cards: Cards) -> dict[Card, int]:
    return {card: deadwood(hand ^ BIT[card]) for card in cards}


def _pass(round: GinRound) -> Played[GinRound]:
    if round.phase != "offer":
        raise Refusal(Code.WRONG_PHASE, "Only the first face-up card can be passed.")
    after = replace(round, turn=1 - round.turn, phase="draw" if round.turn == round.dealer else "offer")
    return after, (Passed(round.turn),)


def _knock(round: GinRound, knock: Knock) -> Played[GinRound]:
    """Once the card is on the pile."""
    if knock.melds is None:
        melds, unmelded = split(mask(round.hand))
    else:
        rest = turn.hand_without(round, sum(knock.melds, ()))
        melds, unmelded = tuple(read(meld, GIN).cards for meld in knock.melds), low_to_high(mask(rest))
    left, limit = GIN.penalties(unmelded), round.rules.knock_limit
    if left > limit:
        message = f"That leaves {left} deadwood, and a knock may leave {limit} at most."
        raise Refusal(DEADWOOD_TOO_HIGH, message, {"deadwood": left, "limit": limit})
    return turn.ended(round, showdown(round, melds, unmelded)), (Knocked(round.turn, knock.card),)


def _layouts(round: GinRound, card: Card) -> tuple[Layout, ...]:
    return layouts(without(round.hand, (card,)), round.hand)


def _ending_by_discard(round: GinRound) -> str | None:
    """How any discard in this turn would end the round, if it would."""
    if len(round.stock) <= LAST_CARDS:
        return "stock"
    return "stalemate" if round.taken and round.dry_turns + 1 >= DRY_TURNS else None


def _after_discard(round: GinRound) -> GinRound:
    if ending := _ending_by_discard(round):
        points = tuple(deadwood(mask(hand)) for hand in round.hands)
        return turn.ended(round, GinResult(ending, None, round.hands, points, (0, 0)))
    return turn.handed_on(replace(round, first_turn=False))
