"""Contract Rummy's bot for each level."""

from collections.abc import Sequence

from rummy_bots.bot import Bot
from rummy_bots.games.contract.easy import Easy
from rummy_bots.games.contract.expert import ExpertJudge
from rummy_bots.games.contract.judge import Judge
from rummy_engine import Action, Event, View


class Collector:
    """Collects for the contract, claims what helps, and lays all that it can."""

    def __init__(self, judge: type[Judge]) -> None:
        self._judge = judge

    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        judge = self._judge(view, events)
        return (judge.draw(),) if view.phase == "draw" else judge.turn()

    def off_turn(self, view: View, events: Sequence[Event], seed: int) -> Action | None:
        return view.legal[0] if view.legal and self._judge(view, events).claims() else None


LEVELS: dict[str, Bot] = {"easy": Easy(), "hard": Collector(Judge), "expert": Collector(ExpertJudge)}
