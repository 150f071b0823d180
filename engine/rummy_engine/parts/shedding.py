"""Rounds that are won by emptying one's hand, where the others pay for theirs and the stock is rebuilt."""

from msgspec.structs import replace

from rummy_engine.core.moves import Move
from rummy_engine.core.result import Result
from rummy_engine.core.round import R, Round
from rummy_engine.core.shuffle import shuffled
from rummy_engine.parts import turn
from rummy_engine.parts.actions import Discard
from rummy_engine.parts.events import Rebuilt
from rummy_engine.parts.game import Game
from rummy_engine.parts.turn import Played

IDLE_CIRCUITS = 50
DRY_CIRCUITS = 10


class Shedding(Game[R]):
    events = (*Game.events, Rebuilt)

    def play(self, round: R, action: Move) -> Played[R]:
        after, events = super().play(round, action)
        if not after.hand:
            return self.ended(after, self.going_out(after, action), after.turn), events
        if isinstance(action, Discard):
            after = self._after_discard(after)
        return after, (*events, Rebuilt(len(after.stock))) if after.rebuilds > round.rebuilds else events

    def going_out(self, round: R, action: Move) -> str:
        """The ending, now that this action has emptied the hand."""
        return "out"

    def is_blocked(self, round: R) -> bool:
        """Whether the round ends in a stalemate, now that the stock has been rebuilt."""
        return False

    def ended(self, round: R, ending: str, winner: int | None = None) -> R:
        points = tuple(map(round.rules.penalties, round.hands))
        return turn.ended(round, Result(ending, winner, round.hands, points, points))

    def _after_discard(self, round: R) -> R:
        if not round.stock and not (may_rebuild(round) and len(round.discard) > 1):
            return self.ended(round, "stock")
        seats = len(round.hands)
        following = turn.handed_on(round)
        if following.idle_turns >= IDLE_CIRCUITS * seats or following.dry_turns >= DRY_CIRCUITS * seats:
            return self.ended(round, "stalemate")
        if round.stock:
            return following
        stock = shuffled(round.discard[1:], round.seed, f"rebuild/{round.rebuilds + 1}")
        round = replace(round, stock=stock, discard=round.discard[:1], rebuilds=round.rebuilds + 1)
        return self.ended(round, "stalemate") if self.is_blocked(round) else turn.handed_on(round)


def may_rebuild(round: Round) -> bool:
    return round.rules.stock_rebuilds is None or round.rebuilds < round.rules.stock_rebuilds


def collected(gains: tuple[int, ...], winner: int | None) -> tuple[int, ...]:
    """The gains where the winner's score falls by what the others pay."""
    return tuple(-sum(gains) if seat == winner else gain for seat, gain in enumerate(gains))
