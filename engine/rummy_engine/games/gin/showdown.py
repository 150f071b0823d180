"""What a knock comes to: both hands' melds, the defender's lay-offs, and who gains."""

from collections.abc import Iterator

from rummy_engine.core.cards import Cards
from rummy_engine.core.meld import Meld
from rummy_engine.games.gin.deadwood import BIT, deadwood, mask, split
from rummy_engine.games.gin.round import Addition, GinResult, GinRound, Showdown
from rummy_engine.games.gin.rules import GIN
from rummy_engine.parts.melds import extended, fits, read

LayOffs = tuple[Addition, ...]


def showdown(round: GinRound, melds: tuple[Cards, ...], unmelded: Cards) -> GinResult:
    """The result of the knock that the seat on turn has made, with its hand laid out like this."""
    knocker, defender = round.turn, 1 - round.turn
    rest, lay_offs = defence(mask(round.hands[defender]), melds if unmelded else ())
    shown = {knocker: (melds, unmelded), defender: split(rest)}
    points = (GIN.penalties(shown[0][1]), GIN.penalties(shown[1][1]))
    if not unmelded:
        ending, winner, bonus = "gin", knocker, round.rules.gin_bonus
    elif points[knocker] < points[defender]:
        ending, winner, bonus = "knock", knocker, 0
    else:
        ending, winner, bonus = "undercut", defender, round.rules.undercut_bonus
    gain = abs(points[0] - points[1]) + bonus
    laid_open = Showdown(knocker, (shown[0][0], shown[1][0]), lay_offs, (shown[0][1], shown[1][1]), bonus)
    return GinResult(ending, winner, round.hands, points, (0, gain) if winner else (gain, 0), laid_open)


def defence(hand: int, melds: tuple[Cards, ...]) -> tuple[int, LayOffs]:
    """The cards that stay and the fewest lay-offs on these melds, for the least deadwood."""
    ways: dict[int, LayOffs] = {hand: ()}
    for index, cards in enumerate(melds):
        meld = read(cards, GIN)
        for left, made in list(ways.items()):
            for rest, more in _chains(meld, index, left):
                ways.setdefault(rest, made + more)
    return min(ways.items(), key=lambda way: (deadwood(way[0]), len(way[1])))


def _chains(meld: Meld, index: int, hand: int) -> Iterator[tuple[int, LayOffs]]:
    """Each series of lay-offs on one meld, with the cards that it leaves."""
    for card, (end, *_) in fits(meld, GIN).lay_offs.items():
        if hand & BIT.get(card, 0) and (longer := extended(meld, card, end, GIN)):
            rest, first = hand ^ BIT[card], Addition(index, card, end)
            yield rest, (first,)
            for left, more in _chains(longer, index, rest):
                yield left, (first, *more)
