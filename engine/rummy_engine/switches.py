"""Rules as people write them: a preset and what differs. Reads them, checks them and writes them back."""

import json
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from msgspec.structs import replace

from rummy_engine.refusal import Code, Refusal
from rummy_engine.rules import PRESETS, ROMME, SEATS, Rules

Value = bool | int | str | None

_YES_NO = (True, False)
SWITCHES: dict[str, tuple[Value | range, ...]] = {
    "decks": (range(1, 3),),
    "jokers": (range(7),),
    "hand_size": (range(6, 15), "by_players"),
    "opening": (range(52),),
    "lay_off_unopened": _YES_NO,
    "ace": ("low", "low_or_high", "around"),
    "ace_penalty": (range(1, 26),),
    "joker_penalty": (range(1, 51),),
    "jokers_in_meld": ("one", "apart", "any"),
    "set_swap": ("either_suit", "full_set"),
    "take_discard": ("free", "after_opening", "never", "must_lay"),
    "throw_back": _YES_NO,
    "discard_joker": _YES_NO,
    "final_discard": _YES_NO,
    "doubling": ("no_discard", "one_turn", "none"),
    "whole_hand_opens": _YES_NO,
    "stock_rebuilds": (range(10), None),
    "match_points": (range(50, 1001), None),
    "match_rounds": (range(1, 31), None),
}
FEWEST_CARDS_LEFT = 10

# TOML has no null, and people quote values.
_SPELLED: dict[str, Value] = {"true": True, "yes": True, "false": False, "no": False, "null": None, "none": None}


def read_rules(written: object, seats: int = SEATS[0]) -> Rules:
    """Rules from a preset's name, or from a map with `preset` and switches; `bad_rules` if they cannot be played."""
    if isinstance(written, str):
        written = {"preset": written}
    if not isinstance(written, Mapping):
        raise _bad_switch('Rules are a preset\'s name or a map such as {"preset": "romme", "jokers": 6}.')
    given = {_word(str(name)): value for name, value in written.items()}
    preset = PRESETS[_known("preset", _word(str(given.pop("preset", ROMME.preset))), PRESETS)]
    rules = replace(preset, **{_known("switch", name, SWITCHES): _value(name, given[name]) for name in given})
    check_playable(rules, seats)
    return rules


def write_rules(rules: Rules) -> dict[str, Value]:
    preset = PRESETS[rules.preset]
    changed = {name: getattr(rules, name) for name in SWITCHES if getattr(rules, name) != getattr(preset, name)}
    return {"preset": rules.preset} | changed


def check_playable(rules: Rules, seats: int) -> None:
    if seats not in SEATS:
        raise _bad_switch(f"Two to six can play, not {seats}.")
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
    if rules.final_discard and rules.doubling == "no_discard":
        message = "final_discard makes everyone discard their last card, so no_discard doubling could never happen."
        raise Refusal(Code.BAD_RULES, message, {"why": "doubling_impossible"})


def _word(text: str) -> str:
    return text[:40].strip().lower().replace("é", "e").replace("-", "_").replace(" ", "_")


def _known(kind: str, name: str, names: Iterable[str]) -> str:
    if name in names:
        return name
    raise _bad_switch(f"There is no {kind} {name!r}. Did you mean {_nearest(name, names)}?")


def _nearest(word: str, words: Iterable[str]) -> str:
    return get_close_matches(word, list(words), n=1, cutoff=0)[0]


def _value(switch: str, given: object) -> Value:
    allowed = SWITCHES[switch]
    value = int(given) if isinstance(given, float) and given.is_integer() else given
    if isinstance(given, str):
        word = _word(given)
        value = word if word in allowed else int(word) if word.isdecimal() else _SPELLED.get(word, word)
    for choice in allowed:
        if isinstance(choice, range):
            if type(value) is int and value in choice:
                return value
        elif type(value) is type(choice) and value == choice:
            return choice
    raise _bad_switch(f"{switch} cannot be {str(given)[:40]!r}. {_advice(value, allowed)}")


def _advice(value: object, allowed: tuple[Value | range, ...]) -> str:
    names = [f"{c[0]} to {c[-1]}" if isinstance(c, range) else json.dumps(c).strip('"') for c in allowed]
    numbers = allowed[0]
    if isinstance(numbers, range) and isinstance(value, int):
        nearest = str(min(max(int(value), numbers[0]), numbers[-1]))
    elif words := names[isinstance(numbers, range) :]:
        nearest = _nearest(str(value)[:40], words)
    else:
        return f"It takes a whole number from {names[0]}."
    return f"Did you mean {nearest}? It takes: {', '.join(names)}."


def _bad_switch(message: str) -> Refusal:
    return Refusal(Code.BAD_RULES, message, {"why": "bad_switch"})
