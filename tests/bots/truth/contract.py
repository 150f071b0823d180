"""What each sentence of Contract Rummy's coach claims, checked against the true position."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations
from random import Random

from msgspec.structs import replace

from rummy_engine import JOKER, Claim, Discard, Draw, LayDown, LayOff, Refusal, ReturnJoker, Swap, Undo
from rummy_engine.core.cards import RANKS, SUITS, card_of, without
from rummy_engine.games import play
from rummy_engine.match import start
from rummy_engine.position import Position, set_up
from rummy_engine.solver import best_turn
from rummy_engine.switches import read_rules
from tests.bots.truth import out_of_turn
from tests.bots.truth.claims import Claims

CLAIMS = Claims()
out_of_turn.register(CLAIMS)
says, beats = CLAIMS.says, CLAIMS.beats
STOCK, TAKE = Draw("stock"), Draw("discard")
ROUNDS = 20


def matches(seed):
    luck = Random(seed)
    contract, whole_hand = [
        *((each, False) for each in ("SS", "SR", "RR", "SSS", "SSR", "SRR", "R", "SS", "SR")),
        ("RRR", True),
    ][seed % 10]
    rules = {"preset": "contract", "contracts": contract, "last_whole_hand": whole_hand, "jokers": luck.randint(0, 3)}
    rules |= {"lay_off_at_once": luck.random() < 0.3, "ace_penalty": luck.choice((1, 15))}
    seats = luck.randint(3, 6)
    return start(read_rules(rules, seats), seats, luck.randbytes(32))


def staged(hand, *melds, **fields):
    hands = [hand, "2C 9D", "3C 3C 4C 7C 9C 2D 3D 7D TD QD JS AS"]
    return set_up(Position(hands, fields.pop("rules", "contract"), list(melds), **fields))


FULL_RUN = "AH 2H 3H 4H JK 6H 7H 8H 9H TH JH QH KH"
ONE_RUN = {"preset": "contract", "contracts": "R", "hand_size": 13}
OFFERED = {"phase": "draw", "turn": 2, "open": True}
STAGED = [
    (staged("2H 3H 4H 5H", round=3, discard="9S", phase="draw"), [None]),
    (staged("5H 2S", FULL_RUN, opened=[0]), [Swap(0, "5H"), None]),
    (staged("6D 2S", "4D 5D JK 7D", opened=[0]), [None]),
    (staged("8H 2S", "8C 8D 8S", opened=[0]), [Discard("8H")]),
    (staged("8H 8D 8S KC KD KH 2S 4H"), [Discard("2S")]),
    (staged("8H 8D 8S KC KD 2S 4H", discard="KH", **OFFERED), [Claim("KH")]),
    (staged("8H 8D 8S KC KD KH 4H", discard="JK", **OFFERED), [Claim("JK")]),
    (staged("8H 2S", "8C 8D 8S", opened=[0], discard="KH", **OFFERED), [Claim("KH")]),
    (
        staged("AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH 4S 9S", rules=ONE_RUN, discard="QH", phase="draw"),
        [TAKE, None],
    ),
    (staged("2H 3H 4H 6S 7S 8S 9S TC JC QC KD 5D", round=7, discard="5H", **OFFERED), [Claim("5H")]),
]


SUIT_IN_ORDER = {suit: [card_of(place, suit) for place in range(15)] for suit in SUITS}


@cache
def fewest_missing(cards, contract, size=None):
    """How many cards must be added for an opening, by trying every place for every meld."""
    held, jokers = Counter(card for card in cards if card != JOKER), cards.count(JOKER)
    least = {"S": 3, "R": 4}
    extra = size - sum(map(least.get, contract)) if size else 0

    def places(letter):
        # Jokers can bridge two cards that are far apart, and one card more can keep a run from following on.
        longest = least[letter] + (extra if size else jokers + 1 if letter == "R" else 0)
        for length in range(least[letter], min(longest, 13 if letter == "R" else 99) + 1):
            if letter == "S":
                yield from ((length, None, tuple(c for c in held.elements() if c[0] == rank)) for rank in RANKS)
                continue
            for suit in SUITS:
                for first in range(1, 16 - length):
                    faces = SUIT_IN_ORDER[suit][first : first + length]
                    yield length, (suit, first, first + length), tuple(card for card in faces if card in held)

    options = {letter: sorted(places(letter), key=lambda p: p[0] - len(p[2])) for letter in set(contract)}
    letters, best = sorted(contract), 99

    def choose(left, chosen, holes, lacking, start):
        nonlocal best
        if len(chosen) == len(letters):
            spans = [span for _, span, _ in chosen if span]
            apart = all((a[0], a[2]) != b[:2] for a, b in permutations(spans, 2))
            if apart:
                best = min(best, max(holes - jokers, lacking))
            return
        letter, *later = letters[len(chosen) :]
        room = size and size - sum(each[0] for each in chosen) - sum(map(least.get, later))
        for at, place in enumerate(options[letter][start:], start):
            length, _, own = place
            # The melds of this kind that follow are no fuller than this one.
            if holes + max(length - len(own), 0) * (1 + later.count(letter)) - jokers >= best:
                break
            if size and (length > room if later else length != room):
                continue
            there = [
                card for card in dict.fromkeys(own) for _ in range(left[card] if letter == "S" else left[card] > 0)
            ]
            there = there[:length]
            # Where jokers could take its place, a card may also be left for a later meld.
            for n in range(len(there), max(len(there) - (jokers if later else 0), 0) - 1, -1):
                for used in set(combinations(there, n)) if letter == "R" else [there[:n]]:
                    more, needs = holes + length - n, lacking + max(2 - n, 0)
                    if max(more - jokers, needs) < best:
                        choose(left - Counter(used), [*chosen, place], more, needs, at if letter in later else 0)

    choose(held, [], 0, 0, 0)
    return best


def hand(case):
    return case.match.round.hands[case.seat]


def top(case):
    return case.match.round.discard[0]


def short(case, cards):
    round = case.match.round
    assert not round.opened[case.seat]
    drawn = round.turn == case.seat and round.phase == "play"
    size = len(hand(case)) + (not drawn) if round.whole_hand else None
    return fewest_missing(tuple(sorted(cards)), round.contract, size)


def laid(round):
    """The round after the best turn, and how many cards that puts on the table."""
    line, after = best_turn(round), round
    for action in line:
        after, _ = play(after, action)
    return after, len(round.hand) - len(after.hand)


def can_be_laid(card, round):
    """By a seat that has opened in an earlier turn."""
    everyone = (True,) * len(round.hands)
    round = replace(round, hands=((card, card),) * len(everyone), opened=everyone, laid=everyone, phase="play")
    for index in range(len(round.melds)):
        for action in (LayOff(index, card, "low"), LayOff(index, card, "high"), Swap(index, card)):
            try:
                play(round, action)
                return True
            except Refusal:
                continue
    return False


def left_after(case, actions):
    return len(case.after(actions).round.hands[case.seat])


@CLAIMS.always
def the_advice_can_be_played_and_a_mark_is_another_move(case):
    case.after(case.actions)
    assert not case.kind or case.actions != case.played[: len(case.actions) or 1]
    first = type(case.played[0]) if case.kind else None
    assert {"claim": first is Claim, "draw": first is Draw, "discard": first is Discard}.get(case.kind, True)


@says("Best to take {card}.")
def _(case, card):
    assert (case.actions, card) == ((TAKE,), top(case))


@says("Best to draw from the stock.")
def _(case):
    assert case.actions == (STOCK,)


@says("Lay down the contract: {melds}.")
def _(case, melds):
    assert case.actions[0] == LayDown(melds)


@says("Win a joker with {card}.")
def _(case, card):
    assert any(isinstance(action, Swap) and action.card == card for action in case.actions)


@says("Lay off {cards}.")
def _(case, cards):
    assert cards == tuple(action.card for action in case.actions if isinstance(action, LayOff))


@says("Discard {card}.")
def _(case, card):
    assert case.actions[-1] == Discard(card)


@says("The joker that you owe has no place: take a step back.")
def _(case):
    assert case.match.round.debts and not can_be_laid(JOKER, case.match.round)
    assert case.actions in ((ReturnJoker(),), (Undo(),))


@beats("With {card} you can lay down the contract.")
def _(case, card):
    assert (card, case.actions) == (top(case), (TAKE,)) and not case.match.round.opened[case.seat]
    assert laid(case.after([TAKE]).round)[0].opened[case.seat]


def more_laid_with(case, card):
    assert card == top(case) and case.match.round.opened[case.seat]
    return laid(case.after([TAKE]).round)[1] - laid(replace(case.match.round, phase="play"))[1]


@beats("With {card} you can lay off more cards.")
def _(case, card):
    assert more_laid_with(case, card) > 0 and case.actions == (TAKE,)


@beats("With {card} you can lay off no more than without.")
def _(case, card):
    assert more_laid_with(case, card) == 0 and case.actions == (STOCK,)


@beats("A joker can stand for any card.")
def _(case):
    assert top(case) == JOKER


def steps(case, card):
    assert card == top(case)
    return short(case, (*hand(case), card)), short(case, hand(case))


@beats("With {card} your hand holds the contract.")
def _(case, card):
    assert steps(case, card) == (0, 1) and case.actions in ((TAKE,), (Claim(card),))


@beats("With {card} you are {n} card(s) short of the contract instead of {m}.")
def _(case, card, n, m):
    assert steps(case, card) == (n, m) and n < m and case.actions in ((TAKE,), (Claim(card),))


@beats("{card} brings you no nearer to the contract.")
def _(case, card):
    assert len(set(steps(case, card))) == 1 and case.actions in ((STOCK,), ())


@says("That is although {card} would bring you nearer to the contract.")
def _(case, card):
    after, before = steps(case, card)
    assert after < before and case.actions in ((STOCK,), ())


@beats("{card} and {other} could be in one meld of the contract.")
def _(case, card, other):
    assert card == top(case) and other in hand(case) and not case.match.round.opened[case.seat]
    assert any(fewest_missing((card, other), kind) == "SR".index(kind) + 1 for kind in case.match.round.contract)


@beats("{card} fits a meld on the table, for when you may lay off.")
def _(case, card):
    assert card == top(case) and can_be_laid(card, case.match.round) and not case.match.round.opened[case.seat]


@beats("{card} counts less in your hand than {other}.")
def _(case, card, other):
    penalty = case.match.round.rules.penalty
    assert card == top(case) and other in hand(case) and penalty(card) < penalty(other)


@beats("You have opened, and a claim gives you two more cards to get rid of.")
def _(case):
    assert case.match.round.opened[case.seat] and case.actions == ()


@beats("The contract must take your whole hand, and a claim adds two cards to it.")
def _(case):
    assert case.match.round.whole_hand and case.actions == ()


@says("A claim adds two cards to your hand.")
def _(case):
    assert case.played == (Claim(top(case)),)


@says("Taking it cost you the draw from the stock.")
def _(case):
    assert case.played[0] == TAKE


@says("That empties your hand.")
def _(case):
    assert case.after(case.actions).round.result.winner == case.seat


@says("With it or without, you are {n} card(s) short of the contract.")
def _(case, n):
    (thrown,) = case.actions
    assert short(case, hand(case)) == short(case, without(hand(case), [thrown.card])) == n > 0


@says("The contract must take your whole hand, and no run has so many cards.")
def _(case):
    assert case.match.round.whole_hand and case.match.round.contract == "R" and len(hand(case)) > len(RANKS)


@says("That takes you further from the contract, but the card costs {n} point(s) if somebody else goes out.")
def _(case, n):
    (thrown,) = case.actions
    assert short(case, hand(case)) < short(case, without(hand(case), [thrown.card]))
    assert n == case.match.round.rules.penalty(thrown.card)


@says("It fits no meld on the table.")
def _(case):
    round, card = case.after(case.actions[:-1]).round, case.actions[-1].card
    assert not can_be_laid(card, round)


@beats("You could have laid down the contract: {melds}.")
def _(case, melds):
    assert case.actions[0] == LayDown(melds) and not case.after(case.played).round.opened[case.seat]


@beats("You could have gone out.")
def _(case):
    assert left_after(case, case.actions) == 0 < left_after(case, case.played)


@beats("You could have ended the turn with {n} card(s) instead of {m}.")
def _(case, n, m):
    assert (left_after(case, case.actions), left_after(case, case.played)) == (n, m) and n < m


@beats("Without {card} you were {m} cards short of the contract, and without {other} only {n}.")
def _(case, card, other, n, m):
    assert (case.played, case.actions) == ((Discard(card),), (Discard(other),))
    assert (short(case, without(hand(case), [card])), short(case, without(hand(case), [other]))) == (m, n) and n < m


@beats("The next player can lay {card}, while {other} fits no meld on the table.")
def _(case, card, other):
    round = case.match.round
    assert (case.played, case.actions) == ((Discard(card),), (Discard(other),))
    assert round.laid[(case.seat + 1) % len(round.hands)] and can_be_laid(card, round) and not can_be_laid(other, round)
