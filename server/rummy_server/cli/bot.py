"""`rummy bot`: seats a bot in a room on any server."""

from typing import Annotated

import typer

from rummy_server.cli.failure import BadInput


def bot(
    link: Annotated[str, typer.Argument(help="The room's invitation link, or its code with --server.")],
    level: Annotated[str, typer.Option(help="easy, hard, expert, or your own as module:Class.")] = "expert",
    name: Annotated[str | None, typer.Option(help="What the table calls it.", show_default="its class")] = None,
    server: Annotated[str | None, typer.Option(help="The server's address, if LINK is only a code.")] = None,
    rematches: Annotated[bool, typer.Option("--rematches", help="Stay after the match, until Ctrl-C.")] = False,
) -> None:
    """Seat a bot in a room, and let it play the match."""
    import asyncio
    import logging
    import sys

    from rummy_bots.levels import load_bot, name_of
    from rummy_client import Stopped, play
    from rummy_server.protocol.text import LONGEST_NAME

    try:
        chosen = load_bot(level)
    except ValueError as error:
        raise BadInput(str(error)) from None
    log = logging.getLogger("rummy_client")
    log.addHandler(logging.StreamHandler(sys.stdout))
    log.setLevel(logging.INFO)
    if name is None:
        name = name_of(chosen)[:LONGEST_NAME]
    try:
        asyncio.run(play(link, chosen, name=name, server=server, rematches=rematches))
    except Stopped as reason:
        raise BadInput(str(reason)) from None
