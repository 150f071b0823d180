"""`rummy solve`: the turn that lays the most cards."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from msgspec.json import encode

from rummy_engine.core.round import Round
from rummy_engine.games import DEFAULT_PRESET, SEATS, game_of, play
from rummy_engine.position import Position, judged, set_up
from rummy_engine.solver import best_turn
from rummy_engine.switches import write_rules
from rummy_server.cli.failure import BadInput
from rummy_server.cli.positions_file import load_positions
from rummy_server.cli.rules_option import load_rules
from rummy_server.cli.sentences import heading


def solve(
    cards: Annotated[list[str] | None, typer.Argument(help="The hand after drawing, such as 10h jh qh 7♠ jk.")] = None,
    rules: Annotated[
        str | None, typer.Option(help="A preset, or a TOML or JSON file.", show_default=DEFAULT_PRESET)
    ] = None,
    table: Annotated[
        list[str] | None, typer.Option(help='A meld on the table, such as "9s jk js". Repeatable.', metavar="MELD")
    ] = None,
    opened: Annotated[bool, typer.Option("--opened", help="The player has already opened.")] = False,
    number: Annotated[int, typer.Option("--round", min=1, max=1000, help="The round, where that sets the task.")] = 1,
    seats: Annotated[
        int, typer.Option(min=SEATS[0], max=SEATS[-1], help="The number of players, where that sets the pack.")
    ] = SEATS[0],
    positions: Annotated[Path | None, typer.Option(help="A JSON list of positions, instead.", readable=False)] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON for programs.")] = False,
) -> None:
    """Find the turn that lays the most cards, or where melds stay in the hand, that leaves the fewest points."""
    if positions is None:
        hands = [" ".join(cards or ()), *[""] * (seats - 1)]
        titles, rounds = [""], [_typed(hands, rules or DEFAULT_PRESET, table or [], opened, number)]
    elif cards or rules or table or opened or number > 1 or seats > SEATS[0]:
        raise BadInput("--positions takes cards, rules and melds from its file, so give none of them beside it.")
    else:
        loaded = load_positions(positions)
        titles = [heading(number, position) + "\n" for number, (position, _) in enumerate(loaded, 1)]
        rounds = [judged(match, position.actions, position.actors)[0].round for position, match in loaded]
    if as_json:
        typer.echo(encode([{"actions": best_turn(round)} for round in rounds]))
    else:
        typer.echo("\n\n".join(title + "\n".join(_advice(round)) for title, round in zip(titles, rounds, strict=True)))


def _typed(hands: list[str], rules: str, table: list[str], opened: bool, number: int) -> Round:
    position = Position([*hands], write_rules(load_rules(rules)), [*table], opened=[0] if opened else [], round=number)
    try:
        round = set_up(position).round
    except ValueError as error:
        raise BadInput(str(error)) from None
    if not round.hand:
        raise BadInput("Name the cards of a hand, as in: rummy solve 10h jh qh kh 4c. Or give --positions FILE.")
    return round


def _advice(round: Round) -> Iterator[str]:
    if round.phase != "play":
        yield "The round is over." if round.result else "A card must be drawn first."
        return
    game, seat = game_of(round.rules), round.turn
    actions = game.best_turn(round)
    for action in actions:
        yield from game.told(round, action)
        round, _ = play(round, action)
    yield from game.summed_up(round, seat, actions)
