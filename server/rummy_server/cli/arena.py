"""`rummy arena`: bots play matches against each other."""

from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from rummy_engine.core.rules import Rules
from rummy_engine.games import DEFAULT_PRESET, game_of
from rummy_server.cli.failure import BadInput
from rummy_server.cli.rules_option import load_rules

if TYPE_CHECKING:
    from rummy_bots.arena import Summary


def arena(
    rules: Annotated[str, typer.Option(help="A preset, or a TOML or JSON file.")] = DEFAULT_PRESET,
    players: Annotated[
        str | None,
        typer.Option(
            help="Two to six of easy, hard, expert and module:Class, separated by commas.",
            show_default="expert, and hard in the game's other seats",
        ),
    ] = None,
    matches: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N", help="How many matches to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same matches.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="Processes to use.", show_default="all cores")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON for programs.")] = False,
) -> None:
    """Let bots play against each other, with the seats rotated."""
    from concurrent.futures.process import BrokenProcessPool

    from rich.console import Console
    from rich.progress import track

    from rummy_bots.arena import Foul, play_matches, summary
    from rummy_bots.levels import load_bot

    if players is None:
        players = "expert" + ",hard" * (game_of(load_rules(rules)).default_seats - 1)
    names = [name if ":" in name else name.lower() for name in players.replace(",", " ").split()]
    chosen = load_rules(rules, len(names))
    try:
        for name in names:
            load_bot(name)
    except ValueError as error:
        raise BadInput(str(error)) from None
    stderr = Console(stderr=True)
    outcomes = play_matches(chosen, names, seed, matches, jobs)
    try:
        result = summary(list(track(outcomes, "Matches", matches, console=stderr, disable=not stderr.is_terminal)))
    except Foul as foul:
        typer.echo(f"{foul.message}\nThe turn, for `rummy referee`:\n{foul.position}", err=True)
        raise typer.Exit(1) from None
    except BrokenProcessPool:
        raise SystemExit("A bot ended its own process.") from None
    typer.echo(msgspec.json.encode(result) if as_json else _report(result, names, chosen))


def _report(result: "Summary", names: list[str], rules: Rules) -> str:
    gained = "penalty" if game_of(rules).wins == "lowest" else " points"
    width = max(map(len, ("player", *names)))
    lines = [f"{'player':{width}}  seats     won    95% interval     par  {gained} a round  ms a decision (longest)"]
    for name in dict.fromkeys(names):
        (low, high), thinking = result.intervals[name], result.thinking_ms[name]
        lines.append(
            f"{name:{width}}  {names.count(name):5}  {result.shares[name]:6.1%}  {f'{low:.1%} to {high:.1%}':>14}  "
            f"{names.count(name) / len(names):6.1%}  {result.penalties[name]:15.1f}  "
            f"{thinking['mean']:13.2f} ({thinking['max']:.0f})"
        )
    endings = ", ".join(f"{ending} {share:.1%}" for ending, share in result.endings.items())
    lines += [
        f"\nMatches: {result.matches}. Rounds: {result.rounds}. Endings: {endings}.",
        f"Turns a round: {result.turns['mean']:.1f} on average, {result.turns['max']:.0f} at most.",
    ]
    return "\n".join(lines)
