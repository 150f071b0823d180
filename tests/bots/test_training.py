"""The training of the experts that learn on the real engine."""

import msgspec
import numpy as np
import pytest

from bots.training.__main__ import COURSES, train
from bots.training.fitting import Model, Samples
from bots.training.practice import Chain
from rummy_bots.choices import Choice
from rummy_bots.network import Network


def test_an_outcome_reaches_earlier_positions_but_not_across_an_exploring_move():
    def at(place, banked):
        return Choice((), (place == 0, place == 1, place == 2), 0, 0, (banked,))

    chains = [Chain([at(0, 0), at(1, 4)], (10,)), Chain([at(2, 1), at(1, 1)], None)] * 300
    samples = Samples(chains, 1)
    model = Model(samples, (8,), (10,), seed=0)
    for _ in range(150):
        model.fit([samples], 0.01)
    network = Network(model.layers())
    assert np.allclose([network(at(place, 0).features) for place in range(3)], [10, 6, 6], atol=0.3)


@pytest.mark.parametrize("game", COURSES)
def test_a_lesson_writes_weights_of_the_shipped_shape(game, tmp_path, pytestconfig):
    train(COURSES[game](), lessons=1, rounds=10, seed=0, file=tmp_path / "weights.json", settle=2)
    written, shipped = (
        msgspec.json.decode((folder / "weights.json").read_bytes())
        for folder in (tmp_path, pytestconfig.rootpath / "bots/rummy_bots/games" / game)
    )
    assert written.keys() == shipped.keys()
    assert [(len(layer), len(layer[0][0])) for layer in written["layers"]] == [
        (len(layer), len(layer[0][0])) for layer in shipped["layers"]
    ]
