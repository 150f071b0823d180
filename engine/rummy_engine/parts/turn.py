"""The turn that all games share, one action at a time: draw, play, discard. How a round ends is each game's affair."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from rummy_engine.core.cards import JOKER, Card, Cards, pretty, surplus, without
from rummy_engine.core.meld import Meld
from rummy_engine.core.moves import Move, Numbered
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.core.result import Result
from rummy_engine.core.round import Before, Debt, R, Round, put
from rummy_engine.parts import allowed
from rummy_engine.parts.actions import Discard, Draw, LayDown, LayOff, ReturnJoker, Swap, Undo
from rummy_engine.parts.events import Discarded, Drew, LaidOff, Melded, Returned, Swapped, Took, Undid
from rummy_engine.parts.melds import extended, fits, read, swapped

Played = tuple[R, tuple[Numbered, ...]]


def move(round: R, action: Move, check_melds: Callable[[R, Sequence[Meld]], None]) -> Played[R]:
    """The cards after the seat on turn has made this action, and what everyone saw; or a Refusal."""
    if isinstance(action, Draw):
        return _draw(round, action)
    if isinstance(action, Undo):
        return _undo(round)
    if round.phase != "play":
        raise Refusal(Code.WRONG_PHASE, "Draw a card first.")
    match action:
        case Discard():
            return _discard(round, action.card)
        case LayDown():
            return _lay_down(round, action, check_melds)
        case LayOff():
            return _lay_off(round, action)
        case Swap():
            return _swap(round, action)
        case ReturnJoker():
            return _return_joker(round)
    raise TypeError(f"{action} is no part of the shared turn")


def handed_on(round: R) -> R:
    """The start of the next seat's turn, with this turn counted."""
    laid = bool(round.undo) and _size(round.melds) > _size(round.undo[0].melds)
    return replace(
        round,
        laid=put(round.laid, round.turn, True) if laid else round.laid,
        turn=(round.turn + 1) % len(round.hands),
        phase="draw",
        turns=round.turns + 1,
        idle_turns=0 if laid else round.idle_turns + 1,
        dry_turns=round.dry_turns + 1 if round.taken and not laid else 0,
        drawn=None,
        taken=None,
        twins=0,
        depth=1,
        undo=(),
    )


def ended(round: R, result: Result) -> R:
    return replace(round, phase="over", drawn=None, taken=None, twins=0, depth=1, undo=(), result=result)


def _draw(round: R, action: Draw) -> Played[R]:
    if round.phase == "play":
        raise Refusal(Code.WRONG_PHASE, "You have already drawn in this turn.")
    if not allowed.may_draw(round, action):
        why = "You may not draw from that pile now." if action.depth == 1 else "You cannot take that many cards."
        raise Refusal(Code.DRAW_NOT_ALLOWED, why)
    if action.pile == "discard":
        return take(round, 1)
    hands = put(round.hands, round.turn, round.hand + round.stock[:1])
    return replace(round, hands=hands, stock=round.stock[1:], phase="play", drawn=round.stock[0]), (Drew(round.turn),)


def take(round: R, depth: int) -> Played[R]:
    """The seat on turn takes so many discards as its draw."""
    cards, card = round.discard[:depth], round.discard[depth - 1]
    hands = put(round.hands, round.turn, round.hand + cards)
    round = replace(round, hands=hands, discard=round.discard[depth:], phase="play", drawn=card, taken=card)
    took = Took(round.turn, card, cards if depth > 1 else ())
    return replace(round, twins=round.on_table(card), depth=depth), (took,)


def _lay_down(round: R, action: LayDown, check_melds: Callable[[R, Sequence[Meld]], None]) -> Played[R]:
    cards = tuple(card for meld in action.melds for card in meld)
    hand = hand_without(round, cards)
    melds = tuple(read(meld, round.rules, round.turn) for meld in action.melds or ((),))
    check_melds(round, melds)
    _require_spare(round, len(cards))
    after = changed(round, hand, round.melds + melds, round.debts[cards.count(JOKER) :])
    after = replace(after, opened=put(round.opened, round.turn, True))
    return after, (Melded(round.turn, len(round.melds), tuple(meld.cards for meld in melds)),)


def _lay_off(round: R, action: LayOff) -> Played[R]:
    meld = _target(round, action.meld)
    hand = hand_without(round, (action.card,))
    fitting = fits(meld, round.rules).lay_offs.get(action.card, ())
    ends = [end for end in fitting if end is None or action.end in (None, end)]
    if len(ends) > 1:
        raise Refusal(Code.AMBIGUOUS_MELD, f"{pretty(action.card)} fits both ends: choose one.")
    longer = extended(meld, action.card, ends[0], round.rules) if ends else None
    if longer is None:
        raise Refusal(Code.DOES_NOT_FIT, f"{pretty(action.card)} does not fit there.")
    _require_spare(round, 1)
    debts = _settled(round.debts, action.meld) if action.card == JOKER else round.debts
    after = changed(round, hand, put(round.melds, action.meld, longer), debts)
    return after, (LaidOff(round.turn, action.meld, action.card),)


def _swap(round: R, action: Swap) -> Played[R]:
    if not round.rules.swaps:
        raise Refusal(Code.DOES_NOT_FIT, "In this game a joker on the table cannot be swapped.")
    meld = _target(round, action.meld)
    hand = hand_without(round, (action.card,))
    freed = swapped(meld, action.card, round.rules)
    if freed is None:
        raise Refusal(Code.DOES_NOT_FIT, f"{pretty(action.card)} cannot free a joker there.")
    debts = (*round.debts, Debt(action.meld, action.card))
    after = changed(round, (*hand, JOKER), put(round.melds, action.meld, freed), debts)
    return after, (Swapped(round.turn, action.meld, action.card),)


def _return_joker(round: R) -> Played[R]:
    if not round.debts:
        raise Refusal(Code.NO_JOKER_OWED, "You owe no joker.")
    restored = allowed.with_joker_returned(round)
    if restored is None:
        raise Refusal(Code.DOES_NOT_FIT, "The joker no longer fits its old place: lay it elsewhere, or undo.")
    debt = round.debts[-1]
    hand = (debt.card, *without(round.hand, (JOKER,)))
    after = changed(round, hand, put(round.melds, debt.meld, restored), round.debts[:-1])
    return after, (Returned(round.turn, debt.meld, debt.card),)


def _discard(round: R, card: Card) -> Played[R]:
    hand = hand_without(round, (card,))
    if round.debts:
        raise Refusal(Code.JOKER_OWED, "Lay the joker that you swapped, or put it back.")
    if round.taken and allowed.owes_taken_card(round):
        message = f"You took {pretty(round.taken)}, so you must lay it, or undo."
        raise Refusal(Code.MUST_LAY_TAKEN, message, {"card": round.taken})
    if card not in allowed.discardable(round):
        raise Refusal(Code.DISCARD_NOT_ALLOWED, f"{pretty(card)} may not be discarded now.", {"card": card})
    after = replace(round, hands=put(round.hands, round.turn, hand), discard=(card, *round.discard))
    return after, (Discarded(round.turn, card),)


def _undo(round: R) -> Played[R]:
    if not allowed.may_undo(round):
        raise Refusal(Code.NOTHING_TO_UNDO, "There is nothing to undo.")
    if round.undo:
        before = round.undo[-1]
        hand, opened = before.hand, put(round.opened, round.turn, before.opened)
        after = replace(round, melds=before.melds, debts=before.debts, opened=opened, undo=round.undo[:-1])
    else:
        hand, discard = round.hand[: -round.depth], round.hand[-round.depth :] + round.discard
        after = replace(round, discard=discard, phase="draw", drawn=None, taken=None, twins=0, depth=1)
    undid = Undid(round.turn, gained=surplus(hand, round.hand), lost=surplus(round.hand, hand))
    return replace(after, hands=put(round.hands, round.turn, hand)), (undid,)


def _size(melds: tuple[Meld, ...]) -> int:
    return sum(len(meld.cards) for meld in melds)


def hand_without(round: Round, cards: Cards) -> Cards:
    try:
        return without(round.hand, cards)
    except ValueError:
        raise Refusal(Code.CARD_NOT_HELD, f"You do not hold {pretty(surplus(cards, round.hand)[0])}.") from None


def _target(round: Round, index: int) -> Meld:
    if not allowed.may_lay_off(round):
        if round.opened[round.turn]:
            raise Refusal(Code.NOT_OPENED, "You may lay off from your next turn on.", {"why": "just_opened"})
        raise Refusal(Code.NOT_OPENED, "Lay down a meld of your own first.")
    if not 0 <= index < len(round.melds):
        raise Refusal(Code.NO_SUCH_MELD, "There is no such meld on the table.")
    return round.melds[index]


def _require_spare(round: Round, cards: int) -> None:
    if not allowed.may_part_with(round, cards):
        raise Refusal(Code.MUST_KEEP_DISCARD, "Keep one card to discard.")


def _settled(debts: tuple[Debt, ...], meld: int) -> tuple[Debt, ...]:
    """A joker settles the debt of the meld that it is laid on, else the oldest."""
    place = next((place for place, debt in enumerate(debts) if debt.meld == meld), 0)
    return debts[:place] + debts[place + 1 :]


def changed(round: R, hand: Cards, melds: tuple[Meld, ...], debts: tuple[Debt, ...]) -> R:
    """The round with this hand on turn and these melds, in a way that can be undone."""
    before = Before(round.hand, round.melds, round.debts, round.opened[round.turn])
    return replace(
        round, hands=put(round.hands, round.turn, hand), melds=melds, debts=debts, undo=(*round.undo, before)
    )
