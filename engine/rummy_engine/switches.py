"""Rules as people write them: a preset and what differs. Reads them, checks them and writes them back."""

import json
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from unicodedata import normalize

from msgspec.structs import replace

from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.core.rules import Choices, Rules, Text, Value
from rummy_engine.games import DEFAULT_PRESET, GAMES, PRESETS, SEATS, AnyRules, game_of
from rummy_engine.parts.game import AnyGame

FEWEST_CARDS_LEFT = 10
_LONGEST_WORD = 40
_LISTED_IN_FULL = 10
_PLAIN = str.maketrans({"é": "e", "ä": "ae", "-": "_", " ": "_"})

# TOML has no null, and people quote values.
_SPELLED: dict[str, Value] = {"true": True, "yes": True, "false": False, "no": False, "null": None, "none": None}


def read_rules(written: object, seats: int = SEATS[0]) -> AnyRules:
    """Rules from a preset's name, or from a map with `preset` and switches; `bad_rules` if they cannot be played."""
    if isinstance(written, str):
        written = {"preset": written}
    if not isinstance(written, Mapping):
        raise _bad_switch('Rules are a preset\'s name or a map such as {"preset": "romme", "jokers": 6}.')
    given = {_word(name): value for name, value in written.items()}
    preset = PRESETS[_known("preset", _word(given.pop("preset", DEFAULT_PRESET)), PRESETS)]
    game = game_of(preset)
    rules = replace(preset, **{name: read_switch(game, name, given[name]) for name in given})
    check_playable(rules, seats)
    return rules.seated(seats)


def write_rules(rules: Rules) -> dict[str, Value]:
    preset, switches = PRESETS[rules.preset], game_of(rules).switches
    changed = {name: getattr(rules, name) for name in switches if getattr(rules, name) != getattr(preset, name)}
    return {"preset": rules.preset} | changed


def catalogue() -> dict[str, object]:
    """Every game with its presets, switches and seats. The default game's presets and switches also stand on top."""
    games = {name: _entry(game) for name, game in GAMES.items()}
    default = games[PRESETS[DEFAULT_PRESET].game]
    return {"presets": default["presets"], "switches": default["switches"], "games": games}


def check_playable(rules: Rules, seats: int) -> None:
    game = game_of(rules)
    if seats not in SEATS:
        raise _bad_switch(f"Two to six can play, not {seats}.")
    if seats not in game.seats:
        fewest, most = game.seats[0], game.seats[-1]
        message = f"{game.title} is for {fewest if fewest == most else f'{fewest} to {most}'} players, not {seats}."
        raise Refusal(Code.BAD_RULES, message, {"why": "seats", "seats": seats, "fewest": fewest, "most": most})
    rules = rules.seated(seats)
    left = len(rules.pack) - seats * rules.cards_dealt(seats)
    if left < FEWEST_CARDS_LEFT:
        raise Refusal(
            Code.BAD_RULES,
            f"Dealing {rules.cards_dealt(seats)} cards each to {seats} players leaves fewer than {FEWEST_CARDS_LEFT} "
            f"of the {len(rules.pack)} cards: use two decks, smaller hands or fewer seats.",
            {"why": "too_few_cards", "left": max(left, 0), "seats": seats},
        )
    if rules.match_points is None and rules.match_rounds is None:
        message = "The match would never end: set match_points or match_rounds."
        raise Refusal(Code.BAD_RULES, message, {"why": "no_limit"})
    game.check(rules)


def _entry(game: AnyGame) -> dict[str, object]:
    return {
        "presets": {rules.preset: {name: getattr(rules, name) for name in game.switches} for rules in game.presets},
        "switches": {name: _listed(choices) for name, choices in game.switches.items()},
        "seats": list(game.seats),
        "default_seats": game.default_seats,
        "wins": game.wins,
    }


def _listed(choices: Choices) -> list[object]:
    listed: list[object] = []
    for choice in choices:
        if isinstance(choice, Text):
            listed.append({"pattern": choice.pattern, "examples": choice.examples})
        elif not isinstance(choice, range):
            listed.append(choice)
        elif len(choice) > _LISTED_IN_FULL:
            listed.append({"from": choice[0], "to": choice[-1]})
        else:
            listed += choice
    return listed


def _text(given: object) -> str:
    """The start of what was given. Python refuses to print a number of thousands of digits, also inside a list."""
    try:
        return str(given)[:_LONGEST_WORD]
    except (ValueError, RecursionError):
        return "…"


def _word(given: object) -> str:
    return normalize("NFC", _text(given)).strip().lower().translate(_PLAIN)


def _choices(game: AnyGame, switch: str) -> Choices:
    owners = [other.presets[0].preset for other in GAMES.values() if switch in other.switches]
    if owners and switch not in game.switches:
        presets = " or ".join(f'preset = "{name}"' for name in owners)
        own = f"{game.title} has: {', '.join(game.switches)}."
        raise _bad_switch(f"{game.title} has no switch {switch!r}. Did you mean {presets}? {own}")
    return game.switches[_known("switch", switch, game.switches)]


def _known(kind: str, name: str, names: Iterable[str]) -> str:
    if name in names:
        return name
    raise _bad_switch(f"There is no {kind} {name!r}. Did you mean {_nearest(name, names)}?")


def _nearest(word: str, words: Iterable[str]) -> str:
    return get_close_matches(word, list(words), n=1, cutoff=0)[0]


def read_switch(game: AnyGame, switch: str, given: object) -> Value:
    allowed = _choices(game, switch)
    if isinstance(text := allowed[0], Text):
        parts = given if isinstance(given, list) else [given]
        try:
            return text.read(" ".join(part if isinstance(part, str) else _text(part) for part in parts))
        except ValueError as error:
            raise _bad_switch(f"{switch} cannot be {_text(given)!r}. {error}") from None
    value = int(given) if isinstance(given, float) and given.is_integer() else given
    if isinstance(given, str):
        word = _word(given)
        value = word if word in allowed else int(word) if word.isdecimal() else _SPELLED.get(word, word)
    for choice in allowed:
        if isinstance(choice, range):
            if type(value) is int and value in choice:
                return value
        elif not isinstance(choice, Text) and type(value) is type(choice) and value == choice:
            return choice
    raise _bad_switch(f"{switch} cannot be {_text(given)!r}. {_advice(value, allowed)}")


def _advice(value: object, allowed: Choices) -> str:
    names = [f"{c[0]} to {c[-1]}" if isinstance(c, range) else json.dumps(c).strip('"') for c in allowed]
    numbers = allowed[0]
    if isinstance(numbers, range) and isinstance(value, int):
        nearest = str(min(max(int(value), numbers[0]), numbers[-1]))
    elif words := names[isinstance(numbers, range) :]:
        nearest = _nearest(_text(value), words)
    else:
        return f"It takes a whole number from {names[0]}."
    return f"Did you mean {nearest}? It takes: {', '.join(names)}."


def _bad_switch(message: str) -> Refusal:
    return Refusal(Code.BAD_RULES, message, {"why": "bad_switch"})
