"""The tables at which the Rommé coach is checked: random ones, and staged ones for what it seldom says."""

from itertools import islice
from random import Random

from msgspec.structs import replace

from rummy_engine import Discard, Draw, LayDown, LayOff, Swap
from rummy_engine.core.cards import RANK
from rummy_engine.parts.claims import Claim
from tests.bots.tables import FULL_HAND, any_match, position

STOCK, TAKE = Draw("stock"), Draw("discard")
BASIC = {"claims": 0, "unopened_penalty": None, "winner_collects": False, "match_rounds": None}


def matches(seed):
    """Random rules. In every other match the hands and the stock's top hold neighbouring ranks, so much can be laid."""
    match, events = any_match(seed) if seed % 3 else any_match(seed, **BASIC)
    round, luck = match.round, Random(seed)
    if seed % 2:
        cards = [*round.stock, *(card for hand in round.hands for card in hand)]
        cards.sort(key=lambda card: (RANK.get(card, seed) - seed) % 13 + 4 * luck.random())
        near = len(cards) - len(round.stock) // 2
        dealt = iter(luck.sample(cards[:near], near) + cards[near:])
        hands = tuple(tuple(islice(dealt, len(hand))) for hand in round.hands)
        rules = replace(round.rules, take_discard=luck.choice(["free", "free", "must_lay"]))
        round = replace(round, hands=hands, stock=tuple(dealt), rules=rules)
    return replace(match, round=round), events


def holding(hand, **fields):
    return position(hand, **{"others": ["3C 3D 7H 7S JS JD 5H 8S"], "discard": "4S"} | fields)


def drawing(hand, top, **fields):
    return holding(hand, discard=top, phase="draw", **fields)


MELDS = ["5D 6D 7D", "2S 3S 4S 5S", "5C 6C 7C 8C", "QC QD QH", "2C 2D 2H"]
LATE = {"others": ["6H", "AS", "8H 3H"], "opened": [0, 1, 2, 3], "melds": MELDS}
UNOPENED = LATE | {"opened": [1, 2, 3]}
SCATTERED = "2C 5D 9H 6S 8C QD KS 4H TC"
OPENED = {"melds": ["5D 6D 7D"], "opened": [0, 1]}
CLASSIC_HAND, FAR_OFF = "AC 2C 3C 4H 4S 4D 7H 8H 9S 9D", {"others": ["2D 3H 5S 6C 7D 8S TC QS"]}
WITH_JOKER = LATE | {"melds": [*MELDS, "9S JK JS"]}
FLAT = {"preset": "classic", "unopened_penalty": 25}
LOSING = {"others": [FULL_HAND, "3C 4D"], "opened": [0, 2], "scores": [100, 170, 50]}
MUST_LAY = {"rules": {"preset": "romme", "take_discard": "must_lay"}}

STAGED = [
    (holding("9C 2H 7C", melds=["9S 9D 9H JK"], opened=[0]), [Swap(0, "9C"), None]),
    (drawing(SCATTERED, "AH", **MUST_LAY), [TAKE, None]),
    (drawing("9C 9D 9H", "2S", opened=[0]), [None]),
    (drawing(SCATTERED, "8D", melds=["5D 6D 7D"], opened=[1]), [None]),
    (drawing("KC KD 4H 9H 7H AC JC", "TS", **WITH_JOKER), [None]),
    (drawing(SCATTERED, "JK"), [None]),
    (drawing("KC KD KH 9S TS", "8D", **UNOPENED), [None]),
    (drawing("4C 7S 3C 2D 7C 5C", "2C", **OPENED), [None]),
    (drawing("6S 9D JK 8C 3D", "5S", **OPENED), [None]),
    (drawing("3H 7H 6H", "4D", **OPENED), [None]),
    (holding("AD 6D 5D 7D 2C", **OPENED), [None]),
    (
        holding(CLASSIC_HAND + " KD", rules=FLAT, discard="JH", **FAR_OFF),
        [None],
    ),
    (drawing("4H", "KS", rules="klopfen", turn=2, open=True, **LATE), [Claim("KS")]),
    (drawing("4H JK", "KS", rules="klopfen", turn=2, open=True, **LATE), [Claim("KS")]),
    (holding("9C 9D 9S 2H", **LOSING), [None]),
    (drawing("9C 9D 2H", "9S", **LOSING), [None]),
    (holding("JK 4H 9S KS", **LATE), [Discard("JK")]),
    (holding("8D 9H 9S KS", **UNOPENED), [Discard("8D")]),
    (holding("KS KS 4H 9S", **LATE), [Discard("4H")]),
    (
        drawing("KH KD QD JD TS 2C", "KC", others=["KS 3H 2D 4C"], stock="3S TD 5C", turn=1),
        [TAKE, Discard("3H"), STOCK, Discard("KH"), TAKE, Discard("2D"), STOCK, Discard("KD")],
    ),
    (holding("JK JK"), [None]),
    (holding("AS 2S 3S KC KD KH"), [None]),
    (holding("8D KC KD KH", melds=["5D 6D 7D"]), [None]),
    (
        drawing("KH KD 2C 4D 6H 8S 9D", "KC", others=["KS 3H 2D 4C"], stock="3S TD 5C", turn=1),
        [TAKE, Discard("3H"), STOCK, Discard("KH"), TAKE, Discard("2D"), STOCK, None],
    ),
    (drawing("KC KD KH 9S 4H", "JH", stock="2D", **LATE), [STOCK, Discard("9S")]),
    (drawing("8D 9D KS 4H", "JH", stock="2D", **LATE), [STOCK, Discard("KS")]),
    (drawing("TS KC KD 4H 7H", "JH", stock="2D", **WITH_JOKER), [STOCK, Discard("7H")]),
    (
        drawing("8D", "JH", stock="9D", **LATE | {"others": ["KS", "KC", "KD"]}),
        [STOCK, LayOff(0, "8D"), Discard("9D")],
    ),
    (
        drawing("KC KD JK 3H 4H TS", "JH", stock="AD", **LATE),
        [STOCK, LayDown((("3H", "4H", "JK"),)), Discard("AD")],
    ),
    (
        drawing(CLASSIC_HAND, "JH", stock="KD", rules="classic", **FAR_OFF),
        [STOCK, LayDown((("AC", "2C", "3C"),)), Discard("KD")],
    ),
]
