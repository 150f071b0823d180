"""The shuffle, held to the test vector in docs/records.md and to a checker that follows that page step by step."""

import hashlib
import hmac
import random
import re
from pathlib import Path

from msgspec.structs import replace

from rummy_engine.core.shuffle import _below, hash_of, seed_of, shuffled
from rummy_engine.games.romme.rules import ROMME
from rummy_engine.match import start
from tests.engine.chance import random_rules
from tests.engine.notation import discard, played, position

PAGE = (Path(__file__).parents[2] / "docs/records.md").read_text(encoding="utf-8")
VECTOR = dict(re.findall(r"^\| (.+) \| `([^`]+)` \|$", PAGE, re.MULTILINE))


class Checker:
    """Shares no code with the engine."""

    def __init__(self, secret, contributions):
        parts = "".join("/" + str(seat) + ":" + text for seat, text in enumerate(contributions) if text is not None)
        self.seed = hmac.new(secret, ("rummy-table/1/seed" + parts).encode("ascii"), hashlib.sha256).digest()

    def stream(self, label):
        messages = (("rummy-table/1/" + label + "/" + str(i)).encode("ascii") for i in range(40))
        data = b"".join(hmac.new(self.seed, message, hashlib.sha256).digest() for message in messages)
        return (int.from_bytes(data[at : at + 4], "big") for at in range(0, len(data), 4))

    def below(self, n, stream):
        return next(number for number in stream if number < 2**32 - (2**32 % n)) % n

    def shuffle(self, cards, label):
        cards, stream = list(cards), self.stream(label)
        for i in reversed(range(1, len(cards))):
            other = self.below(i + 1, stream)
            cards[i], cards[other] = cards[other], cards[i]
        return tuple(cards)

    def deal(self, decks, jokers, seats, h):
        pack = [rank + suit for _ in range(decks) for suit in "CDHS" for rank in "A23456789TJQK"] + ["JK"] * jokers
        order = self.shuffle(pack, "deal")
        hands = tuple(order[seat * h : seat * h + h] for seat in range(seats))
        return self.below(seats, self.stream("dealer")), hands, order[seats * h], order[seats * h + 1 :]


def test_the_engine_gives_the_documented_vector():
    secret = bytes.fromhex(VECTOR["secret"])
    contributions = [VECTOR.get(f"contribution of seat {seat}") for seat in range(3)]
    seed = seed_of(secret, contributions)
    round = start(ROMME, 3, seed)[0].round
    assert (hash_of(secret), seed.hex(), str(round.dealer)) == (VECTOR["hash"], VECTOR["seed"], VECTOR["first dealer"])
    assert [" ".join(hand) for hand in round.hands] == [VECTOR[f"hand of seat {seat}"] for seat in range(3)]
    assert (round.discard[0], " ".join(round.stock[:8])) == (VECTOR["turned up"], VECTOR["top of the stock"])
    pile = "AC 2C 3C 4C 5C 6C 7C 8C"
    assert " ".join(shuffled(tuple(pile.split()), seed, "rebuild/1")) == VECTOR[f"first rebuild of `{pile}`"]
    numbers = list(Checker(secret, contributions).stream("deal"))[:3]
    assert " ".join(map(str, numbers)) == VECTOR["first numbers of the stream `deal`"]


def test_the_documented_method_gives_the_engines_deal():
    for case in range(100):
        rng, seats = random.Random(case), 2 + case % 5
        rules, secret = random_rules(rng, seats, first_turn="upcard"), rng.randbytes(32)
        contributions = [rng.choice((None, rng.randbytes(32).hex())) for _ in range(seats)]
        round = start(rules, seats, seed_of(secret, contributions))[0].round
        checked = Checker(secret, contributions).deal(rules.decks, rules.jokers, seats, len(round.hand))
        assert checked == (round.dealer, round.hands, round.discard[0], round.stock)


def test_the_documented_method_gives_the_engines_rebuilt_stock():
    match = position("4D 8H", rules="classic", rest="discard", rebuilds=2)
    checker = Checker(b"any secret", [])
    match = replace(match, round=replace(match.round, seed=checker.seed))
    assert played(match, discard("4D")).round.stock == checker.shuffle(match.round.discard, "rebuild/3")


def test_numbers_that_would_favour_low_results_are_passed_over():
    # 2**32 leaves 6 when divided by 10.
    assert _below(10, iter([2**32 - 6, 2**32 - 1, 2**32 - 7])) == 9
