"""Plays and fits in turns. Each generation is kept in a folder, so that a run can be stopped and taken up again."""

import json
import pickle
from pathlib import Path
from statistics import fmean

import numpy as np
import typer

from bots.training.fitting import Array, Batch, batch_of, exported, fitted, untrained
from bots.training.games import practise
from rummy_bots.expert.estimate import Network


def train(folder: Path, generations: int = 12, rounds: int = 2000) -> None:
    """Writes FOLDER/weights.json, which belongs in bots/rummy_bots/expert/."""
    folder.mkdir(parents=True, exist_ok=True)
    batches: list[Batch] = []
    layers: list[Array] = []
    for generation in range(generations):
        kept = folder / f"{generation}.pickle"
        if not kept.exists():
            estimate = Network(exported(layers)) if layers else None
            episodes = [each for n in range(rounds) for each in practise(estimate, f"training/{generation}/{n}")]
            for table in sorted({each.table for each in episodes}):
                print(f"{table} {fmean(each.outcome for each in episodes if each.table == table):.1f}", end="  ")
            batch, luck = batch_of(episodes), np.random.default_rng(generation)
            everything = Batch(*map(np.concatenate, zip(*batches, batch, strict=True)))
            sweeps = max(3, 1_200_000 // len(everything.left))
            layers = fitted(layers or untrained(batch.options.shape[2], luck), everything, sweeps, luck)
            kept.write_bytes(pickle.dumps((batch, layers)))
            print(f"(points ahead a round, in generation {generation})", flush=True)
        batch, layers = pickle.loads(kept.read_bytes())
        batches.append(batch)
        (folder / "weights.json").write_text(json.dumps(exported(layers), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    typer.run(train)
