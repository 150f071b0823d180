"""The expert: judges each way to end its turn by a network, and ranks them by its chance to win the match."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from rummy_bots.choices import Choice, Estimate, best_of
from rummy_bots.games.rum500.features import Situation, completing, near
from rummy_bots.games.rum500.turns import after_taking, depths_to_try, fullest
from rummy_bots.masks import BIT, NATURAL, WILD, mask_of
from rummy_bots.network import Features, Network, trained
from rummy_bots.plans import Plan, round_of, tried
from rummy_bots.winning_chance import Pace, winning_chance
from rummy_engine import JOKER, Action, Card, Discard, Draw, Event, View
from rummy_engine.core.cards import without
from rummy_engine.default_move import default_move
from rummy_engine.games.rum500.round import Rum500Round
from rummy_engine.match import champion_of
from rummy_engine.parts.allowed import discardable

_PACE = Pace(gain=65, swing=65)
_DOUBT_AT_THE_END, _DOUBT_IN_PLAY = 12, 40
_MOST_DISCARDS, _DISCARDS_AHEAD = 7, 2


class Expert:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        choices = Judge(view, events, learned()).choices()
        return best_of(choices).actions if choices else (default_move(view),)


class Judge:
    """One decision. The network estimates what the seat will yet gain in this round, and what the others will each."""

    def __init__(self, view: View, events: Sequence[Event], estimate: Estimate) -> None:
        self.view, self.round, self._estimate = view, round_of(view, Rum500Round), estimate
        self._situation = Situation(view, events)

    def choices(self) -> list[Choice]:
        """There are none where a taken card cannot be laid."""
        if self.view.phase == "play":
            return [choice for plan in self._plans() for choice in self._endings(plan, _MOST_DISCARDS)]
        depths, top = depths_to_try(self.view), self.view.discard.top
        if top and 1 not in depths and BIT[top] & (near(mask_of(self.view.hand) & NATURAL) | WILD):
            depths = (1, *depths)
        return [self.drawing(), *filter(None, map(self.taking, depths))]

    def drawing(self) -> Choice:
        """From the stock, or the pass once that is empty."""
        round, over = self.round, not self.view.stock
        features = self._situation.features(
            round.hand, round.discard, self._situation.fitting(round.melds), None, over=over
        )
        return self._judged((default_move(self.view),), round, features, over=over)

    def taking(self, depth: int) -> Choice | None:
        plan = fullest(after_taking(self.round, depth), ahead=True)
        return plan and best_of(self._endings(plan, _DISCARDS_AHEAD))._replace(actions=(Draw("discard", depth),))

    def ending(self, plan: Plan[Rum500Round], discard: Card | None) -> Choice:
        """The plan and then this discard, unless the plan has emptied the hand."""
        return self._ending(plan, discard, self._situation.fitting(plan.after.melds))

    def _plans(self) -> Iterable[Plan[Rum500Round]]:
        """Laying all that can be laid; the same but for the jokers; and stopping short of going out."""
        round = self.round
        plans = [most := fullest(round)]
        if most and most.actions and JOKER in round.hand and round.taken != JOKER:
            plans.append(self._keeping_jokers())
        if most and most.actions and len(most.after.hand) <= 1:
            plans += [tried(round, most.actions[:-1]), tried(round, ())]
        return {plan.actions: plan for plan in plans if plan}.values()

    def _keeping_jokers(self) -> Plan[Rum500Round] | None:
        round = self.round
        naturals = tuple(card for card in round.hand if card != JOKER)
        plan = fullest(replace(round, hands=tuple(naturals for _ in round.hands)))
        return plan and tried(round, plan.actions)

    def _endings(self, plan: Plan[Rum500Round], most: int) -> list[Choice]:
        fitting = self._situation.fitting(plan.after.melds)
        discards = list(_likely_discards(plan.after, fitting))[:most] if plan.after.hand else [None]
        return [self._ending(plan, card, fitting) for card in discards]

    def _ending(self, plan: Plan[Rum500Round], card: Card | None, fitting: int) -> Choice:
        actions, hand, pile = plan.actions, plan.after.hand, plan.after.discard
        if card:
            actions, hand, pile = (*actions, Discard(card)), without(hand, (card,)), (card, *pile)
        features = self._situation.features(hand, pile, fitting, card, over=not hand)
        return self._judged(actions, plan.after, features, over=not hand)

    def _judged(self, actions: tuple[Action, ...], after: Rum500Round, features: Features, *, over: bool) -> Choice:
        you, credit = self.view.you, after.ledger.credit
        own, others = self._estimate(features)
        banked = (credit[you], (sum(credit) - credit[you]) / (len(credit) - 1))
        gains = [laid + (own if seat == you else others) for seat, laid in enumerate(credit)]
        merit = winning_chance(self.view, gains, _DOUBT_AT_THE_END if over else _DOUBT_IN_PLAY, _PACE)
        points = banked[0] + own - banked[1] - others
        if over and self.round.stock and self._loses(gains):
            merit -= 1
        # Points decide where the match is as good as won or lost.
        return Choice(actions, features, points, merit + points / 100_000, banked)

    def _loses(self, gains: Sequence[float]) -> bool:
        """Whether somebody else wins the match with these gains, and not just narrowly."""
        view = self.view
        scores = tuple(
            round(seat.score + gain + (_DOUBT_AT_THE_END if number == view.you else 0))
            for number, (seat, gain) in enumerate(zip(view.seats, gains, strict=True))
        )
        return champion_of(view.rules, view.round, scores) not in (None, view.you)


def _likely_discards(round: Rum500Round, fitting: int) -> Iterator[Card]:
    """Lone cards first, and of those the dearest; last, those that could be laid."""
    own = mask_of(round.hand) & NATURAL
    paired, useful = near(own), fitting | completing(own) | WILD
    cards = dict.fromkeys(discardable(round))
    yield from sorted(
        cards, key=lambda card: (bool(BIT[card] & useful), bool(BIT[card] & paired), -round.rules.penalty(card))
    )


@cache
def learned() -> Estimate:
    """What `python -m bots.training rum500` wrote."""
    return Network(trained(__package__)["layers"]).outputs
