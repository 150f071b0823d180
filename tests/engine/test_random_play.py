"""Seeded random play under the presets and under random rules, with every invariant checked after every action."""

import random
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from rummy_engine.actions import Discard, LayDown, LayOff, Swap
from rummy_engine.allowed import legal
from rummy_engine.cards import DECK, JOKER, without
from rummy_engine.events import RoundOver
from rummy_engine.match import Match, apply, start
from rummy_engine.melds import as_written, neighbours
from rummy_engine.refusal import Refusal
from rummy_engine.rules import PRESETS
from rummy_engine.view import imagined, view
from tests.engine.chance import random_action, random_rules
from tests.engine.notation import DRAW, RETURN, TAKE, UNDO

PRESET_GAMES = [("romme", 2), ("romme", 6), ("classic", 2), ("classic", 5), ("family", 3), ("family", 4)]


@pytest.mark.parametrize(("preset", "seats"), PRESET_GAMES)
def test_a_round_of_a_preset(preset, seats):
    check_round(random.Random(seats), PRESETS[preset], seats)


@pytest.mark.parametrize("seed", range(40))
def test_a_round_under_random_rules(seed):
    rng, seats = random.Random(seed), 2 + seed % 5
    check_round(rng, random_rules(rng, seats), seats)


def check_round(rng, rules, seats):
    match, _ = start(rules, seats, rng.randbytes(32))
    while match.round.result is None:
        action = random_action(rng, match.round)
        check_legal_agrees_with_apply(rng, match)
        check_turn_can_be_ended(match)
        check_hidden_cards_change_nothing(rng, match, action)
        check_imagined_and_stored(match)
        match, _ = apply(match, match.round.turn, action)
        check_cards(match.round)
    assert legal(match.round) == ()
    assert match.scores == match.round.result.penalties


def accepted(match, action):
    try:
        return apply(match, match.round.turn, action)[0]
    except Refusal:
        return None


def check_cards(round):
    places = (*round.hands, round.stock, round.discard, *(meld.cards for meld in round.melds))
    assert Counter(card for place in places for card in place) == Counter(round.rules.pack)
    assert all(as_written(meld.cards, round.rules, meld.owner) == meld for meld in round.melds)
    assert len(round.debts) <= round.hand.count(JOKER)


def check_legal_agrees_with_apply(rng, match):
    round = match.round
    listed = legal(round)
    assert len(set(listed)) == len(listed)
    tries = {*listed, DRAW, TAKE, RETURN, UNDO, *map(Discard, round.hand), Discard(rng.choice(DECK))}
    for index, meld in enumerate(round.melds):
        stray = rng.choice(round.hand)
        ends = [(stray, None if meld.kind == "set" else rng.choice(("low", "high"))), *neighbours(meld)]
        tries |= {LayOff(index, card, end) for card, end in ends if card in round.hand}
        tries |= {Swap(index, card) for card in (stray, *meld.stands_for)}
    assert {action for action in tries if accepted(match, action)} == set(listed)


def check_turn_can_be_ended(match):
    seat = match.round.turn
    while match.round.turn == seat and match.round.result is None:
        listed = legal(match.round)
        discards = [action for action in listed if isinstance(action, Discard)]
        match = accepted(match, next(action for action in (*discards, DRAW, UNDO) if action in listed))


def check_hidden_cards_change_nothing(rng, match, action):
    seat = rng.randrange(len(match.scores))
    other = with_hidden_cards_exchanged(rng, match, seat, action)
    assert view(other, seat) == view(match, seat)
    # A ban on a discard is lifted or not by the rest of the hand, which is the player's own affair.
    if accepted(other, action) or not isinstance(action, Discard):
        assert public_events(other, action) == public_events(match, action)


def public_events(match, action):
    """The events, short of the result, which rightly shows every hand."""
    return [event for event in apply(match, match.round.turn, action)[1] if not isinstance(event, RoundOver)]


def check_imagined_and_stored(match):
    seen = view(match, match.round.turn)
    assert {*legal(imagined(seen))} - {UNDO} == {*seen.legal} - {UNDO}
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(match), type=Match) == match


def with_hidden_cards_exchanged(rng, match, seat, action):
    """The match with another seed, and with the cards that `seat` cannot see dealt anew.

    The player on turn keeps the cards that the table has seen in this turn, and those that the action is to show.
    """
    round = match.round
    laid = [card for meld in action.melds for card in meld] if isinstance(action, LayDown) else []
    shown = Counter([*laid, getattr(action, "card", None), round.taken])
    secret = Counter(round.hand) - shown
    for before in round.undo:
        secret &= Counter(before.hand) - shown
    hidden = [tuple(secret.elements()) if i == round.turn else hand for i, hand in enumerate(round.hands)]
    hidden[seat] = ()
    hidden[round.turn] = tuple(card for card in hidden[round.turn] if card != JOKER or not round.undo)
    pool = [card for cards in (*hidden, round.stock, round.discard[1:]) for card in cards]
    rng.shuffle(pool)

    def some(like):
        return tuple(pool.pop() for _ in like)

    fresh = [some(cards) for cards in hidden]
    turn = round.turn
    changed = replace(
        round,
        seed=rng.randbytes(32),
        hands=tuple(new + without(hand, old) for hand, old, new in zip(round.hands, hidden, fresh, strict=True)),
        stock=some(round.stock),
        discard=round.discard[:1] + some(round.discard[1:]),
        undo=tuple(replace(before, hand=fresh[turn] + without(before.hand, hidden[turn])) for before in round.undo),
        drawn=fresh[turn][0] if fresh[turn] and round.drawn and not round.taken else round.drawn,
    )
    return replace(match, round=changed)
