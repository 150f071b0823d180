"""The best turn, and what some cards of a hand make, in any game."""

from msgspec import Struct, convert

from rummy_engine.core.cards import Cards, pretty, surplus
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.core.round import Round
from rummy_engine.games import Action, game_of
from rummy_engine.parts.preview import Preview

__all__ = ["best_turn", "drafted", "preview"]


def best_turn(round: Round) -> tuple[Action, ...]:
    """The actions that leave the seat on turn the least. docs/solver.md says what that is in each game."""
    return game_of(round.rules).best_turn(round)


def preview(round: Round, seat: int, cards: Cards) -> Preview:
    """What these cards of the seat's hand make, on its turn or not; a Refusal if it does not hold them."""
    if missing := surplus(cards, round.hands[seat]):
        raise Refusal(Code.CARD_NOT_HELD, f"You do not hold {pretty(missing[0])}.")
    return game_of(round.rules).preview(round, seat, cards)


def drafted(round: Round, seat: int, draft: object) -> Struct:
    """What the seat's draft comes to, in a game that has drafts; a ValueError names what is wrong with its form."""
    game = game_of(round.rules)
    if game.draft_type is None:
        raise Refusal(Code.NO_SUCH_ACTION, f"{game.title} has no drafts.")
    return game.drafted(round, seat, convert(draft, game.draft_type))
