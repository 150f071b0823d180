"""Rommé's expert when it is shown the other hands, to measure what inferring them could gain; see docs/bots.md.

It has the expert's options and features, but counts only the stock's cards as live, in no order. Its network,
open_hands.json, is the expert's with 22 more inputs, trained on by the trainer with open_hands.patch applied.
"""

from math import exp
from pathlib import Path

import msgspec

from rummy_bots import arena
from rummy_bots.games.romme.arrangements import arrangements
from rummy_bots.games.romme.expert.features import Outlook, _penalties
from rummy_bots.games.romme.expert.options import Judge
from rummy_bots.games.romme.expert.prospects import prospects
from rummy_bots.games.romme.shapes import shapes_of
from rummy_bots.masks import BIT, NATURAL, WILD, bag_of
from rummy_bots.network import Layer, Network
from rummy_engine.default_move import default_move
from rummy_engine.view import view

ANY = NATURAL | WILD
NETWORK = Network(msgspec.json.decode(Path(__file__).with_suffix(".json").read_bytes(), type=list[Layer]))


class OpenHands:
    round = None

    def choose(self, view, events, seed):
        options = InformedJudge(view, events, OpenHands.round).options()
        return options[0].answer if options else (default_move(view),)


def view_and_peek(match, seat):
    OpenHands.round = match.round
    return view(match, seat)


arena.view = view_and_peek  # The arena shows a bot nothing hidden, and is to have no way to.


class InformedJudge(Judge):
    def __init__(self, view, events, truth):
        super().__init__(view, events)
        self.public, self.memory = self.memory, self.memory._replace(live=bag_of(truth.stock))
        self.truth, self.shapes, self.threats = truth, shapes_of(view.rules), {}
        self.rivals = [(view.you + step) % len(view.seats) for step in range(1, len(view.seats))]
        self.ways = {seat: arrangements(bag_of(truth.hands[seat]), self.shapes) for seat in self.rivals}
        weights = [exp(-view.seats[seat].score / 50) for seat in self.rivals]
        self.leading = [weight / sum(weights) for weight in weights]

    def _going_out(self, option):
        informed, self.memory = self.memory, self.public._replace(held=[list(hand) for hand in self.truth.hands])
        option = super()._going_out(option)
        self.memory = informed
        return option

    def worth(self, outlook: Outlook, discard):
        if outlook.table not in self.threats:
            self.threats[outlook.table] = [Threat(self, seat, outlook) for seat in self.rivals]
        threats, rules = self.threats[outlook.table], self.view.rules
        features = outlook.features(discard)
        if discard:  # What the next player might hold is still judged from all hidden cards.
            informed, outlook._memory = outlook._memory, self.public
            features = features[:-6] + outlook._gift(BIT[discard])
            outlook._memory = informed
        card, following = BIT[discard] if discard else 0, threats[0]
        goes_on = not card & following.outs
        for threat in threats:
            goes_on *= 1 - threat.out
        own = (outlook._penalty - (rules.penalty(discard) if discard else 0)) / 50
        near = sum(4 / (1 + threat.far) ** 2 for threat in threats)
        one, two, takes = (bool(card & cards) for cards in (following.one, following.two, following.takes))

        def of_leaders(name):
            return sum(weight * getattr(threat, name) for weight, threat in zip(self.leading, threats, strict=True))

        peeked = (
            *(3 * (1 - goes_on), 3 * (1 - goes_on) * own, near, near * own),
            sum(threat.penalty for threat in threats) / 3,
            sum(threat.far for threat in threats) / 15,
            sum(threat.luck for threat in threats),
            *(one, two, bool(card & following.outs), 2 * (one + two) / (1 + following.far), 2 / (1 + following.far)),
            min(9, *(threat.far for threat in threats)) / 3,
            *(of_leaders("penalty"), of_leaders("far") / 5, 3 * of_leaders("out")),
            *(takes, takes * self.leading[0], self.leading[0]),
            sum(threat.out > 0 for threat in threats),
            of_leaders("luck"),
            sum(threat.opens for threat in threats),
        )
        return NETWORK(self._surroundings + features + peeked)


class Threat:
    """How near a rival is to going out on this table, and which cards would help."""

    def __init__(self, judge, seat, outlook):
        rules, opened = judge.view.rules, judge.view.seats[seat].opened
        opening = 0 if opened else rules.opening
        hand = prospects(judge.ways[seat], 0, outlook.table, judge.shapes, opening)
        able = hand.points >= opening
        self.opens, self.far = able and not opened, hand.loose + (not able)
        self.outs = (ANY if able else hand.openers) & (ANY, *hand.gains, 0)[min(hand.loose, 4)]
        self.out, self.luck = outlook._chance(self.outs) / 5, outlook._chance(hand.gains[0]) / (1 + self.far)
        self.one, self.two = hand.gains[0] | (0 if able else hand.openers), hand.gains[1]
        self.takes = self.two | self.one & outlook.table.cards | WILD
        loose = sum(_penalties(hand.once, rules.ace_penalty) + _penalties(hand.twice, rules.ace_penalty))
        self.penalty = (loose if able else rules.penalties(judge.truth.hands[seat])) / 50
