"""A beginner, who overlooks discards and lay-offs, claims on a whim, and now and then throws a card that was needed."""

from collections.abc import Sequence

from rummy_bots.games.contract.judge import Judge, goes_with
from rummy_bots.luck import luck_in_turn
from rummy_bots.plans import STOCK, after
from rummy_engine import Action, Discard, Event, LayOff, View

_OVERLOOKS_DISCARD = 0.35
_OVERLOOKS_LAY_OFFS = 0.2
_THROWS_WRONG = 0.25
_CLAIMS = 0.1


class Easy:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        judge, luck = Judge(view, ()), luck_in_turn(view, seed, view.phase)
        if view.phase == "draw":
            return (STOCK if STOCK in view.legal and luck.random() < _OVERLOOKS_DISCARD else judge.draw(),)
        *line, last = whole = judge.turn()
        if not isinstance(last, Discard):
            return whole
        if not view.debts and line and isinstance(line[0], LayOff) and luck.random() < _OVERLOOKS_LAY_OFFS:
            line = []
        round = after(judge.round, line)
        worth = judge.worths(round)
        if worth and luck.random() < _THROWS_WRONG:
            return (*line, Discard(luck.choice(sorted(worth, key=worth.__getitem__)[-4:])))
        return (*line, Discard(judge.discard(round)))

    def off_turn(self, view: View, events: Sequence[Event], seed: int) -> Action | None:
        top = view.discard.top
        if not (top and view.legal) or view.seats[view.you].opened or view.public.whole_hand:
            return None
        tempted = any(goes_with(top, card, view.public.contract) for card in view.hand)
        return view.legal[0] if tempted and luck_in_turn(view, seed, "claim").random() < _CLAIMS else None
