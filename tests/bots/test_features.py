"""The weights only mean something if the expert reads a position exactly as the trainer did."""

import json
import subprocess
from importlib.resources import files
from pathlib import Path

import pytest
from msgspec.structs import replace

from rummy_bots.games.romme.expert.extras import extras
from rummy_bots.games.romme.expert.features import Outlook, surroundings
from rummy_bots.games.romme.memory import Memory
from rummy_bots.masks import bag_of
from rummy_bots.network import Network
from rummy_engine.core.cards import parse_cards, without
from rummy_engine.core.round import put
from rummy_engine.parts.melds import read
from rummy_engine.position import Position, set_up
from rummy_engine.view import view

TRAINING = Path(__file__).parents[2] / "bots/training/romme"
WEIGHTS = files("rummy_bots.games.romme.expert")


def compiled(name, folder):
    subprocess.run(["g++", "-std=c++20", "-O1", TRAINING / f"{name}.cpp", "-o", folder / name], check=True)
    return folder / name


def features_of(example):
    hands, held, opened, laid, spurned, waiting, scores, claims = zip(*example["seats"], strict=True)
    seat, seats = example["seat"], range(len(hands))
    position = Position(
        hands=list(hands),
        rules=example["rules"],
        melds=example["melds"],
        opened=[each for each in seats if opened[each]],
        laid=[each for each in seats if laid[each]],
        discard=example["buried"],
        turn=(seat - example["ahead"]) % len(hands),
        scores=list(scores),
    )
    match = replace(set_up(position), number=example["round"])
    won = tuple(each for each in seats for _ in range(match.round.rules.claims - claims[each]))
    round = replace(match.round, turns=example["turns"], won=won)
    held = [parse_cards(cards) for cards in held]
    hidden = [card for each in seats if each != seat for card in without(round.hands[each], held[each])]
    memory = Memory(bag_of((*round.stock, *hidden)), bag_of(round.discard), held, spurned, waiting, takes=[])
    hand, melds, now_opened = example["laid"]
    after = replace(
        round,
        turn=seat,
        hands=put(round.hands, seat, parse_cards(hand)),
        melds=tuple(read(parse_cards(meld), round.rules) for meld in melds),
        opened=put(round.opened, seat, now_opened),
    )
    seen, (discard,) = view(replace(match, round=round), seat), parse_cards(example["discard"]) or (None,)
    return (
        surroundings(seen, round, memory)
        + Outlook(seen, after, memory).features(discard)
        + extras(seen, after, discard)
    )


@pytest.mark.extended
def test_the_expert_sees_the_features_that_the_trainer_sees(tmp_path):
    printed = subprocess.run([compiled("examples", tmp_path), "300"], check=True, capture_output=True).stdout
    examples = [json.loads(line) for line in printed.splitlines()]
    for example in examples:
        # The trainer prints thousandths, and zeros for extras that the rules do not have.
        own = [1000 * value for value in features_of(example)]
        own += [0] * (len(example["features"]) - len(own))
        assert own == pytest.approx(example["features"], abs=0.51), example
    assert len(examples) == 900
    assert all(len(set(values)) > 1 for values in zip(*(example["features"] for example in examples), strict=True))


@pytest.mark.extended
def test_the_trainer_writes_networks_of_the_shapes_that_are_shipped(tmp_path):
    def shape(text):
        return [(len(layer), len(layer[0][0])) for layer in json.loads(text)]

    train = compiled("train", tmp_path)
    for arguments, name in (([], "weights.json"), ([WEIGHTS / "weights.json"], "weights-extended.json")):
        # The network is written, and the output closed, before the long report begins.
        with subprocess.Popen([train, "300", *arguments], stdout=subprocess.PIPE) as training:
            written = training.stdout.read()
            training.kill()
        assert shape(written) == shape((WEIGHTS / name).read_text())


def test_the_network_gives_plain_weighted_sums_with_negative_ones_cut_off_between_layers():
    network = Network([[((1, 2), 0.5), ((-3, 1), 0)], [((2, 10), -9)]])
    assert network((1, 1)) == pytest.approx(2 * 3.5 + 10 * 0 - 9)
    assert network((0, 2)) == pytest.approx(2 * 4.5 + 10 * 2 - 9)
