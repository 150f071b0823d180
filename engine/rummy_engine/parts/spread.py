"""A discard pile that lies spread: all see every card, and a draw may take several."""

from collections.abc import Iterable
from itertools import combinations

from rummy_engine.core.cards import JOKER, RANK, SUITS, Card, Cards, card_of
from rummy_engine.core.meld import Meld
from rummy_engine.core.moves import Move
from rummy_engine.core.round import R, Round
from rummy_engine.core.rules import Rules
from rummy_engine.parts import turn
from rummy_engine.parts.actions import Draw
from rummy_engine.parts.game import Game
from rummy_engine.parts.melds import extended, fits
from rummy_engine.parts.turn import Played

_HIGH_ACE = 14


class SpreadPile(Game[R]):
    def play(self, round: R, action: Move) -> Played[R]:
        if isinstance(action, Draw) and action.pile == "discard" and action.depth in _deeper(round):
            return turn.take(round, action.depth)
        return super().play(round, action)

    def legal(self, round: R) -> tuple[Move, ...]:
        return (*super().legal(round), *(Draw("discard", depth) for depth in _deeper(round)))

    def face_up(self, round: R) -> Cards:
        return round.discard


def _deeper(round: Round) -> range:
    return range(2, len(round.discard) + 1 if round.phase == "draw" else 0)


def layable(round: Round) -> tuple[int, ...]:
    """The depths whose deepest card can reach the table, with the hand on turn and all the cards above it."""
    held, jokers = set(round.hand) - {JOKER}, round.hand.count(JOKER)
    depths = []
    for depth, card in enumerate(round.discard, 1):
        if card == JOKER:
            jokers += 1
            fitting = any(JOKER in fits(meld, round.rules).lay_offs for meld in round.melds)
            melds = any(_in_new_meld(natural, held, jokers) for natural in held)
        else:
            held.add(card)
            fitting = any(_reaches(card, meld, held, jokers, round.rules) for meld in round.melds)
            melds = _in_new_meld(card, held, jokers)
        if fitting or melds:
            depths.append(depth)
    return tuple(depths)


def _in_new_meld(card: Card, held: set[Card], jokers: int) -> bool:
    """Whether a natural card makes a meld. With a joker, two natural cards do, if jokers can fill the gap."""
    rank, suit = RANK[card], card[1]
    if sum(card_of(rank, each) in held for each in SUITS) >= (2 if jokers else 3):
        return True
    for place in (rank, _HIGH_ACE) if rank == 1 else (rank,):
        near = [other for other in _around(place, max(jokers + 1, 2)) if card_of(other, suit) in held]
        if (jokers and near) or any(max(*pair, place) - min(*pair, place) == 2 for pair in combinations(near, 2)):
            return True
    return False


def _around(place: int, reach: int) -> Iterable[int]:
    """The other places of a run within so many of this one."""
    return (other for other in range(max(place - reach, 1), min(place + reach, _HIGH_ACE) + 1) if other != place)


def _reaches(card: Card, meld: Meld, held: set[Card], jokers: int, rules: Rules) -> bool:
    """Whether a natural card can be laid off on this meld, if need be after others."""
    if meld.kind == "set":
        return card in fits(meld, rules).lay_offs
    if card[1] != meld.faces[0][1]:
        return False
    for end in ("low", "high"):
        run: Meld | None = meld
        spare = jokers
        while run and spare >= 0:
            wanted = next((c for c, ends in fits(run, rules).lay_offs.items() if c != JOKER and end in ends), None)
            if wanted == card:
                return True
            spare -= wanted not in held
            run = extended(run, wanted, end, rules) if wanted else None
    return False
