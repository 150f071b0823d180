"""The `rummy` command."""

import io
import sys

import typer

from rummy_server.cli.failure import BadInput
from rummy_server.protocol.errors import CannotStart


def main() -> None:
    from rummy_server.cli.arena import arena
    from rummy_server.cli.backup import export, import_
    from rummy_server.cli.bot import bot
    from rummy_server.cli.referee import referee
    from rummy_server.cli.rooms import rooms
    from rummy_server.cli.serve import serve
    from rummy_server.cli.solve import solve
    from rummy_server.cli.verify import verify

    # Windows would write redirected output in a code page that has no suits and no QR code.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    app = typer.Typer(
        help="Rommé and other kinds of Rummy, with friends and bots.",
        add_completion=False,
        rich_markup_mode=None,
    )
    for command in (serve, referee, solve, verify, arena, bot, export, import_, rooms):
        app.command(command.__name__.rstrip("_"))(command)
    try:
        # Not standalone, so that a wrong flag gets one line like any other bad input.
        sys.exit(typer.main.get_command(app)(sys.argv[1:] or ["--help"], prog_name="rummy", standalone_mode=False))
    except typer.TyperException as error:
        _fail(error.format_message())
    except (BadInput, CannotStart) as error:
        _fail(str(error))
    except typer.Abort:  # Ctrl-C
        print(file=sys.stderr)
        sys.exit(130)


def _fail(message: str) -> None:
    print("rummy:", " ".join(message.split()), file=sys.stderr)
    sys.exit(2)
