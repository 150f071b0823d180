"""A round made up from a view, on which a bot tries out its moves."""

from rummy_engine.core.cards import Cards, without
from rummy_engine.core.meld import cards_of
from rummy_engine.games import AnyRound, game_of
from rummy_engine.view import View


def imagined(seen: View) -> AnyRound:
    """A round that agrees with this view, for trying out the seat's own actions.

    The unseen cards lie in the pack's order, and it cannot undo what happened before.
    """
    game = game_of(seen.rules)
    top = seen.discard.cards or ((seen.discard.top,) if seen.discard.top else ())
    unseen = iter(without(seen.rules.pack, (*seen.hand, *top, *cards_of(seen.melds))))

    def some(count: int) -> Cards:
        return tuple(next(unseen) for _ in range(count))

    round = game.round_type(
        seen.rules,
        seed=b"",
        dealer=seen.dealer,
        hands=tuple(seen.hand if i == seen.you else some(seat.cards) for i, seat in enumerate(seen.seats)),
        stock=some(seen.stock),
        discard=top + some(seen.discard.count - len(top)),
        melds=seen.melds,
        opened=tuple(seat.opened for seat in seen.seats),
        laid=tuple(seat.laid for seat in seen.seats),
        turn=seen.turn,
        phase=seen.phase,
        turns=seen.turns,
        rebuilds=seen.rebuilds,
        drawn=seen.drawn,
        taken=seen.taken,
        twins=seen.twins,
        debts=seen.debts,
    )
    restored: AnyRound = game.restored(round, seen.public, seen.claims)
    return restored
