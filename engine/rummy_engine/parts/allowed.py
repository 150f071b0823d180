"""What a seat may do. Each condition is stated here once, for `turn` to enforce and `legal` to list."""

from rummy_engine.core.cards import DECK, JOKER, Card, Cards
from rummy_engine.core.meld import Meld
from rummy_engine.core.moves import Move
from rummy_engine.core.round import Round
from rummy_engine.parts.actions import Discard, Draw, LayOff, ReturnJoker, Swap, Undo
from rummy_engine.parts.melds import fits, unswapped

_DISCARDS = {card: Discard(card) for card in (*DECK, JOKER)}
_DRAWS = (Draw("stock"), Draw("discard"))


def may_draw(round: Round, draw: Draw) -> bool:
    if draw.depth != 1:
        return False
    if draw.pile == "stock":
        return bool(round.stock)
    rule = round.rules.take_discard
    return bool(round.discard) and rule != "never" and (rule != "after_opening" or round.opened[round.turn])


def may_lay_off(round: Round) -> bool:
    """Whether the seat on turn may lay off and swap."""
    return round.rules.may_lay_off(round.opened[round.turn], round.laid[round.turn])


def may_part_with(round: Round, cards: int) -> bool:
    return not round.rules.final_discard or cards < len(round.hand)


def taken_cards_owed(round: Round) -> int:
    """How many more of the taken card the table must hold: over one only for a joker, after swaps."""
    if round.taken is None or (round.rules.take_discard != "must_lay" and round.depth == 1):
        return 0
    return max(round.twins + 1 - round.on_table(round.taken), 0)


def owes_taken_card(round: Round) -> bool:
    return taken_cards_owed(round) > 0


def owed(round: Round) -> Card | None:
    """The taken card, while it has yet to be laid."""
    return round.taken if round.taken and owes_taken_card(round) else None


def discardable(round: Round) -> Cards:
    """The cards that no ban keeps in the hand, or all of them where the bans would leave none."""
    rules = round.rules
    if rules.throw_back and rules.discard_joker:
        return round.hand
    banned = (None if rules.throw_back or round.depth > 1 else round.taken, None if rules.discard_joker else JOKER)
    return tuple(card for card in round.hand if card not in banned) or round.hand


def with_joker_returned(round: Round) -> Meld | None:
    """The meld of the newest debt with its joker back, if that fits."""
    debt = round.debts[-1]
    return unswapped(round.melds[debt.meld], debt.card, round.rules)


def may_undo(round: Round) -> bool:
    return bool(round.undo or round.taken)


def legal(round: Round) -> tuple[Move, ...]:
    """Every action of the shared turn that is open now, except new melds, of which there can be thousands."""
    if round.phase != "play":
        return tuple(draw for draw in _DRAWS if round.phase != "over" and may_draw(round, draw))
    actions: list[Move] = []
    if may_lay_off(round):
        hand, spare = set(round.hand), may_part_with(round, 1)
        for index, meld in enumerate(round.melds):
            takes = fits(meld, round.rules)
            if spare and not hand.isdisjoint(takes.lay_offs):
                actions += [LayOff(index, c, end) for c, ends in takes.lay_offs.items() if c in hand for end in ends]
            if takes.swaps:
                actions += [Swap(index, card) for card in takes.swaps if card in hand]
    if round.debts:
        if with_joker_returned(round):
            actions.append(ReturnJoker())
    elif not owes_taken_card(round):
        actions += map(_DISCARDS.__getitem__, dict.fromkeys(discardable(round)))
    if may_undo(round):
        actions.append(Undo())
    return tuple(actions)
