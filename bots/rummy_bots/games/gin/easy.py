"""The easy bot: a careless beginner, who overlooks the face-up card and pays little heed to what a card costs."""

from collections.abc import Sequence

from rummy_bots.games.gin.hard import knock, top_makes_meld
from rummy_bots.luck import luck_in_turn
from rummy_bots.plans import TAKE
from rummy_engine import Action, Discard, Event, View
from rummy_engine.default_move import default_move

_SEES_DISCARD = 0.5
_SEES_POINTS = 0.5


class Easy:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        luck = luck_in_turn(view, seed, view.phase)
        if view.phase != "play":
            return (TAKE if top_makes_meld(view) and luck.random() < _SEES_DISCARD else default_move(view),)
        after = view.private.after
        best = min(after, key=after.__getitem__)
        if best in view.private.knocks:
            return (knock(view, best),)
        loose = [card for card in view.private.unmelded if card in after]
        return (Discard(luck.choice(loose) if loose and luck.random() > _SEES_POINTS else best),)
