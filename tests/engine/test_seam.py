"""In the engine, the bots, the client and the commands, only a game's folders and the list name what is its own."""

import ast
from pathlib import Path

import pytest

from rummy_engine.core.result import Result
from rummy_engine.games import GAMES
from rummy_engine.parts.claims import Claims

ROOT = Path(__file__).parents[2]
PACKAGES = ("engine/rummy_engine", "bots/rummy_bots", "client/rummy_client", "server/rummy_server/cli")
PUBLIC_NAMES = ROOT / "engine/rummy_engine/__init__.py"  # gives bots the actions of every game


def own_words(game):
    """Its names on the wire and in Python, less those of the parts, of which `Claims` has the most."""
    kinds = (*game.actions, *game.events, game.round_type, game.result_type, game.position_type, type(game.presets[0]))
    own = [kind for kind in kinds if f".games.{game.name}." in kind.__module__]
    words = {game.name, *(rules.preset for rules in game.presets), *game.refusals, *game.endings, *game.phases}
    words |= {kind.__name__ for kind in own} | {kind.__struct_config__.tag for kind in own}
    words |= set(game.result_type.__struct_fields__) - set(Result.__struct_fields__)
    return words - {None, *Claims.refusals, *Claims.endings, *Claims.phases}


def words_in(source):
    """The names and attributes that it uses, and each string that is one word."""
    for node in ast.walk(ast.parse(source)):
        for field in ("id", "attr", "name", "value"):
            if isinstance(word := getattr(node, field, None), str):
                yield word


@pytest.fixture(scope="module")
def shared():
    paths = (
        path for top in PACKAGES for path in (ROOT / top).rglob("*.py") if ROOT / top / "games" not in path.parents
    )
    return {path: set(words_in(path.read_text(encoding="utf-8"))) for path in paths}


@pytest.mark.parametrize("name", GAMES)
def test_shared_code_names_none_of_a_games_actions_events_endings_or_refusals(name, shared):
    own, found = own_words(GAMES[name]), {}
    for path, words in shared.items():
        named = own & words
        if path == PUBLIC_NAMES:
            named -= {action.__name__ for action in GAMES[name].actions}
        elif path.parent.name == "cli":
            named -= {"rummy"}  # the command, and not the ending
        if named:
            found[path.relative_to(ROOT).as_posix()] = named
    assert found == {}


@pytest.mark.parametrize(
    "slip",
    [
        "isinstance(action, Knock)",
        "from rummy_engine import Knock",
        "event.type == 'knocked'",
        "ending in ('undercut',)",
        "Refusal('deadwood_too_high', '')",
        "result.showdown",
        "view.phase == 'offer'",
    ],
)
def test_a_slip_would_be_seen(slip):
    assert own_words(GAMES["gin"]).intersection(words_in(slip))
