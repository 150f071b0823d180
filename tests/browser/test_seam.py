"""The page's shared code knows no game, and its state changes in one way. Both are read off the source."""

import re
from pathlib import Path

from rummy_engine.switches import catalogue

PAGE = Path(__file__).parents[2] / "web-client"
SOURCES = [path for path in PAGE.rglob("*.js") if PAGE / "built" not in path.parents]
GAMES = catalogue()["games"]
NAMES = {*GAMES, *(preset for game in GAMES.values() for preset in game["presets"])}

# "draw", "discard", "meld", "stock", "claim" and "undo" also name piles, sounds, requests and icons.
ACTIONS = ("lay_off", "swap", "return_joker", "knock", "pass")
ENDINGS = ("out", "rummy", "undercut", "stalemate")
FIELDS = ("phase", "penalties", "debts", "needed", "opened", "taken", "public", "private", "showdown", "credit")

KNOWS_A_GAME = re.compile(
    "|".join(
        [
            rf'"(?:{"|".join(NAMES)})"|/games/(?:{"|".join(GAMES)}|turn)/',
            rf'(?:type|ending)(?::| [=!]==) "(?:{"|".join(ACTIONS + ENDINGS)})"',
            r'type: "(?:draw|discard|meld|claim|undo)"',
            rf"\b(?:view|result|seat|current\(\))\??\.(?:{'|'.join(FIELDS)})\b",
        ]
    )
)
GOES_ROUND_UPDATE = re.compile(r"\bstate\.[\w.]+ [-+?|&]*= |Object\.assign\(state\b|\bstate\.\w+\.(?:push|splice)\(")


def found(pattern, paths):
    """Each match outside a comment, with its file."""
    assert paths
    return [
        f"{path.relative_to(PAGE)}: {match[0]}"
        for path in paths
        for match in pattern.finditer(re.sub(r"/\*.*?\*/|^\s*//[^\n]*", "", path.read_text(), flags=re.S | re.M))
    ]


def test_shared_screens_know_no_games_name_phase_action_or_scoring():
    shared = [path for path in SOURCES if PAGE / "games" not in path.parents]
    assert found(KNOWS_A_GAME, shared) == []
    assert found(KNOWS_A_GAME, [PAGE / "games/gin/table.js"]), "the pattern finds a game where there is one"


def test_every_game_has_its_folder_and_none_reaches_into_anothers():
    for name in GAMES:
        assert (PAGE / "games" / name / "game.js").exists()
        others = re.compile(rf'from "[./]+/(?:{"|".join(set(GAMES) - {name})})/')
        assert found(others, list((PAGE / "games" / name).rglob("*.js"))) == []


def test_only_update_writes_the_state():
    assert found(GOES_ROUND_UPDATE, SOURCES) == ["state/state.js: Object.assign(state"]
