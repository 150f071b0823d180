"""The hard bot: lays all that it can in every turn, and throws what its hand has least use for."""

from collections.abc import Sequence

from rummy_bots.games.raeuber.partners import makes_meld, outs
from rummy_bots.games.raeuber.turns import drawing, whole_turn
from rummy_bots.plans import round_of
from rummy_engine import JOKER, Action, Card, Event, View
from rummy_engine.core.meld import cards_of
from rummy_engine.games.raeuber.round import RaeuberRound
from rummy_engine.games.raeuber.solver import best_turn, can_lay


class Hard:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        round = round_of(view, RaeuberRound)
        if view.phase == "draw":
            return (drawing(view, worth_taking(round)),)
        return whole_turn(round, best_turn(round), least_use)


def worth_taking(round: RaeuberRound) -> bool:
    """Whether the top discard can be laid at once, or makes a meld that must wait for the opening."""
    return bool(round.discard) and (helps_to_open(round) or can_lay(round, round.hand, round.discard[0]))


def helps_to_open(round: RaeuberRound) -> bool:
    top = round.discard[0]
    if round.opened[round.turn]:
        return False
    return top == JOKER or (top not in round.hand and makes_meld(top, round.hand, round.rules))


def least_use(round: RaeuberRound) -> Card:
    hand, rules = round.hand, round.rules
    seen = hand + cards_of(round.melds)

    def use(card: Card) -> tuple[bool, bool, bool, int, int]:
        twin = hand.count(card) > 1
        unseen = 0 if twin else sum(rules.decks - seen.count(out) for out in outs(card, hand, rules))
        # Throwing back the card just taken would waste the turn, and could go on for ever.
        return (
            card == JOKER,
            card == round.taken,
            not twin and makes_meld(card, hand, rules),
            unseen,
            -rules.penalty(card),
        )

    return min(hand, key=use)
