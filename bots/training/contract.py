"""Contract Rummy's training: the estimates of a round's end, and the reading of what the others collect."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from bots.training.fitting import Model, Samples
from bots.training.practice import LEARNER, Chain
from rummy_bots.choices import Choice, Estimate, best_of
from rummy_bots.games.contract.expert import ExpertJudge, Learned
from rummy_bots.games.contract.reach import beside, of_shape, ranks_of, two_from
from rummy_bots.network import Features, Layer, Network
from rummy_bots.plans import after
from rummy_engine import JOKER, Action, Discard, Event
from rummy_engine.core.result import Result
from rummy_engine.games.contract import frames
from rummy_engine.games.contract.frames import BIT
from rummy_engine.games.contract.round import ContractRound
from rummy_engine.games.contract.rules import CONTRACT, SET
from rummy_engine.match import Applied, Match, start
from rummy_engine.solver import best_turn
from rummy_engine.switches import read_rules
from rummy_engine.view import view

_STRAYS = 0.1
_OTHER_TABLES = 0.15
_OTHER_CONTRACTS = ("S", "R", "SSSS", "SSSR")
_CLUES_TO_STUDY = 500_000
_SCORES_APART, _USUAL_LEAD = 80, 30  # points, before the last round


def _nearest_and_cheapest(features: Features) -> Sequence[float]:
    """The first guess: come nearer to the contract, then get rid of cards, and draw from the stock if in doubt."""
    stock, claim, opened, points, promise, stuck = (features[at] for at in (0, 2, 3, 4, 18, 32))
    return 0, 0.05 * points + (10 * stuck if opened else 40 - 5 * promise) + 3 * claim - 2 * stock, 0


def _what_it_took(clues: Features) -> Sequence[float]:
    """The first guess: a seat wants what goes with the cards that it took."""
    chance = 0.1 + 0.3 * (clues[0] or clues[10])
    return chance, chance


class ContractCourse:
    scale: Sequence[float] = (0.5, 40, 40)
    hidden: Sequence[int] = (40, 16)

    def __init__(self) -> None:
        self.estimate: Estimate = _nearest_and_cheapest
        self._read: Estimate = _what_it_took
        self._reading: list[Layer] = []
        self._clues: list[Chain] = []
        self._studied = False

    def deal(self, luck: Random) -> Applied:
        """One contract, mostly at the usual table of four. One that takes the whole hand begins with some scores."""
        contract, seats = luck.choice(CONTRACT.each_contract), 4
        rules: dict[str, object] = {"contracts": contract, "last_whole_hand": contract == CONTRACT.each_contract[-1]}
        if luck.random() < _OTHER_TABLES:
            seats = luck.randint(2, 6)
            rules["contracts"] = luck.choice((*CONTRACT.each_contract, *_OTHER_CONTRACTS))
            rules |= {"last_whole_hand": luck.random() < 0.15, "lay_off_at_once": luck.random() < 0.2}
            rules |= {"claims": luck.choice((0, 3, 3)), "jokers": luck.choice((0, 1, 2, 2, 3))}
        match, dealt = start(read_rules({"preset": "contract", **rules}, seats), seats, luck.randbytes(32))
        scores = (round(luck.gauss(250 - _USUAL_LEAD * (seat == LEARNER), _SCORES_APART)) for seat in range(seats))
        return replace(match, scores=tuple(scores)), dealt

    def choices(self, match: Match, events: Sequence[Event], chains: list[Chain]) -> list[Choice]:
        judge = ExpertJudge(view(match, LEARNER), events, Learned(self._read, self.estimate))
        top, round = judge.view.discard.top, match.round
        assert isinstance(round, ContractRound)
        if round.turn != LEARNER:
            open_to_it = top and top != JOKER and judge.memory.claims_left(LEARNER)
            return (top and open_to_it and judge.asides(top)) or _only(*judge.view.legal * judge.claims())
        if round.phase == "draw":
            return (top and judge.plain_draw() is None and judge.draws(top)) or _only(judge.draw())
        laid = after(round, line := best_turn(round))
        if len(set(laid.hand) - {JOKER}) < 2 or laid.debts:
            return _only(*judge.turn())
        uses = {seat: uses_of(round, seat) for seat in judge.memory.rivals}
        if not self._studied:
            self._note(judge, uses)
        return [_with_hindsight(choice, line, judge, uses) for choice in judge.discards(laid)]

    def explored(self, choices: list[Choice], luck: Random) -> Choice:
        """A stray is one of the next best."""
        ranked = sorted(choices, key=lambda choice: -choice.merit)
        return luck.choice(ranked[1:5]) if ranked[1:] and luck.random() < _STRAYS else best_of(choices)

    def outcome(self, result: Result) -> Sequence[float]:
        own = result.gains[LEARNER]
        return own == 0, own, (sum(result.gains) - own) / (len(result.gains) - 1)

    def refit(self) -> dict[str, object]:
        if not self._studied:
            samples = Samples(self._clues, 2)
            model = Model(samples, (16,), (0.3, 0.3), seed=0)
            for _ in range(4):
                model.fit([samples], 0.004)
            self._reading = model.layers()
            self._read, self._studied = Network(self._reading).outputs, len(self._clues) >= _CLUES_TO_STUDY
        if self._studied:
            self._clues.clear()
        return {"reading": self._reading}

    def _note(self, judge: ExpertJudge, uses: dict[int, tuple[int, int]]) -> None:
        for card in dict.fromkeys(card for card in judge.view.hand if card != JOKER):
            for seat, clues in judge.memory.clues(card).items():
                self._clues.append(Chain([Choice((), clues, 0, 0)], [BIT[card] & cards != 0 for cards in uses[seat]]))


def _only(*actions: Action) -> list[Choice]:
    """Where there is nothing to judge."""
    return [Choice(actions, (), 0, 0)]


def uses_of(round: ContractRound, seat: int) -> tuple[int, int]:
    """The cards that would bring this seat nearer to its contract, and those that would fit the melds it is nearest."""
    hand, wanted, fitting = round.hands[seat], 0, 0
    for frame in frames.nearest(hand, round.contract, size=len(hand) + 1 if round.whole_hand else None):
        for shape in frame.shapes:
            fitting |= of_shape(shape).sets | of_shape(shape).ends
            if not shape.cards:
                left = frame.left[0]
                wanted |= ranks_of(left) if shape.size == SET else beside(left) | two_from(left)
        for hole in frame.missing if frame.holes > hand.count(JOKER) else ():
            wanted |= hole
    return wanted, fitting


def _with_hindsight(
    choice: Choice, line: Sequence[Action], judge: ExpertJudge, uses: dict[int, tuple[int, int]]
) -> Choice:
    """The choice is made on a guess at who wants the discard, but the network learns much sooner from the truth."""
    (discard,) = choice.actions
    assert isinstance(discard, Discard)
    wanting = [seat for seat, (wanted, _) in uses.items() if BIT[discard.card] & wanted]
    claiming = sum(seat != LEARNER + 1 and judge.memory.claims_left(seat) > 0 for seat in wanting)
    return choice._replace(actions=(*line, discard), features=(*choice.features[:-2], LEARNER + 1 in wanting, claiming))
