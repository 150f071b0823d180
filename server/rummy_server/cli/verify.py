"""`rummy verify`: checks that a recorded match was legal, correctly scored and fairly dealt."""

from pathlib import Path
from typing import Annotated

import typer

from rummy_engine import verify as checking
from rummy_engine.record import LARGEST_FILE
from rummy_server.cli.failure import BadInput
from rummy_server.cli.input_file import read_json
from rummy_server.cli.sentences import printable


def verify(file: Annotated[Path, typer.Argument(help="A record, as the page saves it.", readable=False)]) -> None:
    """Check the deals, moves and scores of a recorded match."""
    try:
        verified = checking.verify(read_json(file, LARGEST_FILE))
    except checking.NotARecord as error:
        raise BadInput(f"{file} is not a record that can be checked: {error}.") from None
    except checking.Discrepancy as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    if not verified.rounds:
        typer.echo("The record holds no finished round, so there is nothing to check.")
        return
    rounds = "1 round" if verified.rounds == 1 else f"{verified.rounds} rounds"
    ending = "The match is not over." if verified.champion is None else f"{printable(verified.champion)} won the match."
    typer.echo(f"Verified: {rounds} with {verified.steps} steps, fairly dealt, legal and correctly scored. {ending}")
