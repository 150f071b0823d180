"""The page's shared code knows no game, and its state changes in one way. Both are read off the source."""

import re
from pathlib import Path

import pytest

from rummy_engine.core.rules import Rules
from rummy_engine.games import GAMES
from rummy_engine.parts.game import Game

PAGE = Path(__file__).parents[2] / "web-client"
SOURCES = [path for path in PAGE.rglob("*.js") if PAGE / "built" not in path.parents]
FIELDS = ("phase", "penalties", "debts", "needed", "opened", "taken", "public", "private", "showdown", "credit")
# These are also a request, a pile, a plain word, and a field of every record and of every view.
HOMONYMS = {"claim", "stock", "out", "rebuilt", "turn"}

GOES_ROUND_UPDATE = re.compile(r"\bstate\.[\w.]+ [-+?|&]*= |Object\.assign\(state\b|\bstate\.\w+\.(?:push|splice)\(")


def found(pattern, paths):
    """Each match outside a comment, with its file."""
    assert paths
    return [
        f"{path.relative_to(PAGE)}: {match[0]}"
        for path in paths
        for match in pattern.finditer(re.sub(r"/\*.*?\*/|^\s*//[^\n]*", "", path.read_text(), flags=re.S | re.M))
    ]


def names_of(game):
    """What the engine says is this game's own, and the endings that its replay has words for."""
    tags = {kind.__struct_config__.tag for kind in {*game.actions, *game.events} - {*Game.actions, *Game.events}}
    switches = set(game.switches) - set(Rules.__struct_fields__) - set(dir(Rules))
    replay = (PAGE / "games" / game.name / "replay/en.js").read_text()
    endings = re.findall(r"^    (\w+):", re.search(r"endings: \{.*?^  \}", replay, re.S | re.M)[0], re.M)
    return {game.name, *(rules.preset for rules in game.presets), *tags, *game.refusals, *switches, *endings} - HOMONYMS


def naming(names):
    """As a string, a key or a property, but not as a word in a sentence."""
    name = f"(?:{'|'.join(names)})"
    return re.compile(rf'"{name}"|[\w)\]](?<!window)\??\.{name}\b|(?:^ *|[{{,] ){name}(?=[:(]| = | \}})', re.M)


def outside(folder):
    return [path for path in SOURCES if PAGE / folder not in path.parents]


def test_shared_code_names_no_games_action_event_ending_refusal_or_switch():
    names = {name for game in GAMES.values() for name in names_of(game)} | {"swap", "swapped", "return_joker"}
    assert {"knocked", "claim_won", "claims", "deadwood_too_high", "undercut"} <= names
    assert found(naming(names), outside("games")) == []
    assert (
        found(re.compile(rf"\b(?:view|result|seat|current\(\))\??\.(?:{'|'.join(FIELDS)})\b"), outside("games")) == []
    )


@pytest.mark.parametrize("line", ['claimed: "rap",', 'type === "knocked"', "rules.claims", "const { claims } = rules"])
def test_the_check_sees_a_name_however_it_is_written(line):
    assert naming({"claimed", "knocked", "claims"}).search(line)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_named_in_its_folder_and_the_list_alone(name):
    assert (PAGE / "games" / name / "game.js").exists()
    assert found(re.compile(rf'["/]{name}["/]'), outside(f"games/{name}")) == [f"games/index.js: /{name}/"]


def test_only_update_writes_the_state():
    assert found(GOES_ROUND_UPDATE, SOURCES) == ["state/state.js: Object.assign(state"]
