"""What each sentence of Räuber-Rommé's coach claims. Tiles are read as the cards that they are on the wire."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

from rummy_engine import Discard, Draw, LayDown, Pass
from rummy_engine.games.raeuber.rearranging import Rearrange
from rummy_engine.match import start
from rummy_engine.position import Position, set_up
from rummy_engine.solver import best_turn
from tests.bots.truth.claims import Claims
from tests.engine.chance import random_rules
from tests.engine.every_table import every_meld, every_opening

ROUNDS = 45
_SUITS = {"black": "♣", "orange": "♦", "red": "♥", "blue": "♠"}
_TILE = re.compile(rf"({'|'.join(_SUITS)}) (\d+)")


class _Claims(Claims):
    def check(self, case):
        if case.match.round.rules.pieces == "cards":
            assert not re.search(r"tile|row|group|rack", case.reason)
            return super().check(case)
        assert not re.search(r"card\b|cards|meld|hand|[♣♦♥♠]", case.reason.replace("Discard", ""))
        reason = re.sub(r", (?=black|orange|red|blue|Joker)", " ", case.reason)
        ranks = {"1": "A", "11": "J", "12": "Q", "13": "K"}
        return super().check(replace(case, reason=_TILE.sub(lambda m: ranks.get(m[2], m[2]) + _SUITS[m[1]], reason)))


CLAIMS = _Claims()
says, always = CLAIMS.says, CLAIMS.always

_REST = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"] * 2 + ["JK"] * 2
_REST.remove("2C")
_TILES_WITH_PILE = {"preset": "tiles", "turn": "discard"}
STAGED = [
    (set_up(Position(["2C", _REST], "tiles")), [None]),
    (set_up(Position(["2C 9D", "4S"], "raeuber", phase="draw", discard="KC", rest="discard")), [None]),
    (set_up(Position(["2C 9D", "4S"], _TILES_WITH_PILE)), [None]),
]


def matches(seed):
    luck, seats = Random(seed), 2 + seed % 5
    preset = ("raeuber", "tiles")[seed // 2 % 2]
    fixed = {"pieces": "tiles", "ace": "low"} if seed % 2 else {}
    return start(random_rules(luck, seats, preset=preset, **fixed), seats, luck.randbytes(32))


def hand(match, case):
    return match.round.hands[case.seat]


def table(match):
    return [meld.cards for meld in match.round.melds]


def around(case, kind):
    """The action of this kind, with the match before and after it."""
    ((at, action),) = [(at, action) for at, action in enumerate(case.actions) if isinstance(action, kind)]
    return action, case.after(case.actions[:at]), case.after(case.actions[: at + 1])


def holds(whole, part):
    return Counter(part) <= Counter(whole)


@always
def the_advice_can_be_played_and_lays_the_most(case):
    after = case.after(case.actions)
    if case.match.round.phase == "play":
        assert after.round.result or after.round.turn != case.seat
        laying = [action for action in case.actions if isinstance(action, LayDown | Rearrange)]
        assert tuple(laying) == best_turn(case.match.round)


@says("Take {card}: you can lay it in this turn.")
def take(case, card):
    assert case.actions == (Draw("discard"),) and case.match.round.discard[0] == card
    taken = case.after(case.actions)
    following = case.next_hint()
    assert following.after(following.actions).round.on_table(card) > taken.round.on_table(card)


@says("Take {card}: it will help you to open.")
def take_for_opening(case, card):
    round = case.match.round
    assert case.actions == (Draw("discard"),) and round.discard[0] == card and not round.opened[case.seat]
    naturals = tuple(each for each in round.hand if each != "JK")
    assert card == "JK" or (
        card not in naturals and any(card in m.cards for m in every_meld((*naturals, card), round.rules))
    )


@says("Take {card}: the stock is empty.")
def take_last(case, card):
    assert case.actions == (Draw("discard"),) and case.match.round.discard[0] == card and not case.match.round.stock


@says("Draw from the stock.")
@says("Draw a tile.")
def stock(case):
    assert case.actions == (Draw("stock"),)


@says("Open with {melds}, for {n} points.")
def opens(case, melds, n):
    action, before, after = around(case, LayDown)
    round = after.round
    assert action.melds == melds and not before.round.opened[case.seat]
    assert n == sum(map(round.rules.points, round.melds[-len(melds) :])) >= round.rules.opening


@says("Lay down {melds}.")
def lays_down(case, melds):
    assert around(case, LayDown)[0].melds == melds


def _lays(case, cards):
    _, before, after = around(case, Rearrange)
    assert Counter(hand(before, case)) - Counter(hand(after, case)) == Counter(cards)
    return table(before), table(after)


def _most_kept_whole(old, new):
    """How many old melds can each be found inside a new one of their own."""
    partner = {}

    def seat(meld, tried):
        for at, cards in enumerate(new):
            if at not in tried and holds(cards, old[meld]):
                tried.add(at)
                if at not in partner or seat(partner[at], tried):
                    partner[at] = meld
                    return True
        return False

    return sum(seat(meld, set()) for meld in range(len(old)))


@says("Add {cards} to the table: no meld has to be taken apart.")
@says("Add {cards} to the table: no row or group has to be taken apart.")
def adds(case, cards):
    old, new = _lays(case, cards)
    assert _most_kept_whole(old, new) == len(old)


@says("Take {n} meld(s) apart, and you can lay {cards}.")
@says("Take {n} row(s) or group(s) apart, and you can lay {cards}.")
def rearranges(case, n, cards):
    old, new = _lays(case, cards)
    assert len(old) - _most_kept_whole(old, new) <= n <= (Counter(old) - Counter(new)).total()


@says("That frees a joker for another place.")
def frees_joker(case):
    _, before, after = around(case, Rearrange)
    assert any("JK" in cards for cards in Counter(table(before)) - Counter(table(after)))


@says("The coach finds nothing to lay.")
@says("The coach finds nothing more to lay.")
def nothing(case):
    assert table(case.after(case.actions)) == table(case.match)
    assert ("nothing more" in case.reason) == bool(case.match.round.undo)


@says("You cannot open yet: that takes melds worth {n} points.")
@says("You cannot open yet: that takes rows or groups worth {n} points.")
def no_opening(case, n):
    round = case.match.round
    assert n == round.rules.opening and not round.opened[case.seat]
    assert next(every_opening(round.hand, round.rules), None) is None


@says("Discard {card}.")
def discard(case, card):
    assert case.actions[-1] == Discard(card)


@says("Discard {card}: it makes no pair with another of your cards.")
@says("Discard {card}: it makes no pair with another of your tiles.")
def discard_alone(case, card):
    discard(case, card)
    rules = case.match.round.rules
    for other in hand(case.after(case.actions), case):
        assert other != "JK" and not every_meld((card, other, "JK"), rules)


@says("Then your turn is done.")
def done(case):
    assert case.actions[-1] == Pass() and case.after(case.actions[:-1]).round.undo


@says("Pass, since there is nothing left to draw.")
def passes(case):
    assert case.actions == (Pass(),) and not case.match.round.stock


@says("That empties your hand.")
@says("That empties your rack.")
def out(case):
    assert case.after(case.actions).round.result.winner == case.seat


@CLAIMS.beats("You could have laid {n} more card(s).")
@CLAIMS.beats("You could have laid {n} more tile(s).")
def more(case, n):
    def lying(actions):
        return sum(map(len, table(case.after(actions))))

    assert case.kind == "laying" and n == lying(case.actions) - lying(case.played) > 0
