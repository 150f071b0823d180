"""A turn, one action at a time: draw, play, discard."""

from collections import Counter

from msgspec.structs import replace

from rummy_engine import allowed, endings
from rummy_engine.actions import Action, Discard, Draw, LayDown, LayOff, ReturnJoker, Swap, Undo
from rummy_engine.cards import JOKER, Card, Cards, pretty, without
from rummy_engine.events import Discarded, Drew, Event, LaidOff, Melded, Rebuilt, Returned, Swapped, Took, Undid
from rummy_engine.melds import Meld, extended, fits, read, swapped
from rummy_engine.refusal import Code, Refusal
from rummy_engine.round import Before, Debt, Round, put

Played = tuple[Round, tuple[Event, ...]]


def play(round: Round, action: Action) -> Played:
    """The round after the seat on turn has made this action, and what everyone saw; or a Refusal."""
    if round.phase == "over":
        raise Refusal(Code.WRONG_PHASE, "The round is over.")
    if isinstance(action, Draw):
        return _draw(round, action)
    if isinstance(action, Undo):
        return _undo(round)
    if round.phase == "draw":
        raise Refusal(Code.WRONG_PHASE, "Draw a card first.")
    match action:
        case Discard():
            return _discard(round, action.card)
        case LayDown():
            return _lay_down(round, action)
        case LayOff():
            return _lay_off(round, action)
        case Swap():
            return _swap(round, action)
        case ReturnJoker():
            return _return_joker(round)


def _draw(round: Round, action: Draw) -> Played:
    if round.phase != "draw":
        raise Refusal(Code.WRONG_PHASE, "You have already drawn in this turn.")
    if not allowed.may_draw(round, action):
        raise Refusal(Code.DRAW_NOT_ALLOWED, "You may not draw from that pile now.")
    card = (round.stock if action.pile == "stock" else round.discard)[0]
    round = replace(round, hands=put(round.hands, round.turn, (*round.hand, card)), phase="play", drawn=card)
    if action.pile == "stock":
        return replace(round, stock=round.stock[1:]), (Drew(round.turn),)
    return replace(round, discard=round.discard[1:], taken=card, twins=round.on_table(card)), (Took(round.turn, card),)


def _lay_down(round: Round, action: LayDown) -> Played:
    cards = tuple(card for meld in action.melds for card in meld)
    hand = _hand_without(round, cards)
    melds = tuple(read(meld, round.rules, round.turn) for meld in action.melds or ((),))
    points, needed = sum(meld.points for meld in melds), allowed.points_needed(round, round.turn, len(cards))
    if points < needed:
        message = f"{points} of {needed} points: add another meld."
        raise Refusal(Code.OPENING_TOO_LOW, message, {"points": points, "needed": needed})
    _require_spare(round, len(cards))
    after = _changed(round, hand, round.melds + melds, round.debts[cards.count(JOKER) :])
    after = replace(after, opened=put(round.opened, round.turn, True))
    return endings.after_laying(after), (Melded(round.turn, len(round.melds), tuple(meld.cards for meld in melds)),)


def _lay_off(round: Round, action: LayOff) -> Played:
    meld = _target(round, action.meld)
    hand = _hand_without(round, (action.card,))
    fitting = fits(meld, round.rules).lay_offs.get(action.card, ())
    ends = [end for end in fitting if end is None or action.end in (None, end)]
    if len(ends) > 1:
        raise Refusal(Code.AMBIGUOUS_MELD, f"{pretty(action.card)} fits both ends: choose one.")
    longer = extended(meld, action.card, ends[0], round.rules) if ends else None
    if longer is None:
        raise Refusal(Code.DOES_NOT_FIT, f"{pretty(action.card)} does not fit there.")
    _require_spare(round, 1)
    debts = _settled(round.debts, action.meld) if action.card == JOKER else round.debts
    after = _changed(round, hand, put(round.melds, action.meld, longer), debts)
    return endings.after_laying(after), (LaidOff(round.turn, action.meld, action.card),)


def _swap(round: Round, action: Swap) -> Played:
    meld = _target(round, action.meld)
    hand = _hand_without(round, (action.card,))
    freed = swapped(meld, action.card, round.rules)
    if freed is None:
        raise Refusal(Code.DOES_NOT_FIT, f"{pretty(action.card)} cannot free a joker there.")
    debts = (*round.debts, Debt(action.meld, action.card))
    after = _changed(round, (*hand, JOKER), put(round.melds, action.meld, freed), debts)
    return after, (Swapped(round.turn, action.meld, action.card),)


def _return_joker(round: Round) -> Played:
    if not round.debts:
        raise Refusal(Code.NO_JOKER_OWED, "You owe no joker.")
    restored = allowed.with_joker_returned(round)
    if restored is None:
        raise Refusal(Code.DOES_NOT_FIT, "The joker no longer fits its old place: lay it elsewhere, or undo.")
    debt = round.debts[-1]
    hand = (debt.card, *without(round.hand, (JOKER,)))
    after = _changed(round, hand, put(round.melds, debt.meld, restored), round.debts[:-1])
    return after, (Returned(round.turn, debt.meld, debt.card),)


def _discard(round: Round, card: Card) -> Played:
    hand = _hand_without(round, (card,))
    if round.debts:
        raise Refusal(Code.JOKER_OWED, "Lay the joker that you swapped, or put it back.")
    if round.taken and allowed.owes_taken_card(round):
        message = f"You took {pretty(round.taken)}, so you must lay it, or undo."
        raise Refusal(Code.MUST_LAY_TAKEN, message, {"card": round.taken})
    if card not in allowed.discardable(round):
        raise Refusal(Code.DISCARD_NOT_ALLOWED, f"{pretty(card)} may not be discarded now.", {"card": card})
    after = replace(round, hands=put(round.hands, round.turn, hand), discard=(card, *round.discard))
    after = endings.after_discard(after)
    seen = Discarded(round.turn, card)
    return after, (seen, Rebuilt(len(after.stock))) if after.rebuilds > round.rebuilds else (seen,)


def _undo(round: Round) -> Played:
    if not allowed.may_undo(round):
        raise Refusal(Code.NOTHING_TO_UNDO, "There is nothing to undo.")
    if round.undo:
        before = round.undo[-1]
        hand, opened = before.hand, put(round.opened, round.turn, before.opened)
        after = replace(round, melds=before.melds, debts=before.debts, opened=opened, undo=round.undo[:-1])
    else:
        hand, discard = round.hand[:-1], round.hand[-1:] + round.discard
        after = replace(round, discard=discard, phase="draw", drawn=None, taken=None, twins=0)
    undid = Undid(round.turn, gained=surplus(hand, round.hand), lost=surplus(round.hand, hand))
    return replace(after, hands=put(round.hands, round.turn, hand)), (undid,)


def surplus(cards: Cards, others: Cards) -> Cards:
    """The cards beyond `others`, sorted so that their order tells nothing about a hand."""
    return tuple(sorted((Counter(cards) - Counter(others)).elements()))


def _hand_without(round: Round, cards: Cards) -> Cards:
    try:
        return without(round.hand, cards)
    except ValueError:
        raise Refusal(Code.CARD_NOT_HELD, f"You do not hold {pretty(surplus(cards, round.hand)[0])}.") from None


def _target(round: Round, index: int) -> Meld:
    if not allowed.may_lay_off(round):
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


def _changed(round: Round, hand: Cards, melds: tuple[Meld, ...], debts: tuple[Debt, ...]) -> Round:
    before = Before(round.hand, round.melds, round.debts, round.opened[round.turn])
    return replace(
        round, hands=put(round.hands, round.turn, hand), melds=melds, debts=debts, undo=(*round.undo, before)
    )
