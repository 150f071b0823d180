"""The weights only mean something if the expert reads a position exactly as the trainer did."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from rummy_bots.games.romme.expert.estimate import Network
from rummy_bots.games.romme.expert.features import Outlook, surroundings
from rummy_bots.games.romme.memory import Memory
from rummy_bots.masks import bag_of
from rummy_engine.cards import parse_cards, without
from rummy_engine.melds import read
from rummy_engine.position import Position, set_up
from rummy_engine.round import put
from rummy_engine.view import view

# Printed by bots/training/examples.cpp, with the features in thousandths.
EXAMPLES = [json.loads(line) for line in Path(__file__).with_name("features.jsonl").read_text().splitlines()]


def features_of(example):
    hands, held, opened, laid, spurned, waiting, scores = zip(*example["seats"], strict=True)
    seat, seats = example["turn"], range(len(hands))
    position = Position(
        hands=list(hands),
        rules=example["rules"],
        melds=example["melds"],
        opened=[each for each in seats if opened[each]],
        laid=[each for each in seats if laid[each]],
        discard=example["buried"],
        turn=seat,
        scores=list(scores),
    )
    match = set_up(position)
    round = replace(match.round, turns=example["turns"])
    held = [parse_cards(cards) for cards in held]
    hidden = [card for each in seats if each != seat for card in without(round.hands[each], held[each])]
    memory = Memory(bag_of((*round.stock, *hidden)), bag_of(round.discard), held, spurned, waiting, takes=[])
    hand, melds, now_opened = example["laid"]
    after = replace(
        round,
        hands=put(round.hands, seat, parse_cards(hand)),
        melds=tuple(read(parse_cards(meld), round.rules) for meld in melds),
        opened=put(round.opened, seat, now_opened),
    )
    seen, (discard,) = view(replace(match, round=round), seat), parse_cards(example["discard"]) or (None,)
    return surroundings(seen, round, memory) + Outlook(seen, after, memory).features(discard)


@pytest.mark.parametrize("number", range(len(EXAMPLES)))
def test_the_expert_sees_the_features_that_it_was_trained_on(number):
    example = EXAMPLES[number]
    assert [1000 * value for value in features_of(example)] == pytest.approx(example["features"], abs=0.51)


def test_the_network_gives_plain_weighted_sums_with_negative_ones_cut_off_between_layers():
    network = Network([[((1, 2), 0.5), ((-3, 1), 0)], [((2, 10), -9)]])
    assert network((1, 1)) == pytest.approx(2 * 3.5 + 10 * 0 - 9)
    assert network((0, 2)) == pytest.approx(2 * 4.5 + 10 * 2 - 9)
