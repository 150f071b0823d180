"""Seeded random play of every game, with every invariant checked after every action. No game has a line of its own."""

import json
import random
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from rummy_engine.core.cards import DECK, JOKER, without
from rummy_engine.core.refusal import Refusal
from rummy_engine.default_move import default_move
from rummy_engine.events import RoundOver
from rummy_engine.games import GAMES, PRESETS, game_of
from rummy_engine.games.gin.knock import Knock
from rummy_engine.games.raeuber.rearranging import Rearrange
from rummy_engine.imagined import imagined
from rummy_engine.match import Match, apply, awaited, off_turn, start, turn_ended
from rummy_engine.parts.actions import Discard, Draw, LayDown, LayOff, Pass, Swap
from rummy_engine.parts.claims import Claim
from rummy_engine.parts.melds import as_written, neighbours
from rummy_engine.record import record
from rummy_engine.verify import verify
from rummy_engine.view import hand_view, view
from tests.engine.chance import random_move, random_rules, random_scripts
from tests.engine.notation import DRAW, RETURN, UNDO


def tables(rules):
    seats = game_of(rules).seats
    return sorted({seats[0], seats[len(seats) // 2], seats[-1]})


def random_table(rng, game):
    seats = rng.choice(game.seats)
    return random_rules(rng, seats, preset=rng.choice(game.presets).preset), seats


@pytest.mark.parametrize(("preset", "seats"), [(name, n) for name, rules in PRESETS.items() for n in tables(rules)])
def test_a_round_of_a_preset(preset, seats):
    check_round(random.Random(seats), PRESETS[preset], seats)


@pytest.mark.parametrize(
    ("game", "seed"), [(name, seed) for name, game in GAMES.items() for seed in range(len(game.switches) + 2)]
)
def test_a_round_under_random_rules(game, seed):
    rng = random.Random(seed)
    check_round(rng, *random_table(rng, GAMES[game]))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_the_record_verifies_and_replays_without_rules(game, seed):
    rng = random.Random(seed)
    rules, seats = random_table(rng, GAMES[game])
    made = json.loads(msgspec.json.encode(record(rules, random_scripts(rng, rules, seats, rounds=2))))
    assert verify(made).rounds == len(made["rounds"]) > 0
    for round in made["rounds"]:
        hands = round["deal"]["hands"]
        for step in round["steps"]:
            for each in (step, *step.get("others", ())):
                hands[each["seat"]] = [*without(hands[each["seat"]], each.get("lost", ())), *each["gained"]]
        assert list(map(sorted, hands)) == list(map(sorted, round["result"]["hands"]))


def check_round(rng, rules, seats):
    match = dealt = start(rules, seats, rng.randbytes(32))[0]
    assert all(hand_view(match, seat).as_dealt for seat in range(seats))
    while match.round.result is None:
        seat, action = random_move(rng, match)
        check_legal_agrees_with_apply(rng, match)
        check_turn_can_be_ended(match)
        check_hidden_cards_change_nothing(rng, match, seat, action)
        check_imagined_and_stored(match, seat)
        before, (match, _) = match, apply(match, seat, action)
        check_cards(match, dealt)
        if action.aside:
            check_aside_spoils_nothing(before, match)
    assert (awaited(match), off_turn(match)) == (None, ())
    assert not any(hand_view(match, seat).legal for seat in range(seats))
    assert match.scores == match.round.result.gains and match.round.result.ending in game_of(rules).endings


def accepted(match, seat, action):
    try:
        return apply(match, seat, action)[0]
    except Refusal:
        return None


def check_cards(match, dealt):
    round = match.round
    places = (*round.hands, round.stock, round.discard, *(meld.cards for meld in round.melds))
    assert Counter(card for place in places for card in place) == Counter(round.rules.pack)
    assert all(as_written(meld.cards, round.rules, meld.owner) == meld for meld in round.melds)
    assert len(round.debts) <= round.hand.count(JOKER)
    for seat, hand in enumerate(round.hands):
        assert hand == dealt.round.hands[seat] or not game_of(round.rules).as_dealt(round, seat)


def check_legal_agrees_with_apply(rng, match):
    round, seats = match.round, range(len(match.scores))
    anyones = {DRAW, UNDO, Pass(), *map(Claim, round.discard[:2])}
    tries = {RETURN, Draw("stock", 2), *(Draw("discard", n) for n in (0, 1, 2, len(round.discard), 200))}
    tries |= {kind(card) for kind in (Discard, Knock) for card in (*round.hand, rng.choice(DECK))}
    for index, meld in enumerate(round.melds):
        stray = rng.choice(round.hand)
        ends = [(stray, None if meld.kind == "set" else rng.choice(("low", "high"))), *neighbours(meld)]
        tries |= {LayOff(index, card, end) for card, end in ends if card in round.hand}
        tries |= {Swap(index, card) for card in (stray, *meld.stands_for)}
    legal = [hand_view(match, seat).legal for seat in seats]
    for seat, listed in enumerate(legal):
        tried = {*listed, *anyones, *(tries if seat == awaited(match) else ())}
        assert len(set(listed)) == len(listed)
        assert {action for action in tried if accepted(match, seat, action)} == set(listed)
    assert {seat for seat in seats if legal[seat]} == {awaited(match), *off_turn(match)}


def check_turn_can_be_ended(first):
    match, seat = first, awaited(first)
    for _ in range(len(first.round.undo) + 4):
        match, _ = apply(match, seat, default_move(view(match, seat)))
        if turn_ended(first, match):
            return
    pytest.fail("The default actions do not end the turn.")


def check_aside_spoils_nothing(before, after):
    seat = awaited(before)
    assert awaited(after) == seat and hand_view(after, seat) == hand_view(before, seat)


def check_hidden_cards_change_nothing(rng, match, actor, action):
    seat = rng.randrange(len(match.scores))
    other = with_hidden_cards_exchanged(rng, match, seat, action)
    assert view(other, seat) == view(match, seat)
    assert off_turn(other) == off_turn(match)
    # Whether a card may go can depend on the rest of the hand, which is the player's own affair.
    if accepted(other, actor, action) or not isinstance(action, Discard | Knock):
        assert public_events(other, actor, action) == public_events(match, actor, action)


def public_events(match, seat, action):
    """The events, short of the result, which rightly shows every hand."""
    return [event for event in apply(match, seat, action)[1] if not isinstance(event, RoundOver)]


def check_imagined_and_stored(match, seat):
    seen = view(match, seat)
    again = view(replace(match, round=imagined(seen)), seat)
    assert {*again.legal} - {UNDO} == {*seen.legal} - {UNDO}
    assert replace(again, legal=(), as_dealt=False) == replace(seen, legal=(), as_dealt=False)
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(match), type=Match) == match


def with_hidden_cards_exchanged(rng, match, seat, action):
    """The match with another seed, and with the cards that `seat` cannot see dealt anew.

    The player on turn keeps the cards that the table has seen in this turn, and those that the action is to show.
    """
    round = match.round
    laid = [card for meld in action.melds for card in meld] if isinstance(action, LayDown | Rearrange) else []
    if isinstance(action, Rearrange):
        laid = without(laid, (card for meld in round.melds for card in meld.cards))
    taken = (round.undo[0].hand if round.undo else round.hand)[-round.depth :] if round.taken else ()
    shown = Counter([*laid, getattr(action, "card", None), *taken])
    secret = Counter(round.hand) - shown
    for before in round.undo:
        secret &= Counter(before.hand) - shown
    hidden = [tuple(secret.elements()) if i == round.turn else hand for i, hand in enumerate(round.hands)]
    hidden[seat] = ()
    hidden[round.turn] = tuple(card for card in hidden[round.turn] if card != JOKER or not round.undo)
    face_up = len(view(match, seat).discard.cards or round.discard[:1])
    pool = [card for cards in (*hidden, round.stock, round.discard[face_up:]) for card in cards]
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
        discard=round.discard[:face_up] + some(round.discard[face_up:]),
        undo=tuple(replace(before, hand=fresh[turn] + without(before.hand, hidden[turn])) for before in round.undo),
        drawn=fresh[turn][0] if fresh[turn] and round.drawn and not round.taken else round.drawn,
    )
    return replace(match, round=changed)
