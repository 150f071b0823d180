"""What each sentence of the Rommé coach claims. The engine only plays moves out, and its solver only suggests them."""

from collections import Counter
from math import inf

from rummy_engine import Discard, Draw, LayDown, LayOff, ReturnJoker, Swap, Undo
from rummy_engine.parts.claims import Claim
from rummy_engine.solver import best_turn
from tests.bots.truth import out_of_turn, romme_tables
from tests.bots.truth.claims import Claims, sentences_of
from tests.bots.truth.melds import (
    JOKER,
    are_partners,
    completes,
    extends,
    fits,
    is_meld,
    is_three,
    loose,
    naturals,
    opening_points,
    penalty,
)
from tests.engine.exhaustive import best_outcome

CLAIMS = Claims()
out_of_turn.register(CLAIMS)
says, beats, always = CLAIMS.says, CLAIMS.beats, CLAIMS.always
STOCK, TAKE = Draw("stock"), Draw("discard")
matches, STAGED = romme_tables.matches, romme_tables.STAGED


def hand(case):
    return case.match.round.hands[case.seat]


def rules(case):
    return case.match.round.rules


def hidden(case):
    round = case.match.round
    return [*round.stock, *(card for seat, cards in enumerate(round.hands) if seat != case.seat for card in cards)]


def laid(case, actions=None):
    """The round after the advised actions, or these, short of their discard."""
    actions = case.actions if actions is None else actions
    return case.after([action for action in actions if not isinstance(action, Discard)]).round


def left(case, actions=None):
    return Counter(laid(case, actions).hands[case.seat])


def kept(case):
    """The hand after the whole of the advised turn."""
    return case.after(case.actions).round.hands[case.seat]


def ending(case, actions=None):
    result = case.after(case.actions if actions is None else actions).round.result
    return result.ending if result and result.winner == case.seat else None


def on_table(round, card):
    return sum(meld.cards.count(card) for meld in round.melds)


def may_lay_off(round, seat):
    return round.opened[seat] or round.rules.lay_off_unopened


def may_take(round, seat):
    return {"never": False, "after_opening": round.opened[seat]}.get(round.rules.take_discard, True)


def outs(case, card, cards):
    partners = [other for other in naturals(cards) if are_partners(card, other, rules(case))]
    return sum(any(is_three(card, other, third, rules(case)) for other in partners) for third in hidden(case))


def cannot_settle(round):
    """No way to lay what is owed is found by trying all, or in a large hand the first few hundred."""
    outcome = best_outcome(round, patience=300)
    return outcome is None or outcome[0] or outcome[1]


@always
def the_moves_are_legal_and_reach_a_draw_or_the_end_of_the_turn(case):
    after = case.after(case.actions).round
    if case.kind == "claim":
        assert case.actions == ()
    if case.seat != case.match.round.turn:
        return
    assert after.result or after.turn != case.seat or case.actions in [(STOCK,), (TAKE,), (Undo(),), (ReturnJoker(),)]


@always
def a_card_that_is_to_be_taken_is_not_thrown_back(case):
    if case.actions == (TAKE,):
        assert Discard(case.match.round.discard[0]) not in case.next_hint().actions


@always
def the_words_name_every_action_in_its_order(case):
    verbs = {"Open with": LayDown, "Lay down": LayDown, "Lay off": LayOff, "Swap": Swap}
    verbs |= {"Discard": Discard, "Best to discard": Discard}
    said = [kind for each in sentences_of(case.reason) for verb, kind in verbs.items() if each.startswith(verb)]
    made = [type(action) for action in case.actions if type(action) in verbs.values()]
    assert said == [kind for at, kind in enumerate(made) if made[at : at + 2] != [LayOff, LayOff]]


@always
def a_marks_kind_is_what_its_first_sentence_says(case):
    beginnings = {
        "opening": "You missed your opening",
        "meld": "You missed a meld",
        "lay_off": "You missed a lay-off",
        "joker": "You missed a joker",
        "rummy": ("You missed a rummy", "You drew"),
        "wait": "You laid",
        "laying": "There was a better way",
        "draw": ("You drew", "You took"),
        "discard": "You discarded",
        "claim": "You claimed",
    }
    assert case.kind is None or case.reason.startswith(beginnings[case.kind])


# The way back


def owes(case, cards):
    round = case.match.round
    assert cards.count(JOKER) >= len(round.debts)
    assert set(cards) <= {round.taken if rules(case).take_discard == "must_lay" else None, JOKER}
    assert cannot_settle(round)


@says("You must lay {cards} in this turn, and cannot: take your last move back.")
def _(case, cards):
    owes(case, cards)
    assert case.actions == (Undo(),)


@says("You must lay {cards} in this turn, and cannot: put the joker back.")
def _(case, cards):
    owes(case, cards)
    assert case.actions == (ReturnJoker(),)


# Drawing from the stock


def passes_over(case, card):
    assert case.actions == (STOCK,)
    assert card == case.match.round.discard[0]


@says("You may only draw from the stock now.")
def _(case):
    assert case.actions == (STOCK,)
    assert not (may_take(case.match.round, case.seat) and case.match.round.discard)


@says("Best to draw from the stock: whatever comes, you can go out.")
def _(case):
    # The turn that would follow a take needs nothing of the new card, so it serves after any draw.
    taken = case.ask(case.after([TAKE]), case.events)
    assert case.actions == (STOCK,)
    assert sum(left(case, (STOCK, *taken.actions)).values()) == 1


@beats("Best to draw from the stock: you would have to lay {card} at once, and cannot.")
def _(case, card):
    passes_over(case, card)
    assert rules(case).take_discard == "must_lay"
    assert cannot_settle(case.after([TAKE]).round)


@beats("Best to draw from the stock: you already hold {card}.")
def _(case, card):
    passes_over(case, card)
    assert card in hand(case)


@beats("Best to draw from the stock: {card} makes no meld with your cards.")
def _(case, card):
    passes_over(case, card)
    assert JOKER not in hand(case)
    assert not completes(card, hand(case), rules(case))


@beats("Best to draw from the stock: {card} makes no meld without a joker.")
def _(case, card):
    passes_over(case, card)
    assert not completes(card, naturals(hand(case)), rules(case))


@beats("Best to draw from the stock: a meld with {card} needs a card that is in one already.")
def _(case, card):
    passes_over(case, card)
    assert completes(card, naturals(hand(case)), rules(case))
    assert not completes(card, loose(hand(case), rules(case)), rules(case))


@beats("Best to draw from the stock: you cannot lay off {card} before you have opened.")
def _(case, card):
    passes_over(case, card)
    assert fits(card, case.match.round.melds, rules(case))
    assert not may_lay_off(case.match.round, case.seat)


@says("Best to draw from the stock, although you could use {card}.")
def _(case, card):
    passes_over(case, card)
    assert card == JOKER or completes(card, hand(case), rules(case)) or fits(card, case.match.round.melds, rules(case))


@says("{n} hidden card(s) would make a meld with two of your loose cards.")
def _(case, n):
    cards = loose(hand(case), rules(case))
    assert n == sum(completes(card, cards, rules(case)) for card in hidden(case))


# Taking the discard. A promise is kept by the hint that follows.


def then(case, card):
    assert case.actions == (TAKE,)
    assert card == case.match.round.discard[0]
    return case.next_hint()


def lays(case, card):
    return on_table(laid(case), card) > on_table(case.match.round, card)


@beats("Best to take {card}: with it you can go out.")
def _(case, card):
    assert ending(then(case, card)) == "out"


@beats("Best to take {card}: with it you go out, and the others pay double.")
def _(case, card):
    assert ending(then(case, card)) == "rummy"


@beats("Best to take {card}: with it you can open.")
def _(case, card):
    turn = then(case, card)
    assert lays(turn, card)
    assert laid(turn).opened[case.seat] > case.match.round.opened[case.seat]


@beats("Best to take {card}: with it you can swap a joker.")
def _(case, card):
    assert any(isinstance(action, Swap) and action.card == card for action in then(case, card).actions)


@beats("Best to take {card}: you can lay it at once.")
def _(case, card):
    assert lays(then(case, card), card)


@beats("Best to take {card}: it can stand for any card.")
def _(case, card):
    assert card == JOKER
    assert card in kept(then(case, card))


@beats("Best to take {card}: it gives you {cards}.")
def _(case, card, cards):
    assert card in cards
    assert is_meld(cards, rules(case))
    assert set(cards) <= set(kept(then(case, card)))


@beats("Best to take {card}: it fits a meld on the table.")
def _(case, card):
    assert card in kept(then(case, card))
    assert fits(card, case.match.round.melds, rules(case))


@beats("Best to take {card}: it makes a meld with your joker.")
def _(case, card):
    cards = kept(then(case, card))
    assert JOKER in cards
    assert any(is_three(card, other, JOKER, rules(case)) for other in cards)


@beats("Best to take {card}: {n} hidden card(s) would complete a meld with it.")
def _(case, card, n):
    assert n == outs(case, card, kept(then(case, card)))


@beats("That is {n} point(s) less in your hand.")
def _(case, n):
    thrown, taken = case.next_hint().actions[-1].card, case.match.round.discard[0]
    assert n == penalty([thrown], rules(case)) - penalty([taken], rules(case))


@says("Best to take {card}, and to let {other} go.")
def _(case, card, other):
    assert then(case, card).actions[-1] == Discard(other)


# Laying


@says("You can go out and end the round.")
def _(case):
    assert ending(case) == "out"


@says("You can go out with a rummy: the others pay double.")
def _(case):
    assert ending(case) == "rummy"


@says("Open with {melds}: that is {n} points.")
def _(case, melds, n):
    assert not case.match.round.opened[case.seat]
    assert next(action for action in case.actions if isinstance(action, LayDown)) == LayDown(melds)
    assert n == sum(opening_points(meld, rules(case)) for meld in melds)


@says("Lay down {melds}.")
def _(case, melds):
    assert LayDown(melds) in case.actions


@says("Lay off {cards}.")
def _(case, cards):
    line = " ".join(action.card if isinstance(action, LayOff) else "|" for action in case.actions)
    assert " ".join(cards) in [part.strip() for part in line.split("|")]


@says("Swap {card} for a joker.")
def _(case, card):
    assert any(isinstance(action, Swap) and action.card == card for action in case.actions)


@says("Discard {card}.")
def _(case, card):
    assert case.actions[-1] == Discard(card)
    assert ending(case)


def owed(round, seat):
    """What the seat would pay if the round ended now, undoubled."""
    flat = None if round.opened[seat] else round.rules.unopened_penalty
    return flat or penalty(round.hands[seat], round.rules)


@says("That saves you {n} penalty point(s).")
def _(case, n):
    assert n == owed(case.match.round, case.seat) - owed(laid(case), case.seat)


# Keeping cards back


@says("Best to keep {cards} for now.")
def keeps(case, cards):
    """They stay although they could be laid, or in a mark were, and a player who is nearly out is not passed over."""
    most = case.played if case.kind else best_turn(case.match.round)
    assert Counter(cards) <= Counter(kept(case))
    assert Counter(cards) <= Counter(hand(case)) - left(case, most)
    if min(len(cards) for seat, cards in enumerate(case.match.round.hands) if seat != case.seat) <= 3:
        assert "That is a risk" in case.reason
    return laid(case, most)


@beats("Best to keep {cards} for now: going out in one turn makes the others pay double.")
def _(case, cards):
    keeps(case, cards)
    assert rules(case).doubling == "one_turn"
    after = case.after(case.actions).round
    assert not after.laid[case.seat]
    assert not case.kind or case.after(case.played).round.laid[case.seat]


@beats("Best to keep {cards} for now: fewer hidden cards can then be laid off.")
def _(case, cards):
    tables = laid(case).melds, keeps(case, cards).melds
    fewer, more = (sum(fits(card, melds, rules(case)) for card in naturals(hidden(case))) for melds in tables)
    assert fewer < more


@beats("Best to keep {cards} for now: a joker completes any pair.")
def _(case, cards):
    keeps(case, cards)
    assert JOKER in cards


@beats("Best to keep {cards} for now: {card} is a partner for {other}.")
def _(case, cards, card, other):
    keeps(case, cards)
    assert card in cards
    assert other in kept(case)
    assert are_partners(card, other, rules(case))


@says("Until you open, a lost round costs you at least {n} points.")
def _(case, n):
    assert not laid(case).opened[case.seat]
    assert n == rules(case).unopened_penalty


@says("That is a risk: somebody has only {n} card(s) left.")
def _(case, n):
    assert n == min(len(cards) for seat, cards in enumerate(case.match.round.hands) if seat != case.seat)


# Discarding


@says("Best to discard {card}.")
def throws(case, card):
    """The cards beside it."""
    assert case.actions[-1] == Discard(card)
    return kept(case)


@says("Best to discard {card}: you hold it twice.")
def _(case, card):
    assert card in throws(case, card)


@says("Best to discard {card}, although it belongs to {cards}.")
def _(case, card, cards):
    assert set(cards) - set(throws(case, card)) == {card}
    assert is_meld(cards, rules(case))


@says("Best to discard {card}, although it fits a meld on the table.")
def _(case, card):
    throws(case, card)
    assert fits(card, laid(case).melds, rules(case))


@says("Best to discard {card}: it makes no meld without a joker.")
def _(case, card):
    assert not completes(card, naturals(throws(case, card)), rules(case))


@says("Best to discard {card}: it has no partner in your hand.")
def _(case, card):
    assert not any(are_partners(card, other, rules(case)) for other in throws(case, card))
    assert not fits(card, laid(case).melds, rules(case))


@says("Best to discard {card}: no hidden card would complete a meld with it.")
def _(case, card):
    assert not completes(card, throws(case, card), rules(case))
    assert outs(case, card, kept(case)) == 0


@says("Best to discard {card}: it is loose, although {n} hidden card(s) would complete a meld with it.")
def _(case, card, n):
    assert not completes(card, throws(case, card), rules(case))
    assert n == outs(case, card, kept(case))


@says("It would cost you {n} point(s).")
def _(case, n):
    assert not case.kind, "A mark compares the cost with that of the card played."
    assert n == owed(laid(case), case.seat) - owed(case.after(case.actions).round, case.seat)


def next_player(case, card):
    """The seat that could take this card, were it the discard."""
    seat = (case.seat + 1) % len(case.match.scores)
    assert card in kept(case)
    assert may_take(case.match.round, seat)
    return seat


def taken_by(case, seat):
    taken = {event.card for event in case.events if type(event).__name__ in ("Took", "ClaimWon") and event.seat == seat}
    return taken & set(case.match.round.hands[seat])


@says("The next player could lay off {card}.")
def _(case, card):
    assert may_lay_off(case.match.round, next_player(case, card))
    assert any(extends(card, meld.cards, rules(case)) for meld in laid(case).melds)


@says("The next player has taken two cards that make a meld with {card}.")
def _(case, card):
    assert completes(card, taken_by(case, next_player(case, card)), rules(case))


# What a mark says was played


def missed(case):
    """The cards that the advice lays and the player did not, which must be the more."""
    assert left(case).total() < left(case, case.played).total()
    return left(case, case.played) - left(case)


@says("You missed your opening.")
def _(case):
    assert missed(case)
    assert laid(case).opened[case.seat] > laid(case, case.played).opened[case.seat]


@says("You missed a meld.")
def _(case):
    assert missed(case)
    assert len(laid(case).melds) > len(laid(case, case.played).melds)


@says("You missed a lay-off.")
def _(case):
    assert any(isinstance(action, LayOff) and action.card in missed(case) for action in case.actions)


@says("You missed a joker.")
def _(case):
    assert any(isinstance(action, Swap) and action.card in missed(case) for action in case.actions)


@beats("You missed a rummy.")
def _(case):
    assert ending(case) == "rummy" != ending(case, case.played)


@says("You laid {cards} too early.")
def _(case, cards):
    assert left(case) == left(case, case.played) + Counter(cards)


@says("There was a better way to lay your cards.")
def _(case):
    assert left(case, case.played) - left(case)
    assert laid(case, case.played).melds != case.match.round.melds


@says("You drew from the stock.")
def _(case):
    assert (case.played[0], *case.actions) == (STOCK, TAKE)
    assert ending(case.next_hint()) == "rummy" if case.kind == "rummy" else case.kind == "draw"


@says("You took {card}.")
def _(case, card):
    assert (case.played[0], *case.actions) == (TAKE, STOCK)
    assert card == case.match.round.discard[0]


@says("You discarded {card}.")
def _(case, card):
    assert case.played == (Discard(card),) != case.actions


@says("You claimed {card}, at the price of a penalty card.")
def _(case, card):
    assert case.played == (Claim(card),)


@beats("It makes no meld with your cards.")
def _(case):
    assert JOKER not in hand(case)
    assert not completes(case.played[0].card, hand(case), rules(case))


@beats("It makes no meld without a joker.")
def _(case):
    assert not completes(case.played[0].card, naturals(hand(case)), rules(case))


# Why a mark's move beats the one played. So do the reasons for a draw, since there is only one other.


@beats("That leaves {n} penalty point(s) in your hand instead of {m}.")
def _(case, n, m):
    assert [n, m] == [owed(case.after(actions).round, case.seat) for actions in (case.actions, case.played)]
    assert n < m


@beats("That leaves you {n} card(s) instead of {m}.")
def _(case, n, m):
    assert len(kept(case)) == n < m == len(case.after(case.played).round.hands[case.seat])


@beats("Your move let the round go on.")
def _(case):
    assert ending(case) and not case.after(case.played).round.result


def discards(case, card, other):
    """Both cards, the better one first."""
    assert (case.actions, case.played) == ((Discard(card),), (Discard(other),))
    return card, other


@beats("In your hand {card} costs you {n} points, and {other} only {m}.")
def _(case, card, other, n, m):
    before = owed(case.match.round, case.seat)
    costs = [before - owed(case.after([Discard(each)]).round, case.seat) for each in discards(case, card, other)]
    assert [n, m] == costs
    assert n > m


@beats("A joker can stand for any card, and {card} cannot.")
def _(case, card):
    assert JOKER not in discards(case, card, JOKER)[:1]


@beats("{other} belonged to {cards}, and no meld needs {card}.")
def _(case, card, other, cards):
    discards(case, card, other)
    assert other in cards
    assert hand(case).count(other) == 1
    assert is_meld(cards, rules(case))
    assert set(cards) <= set(kept(case))
    assert card in kept(case) or not completes(card, naturals(kept(case)), rules(case))


@beats("{other} fits a meld on the table, and {card} does not.")
def _(case, card, other):
    assert [fits(each, case.match.round.melds, rules(case)) for each in discards(case, card, other)] == [False, True]


@beats("You hold {card} twice, and had only one {other}.")
def _(case, card, other):
    assert [hand(case).count(each) for each in discards(case, card, other)] == [2, 1]


@beats("Hidden cards that would complete a meld: {m} with {other}, but {n} with {card}.")
def _(case, card, other, n, m):
    assert [n, m] == [outs(case, each, hand(case)) for each in discards(case, card, other)]
    assert n < m


@beats("Unlike {card}, {other} makes a meld with two cards that the next player has taken.")
def _(case, card, other):
    taken = taken_by(case, next_player(case, other))
    assert [completes(each, taken, rules(case)) for each in discards(case, card, other)] == [False, True]


# Playing for the match


@says("Best not to go out yet: that could end the match, and you are {n} point(s) behind.")
def _(case, n):
    match, take = case.match, [TAKE] if case.match.round.phase == "draw" else []
    assert left(case, [*take, *best_turn(case.after(take).round)]).total() <= 1
    assert not case.after(case.actions).round.result
    assert n == match.scores[case.seat] - min(match.scores) > 0
    dearest = sorted((penalty([card], rules(case)) for card in hidden(case)), reverse=True)
    most = max(
        score + 2 * max(sum(dearest[: len(cards)]), rules(case).unopened_penalty or 0)
        for score, cards in zip(match.scores, match.round.hands, strict=True)
    )
    assert match.number >= (rules(case).match_rounds or inf) or most >= rules(case).match_points
