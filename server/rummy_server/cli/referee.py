"""`rummy referee`: judges actions from given positions."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from msgspec.json import encode

from rummy_engine.core.cards import shown
from rummy_engine.core.refusal import Refusal
from rummy_engine.games import game_of
from rummy_engine.match import Match
from rummy_engine.position import judged
from rummy_engine.view import table_view
from rummy_server.cli.positions_file import load_positions
from rummy_server.cli.sentences import heading


def referee(
    file: Annotated[Path, typer.Argument(help="A JSON list of positions, each with its actions.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON for programs.")] = False,
) -> None:
    """Judge actions from given positions."""
    cases = [(position, *judged(match, position.actions, position.actors)) for position, match in load_positions(file)]
    if as_json:
        typer.echo(encode([_outcome(match, verdicts) for _, match, verdicts in cases]))
        return
    for number, (position, match, verdicts) in enumerate(cases, 1):
        typer.echo(("\n" if number > 1 else "") + heading(number, position))
        for action, actor, refusal in zip(position.actions, position.actors, verdicts, strict=True):
            by = "" if actor is None else f" (seat {actor})"
            typer.echo(f"  {action.told()}{by}: " + (f"{refusal.code}. {refusal.message}" if refusal else "ok"))
        for line in _standing(match):
            typer.echo(f"  {line}")


def _outcome(match: Match, verdicts: list[Refusal | None]) -> dict[str, object]:
    table = table_view(match)
    return {
        "verdicts": [refusal.code if refusal else "ok" for refusal in verdicts],
        "hands": match.round.hands,
        "melds": [meld.cards for meld in table.melds],
        "stock": table.stock,
        "discard": table.discard,
        "turn": table.turn,
        "phase": table.phase,
        "scores": match.scores,
        "result": table.result,
        "champion": table.champion,
        "claims": table.claims,
        "public": table.public,
    }


def _standing(match: Match) -> Iterator[str]:
    round = match.round
    for seat, hand in enumerate(round.hands):
        yield f"Seat {seat} holds {shown(hand)}; score {match.scores[seat]}"
    for index, meld in enumerate(round.melds):
        yield f"Meld {index}: {shown(meld.cards)}"
    yield f"Stock: {len(round.stock)}. Discard pile: {len(round.discard)}, with {shown(round.discard[:1])} on top."
    if result := round.result:
        winner = "nobody" if result.winner is None else f"seat {result.winner}"
        label = "Penalties" if game_of(round.rules).wins == "lowest" else "Gains"
        yield f"The round is over ({result.ending}), won by {winner}. {label}: {', '.join(map(str, result.gains))}."
    else:
        yield f"Seat {round.turn} is to {game_of(round.rules).phases[round.phase]}."
    if match.champion is not None:
        yield f"Seat {match.champion} has won the match."
