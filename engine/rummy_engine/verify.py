"""Checks a record: deals each round again, plays every action, and compares all that the file says."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct, ValidationError, convert, to_builtins

from rummy_engine.actions import Action
from rummy_engine.match import Match
from rummy_engine.record import FORMAT, VERSION, Inputs, Player, deal_of, dealt, step
from rummy_engine.refusal import Refusal
from rummy_engine.rules import SEATS, Rules
from rummy_engine.shuffle import hash_of
from rummy_engine.switches import read_rules

_HEX = re.compile("[0-9a-f]{64}")


class NotARecord(Exception):
    """The file is something else, or of a version that this release does not know."""


class Discrepancy(Exception):
    """The record says something that is not so. The message names the round and the step, counted from 1."""


class Verified(Struct, frozen=True):
    rounds: int
    steps: int
    champion: str | None


class _Outline(Struct):
    """Loose on purpose: a wrong value inside a record is a discrepancy, and does not make it another kind of file."""

    rules: Any
    names: list[str]
    rounds: list[Any]
    champion: Any


class _Round(Struct):
    seats: tuple[Player, ...]
    secret: str
    contributions: tuple[str | None, ...]
    steps: list[Any]


class _Step(Struct):
    action: Action


def verify(document: object) -> Verified:
    """Checks a record's parsed JSON. Fields that this version does not know are passed over."""
    outline = _outline(document)
    with _at("Round 1, step 0 (the rules)"):
        rules = read_rules(outline.rules)
    match, steps, place = None, 0, "Round 1, step 0"
    for number, stated in enumerate(outline.rounds, 1):
        with _at(f"Round {number}, step 0 (the deal)"):
            round = convert(stated, _Round)
            match = _checked_deal(rules, match, round, stated)
        for count, said in enumerate(round.steps, 1):
            with _at(f"Round {number}, step {count}"):
                match, made = step(match, convert(said, _Step).action)
                _compare(made, said)
                if "end" in said["action"] and "end" not in to_builtins(made.action):
                    raise Discrepancy("action.end has no meaning here.")
        steps += len(round.steps)
        place = f"Round {number}, step {len(round.steps)} (the last)"
        with _at(place):
            if match.round.result is None:
                raise Discrepancy("the steps stop before the round is over.")
            _compare({"result": match.round.result, "scores": match.scores}, stated)
    champion = match.champion if match else None
    with _at(place):
        _compare(champion, outline.champion, "champion")
        if match and len(outline.names) != len(match.scores):
            raise Discrepancy(f"there are {len(outline.names)} names for {len(match.scores)} seats.")
    return Verified(len(outline.rounds), steps, None if champion is None else outline.names[champion])


def _outline(document: object) -> _Outline:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise NotARecord(f'it does not say "format": "{FORMAT}"')
    version = document.get("version")
    if type(version) is not int or version != VERSION:
        raise NotARecord(f"its version is {_shown(version)}, and this release reads version {VERSION}")
    try:
        return convert(document, _Outline)
    except ValidationError as error:
        raise NotARecord(str(error)) from None


def _checked_deal(rules: Rules, previous: Match | None, round: _Round, stated: object) -> Match:
    seats = len(round.seats)
    if seats not in SEATS or seats != len(round.contributions) or (previous and seats != len(previous.scores)):
        raise Discrepancy(f"{seats} seats with {len(round.contributions)} contributions do not fit this match.")
    _require_hex("secret", round.secret)
    for seat, given in enumerate(round.contributions):
        if given is not None:
            _require_hex(f"contributions[{seat}]", given)
            if round.seats[seat].bot is not None:
                raise Discrepancy(f"seat {seat} is a bot's, and a bot never contributes to the shuffle.")
    if previous and previous.champion is not None:
        raise Discrepancy("the match was over before this round.")
    secret = bytes.fromhex(round.secret)
    match, _ = dealt(rules, previous, Inputs(secret, round.contributions, round.seats))
    facts = {"round": match.number, "hash": hash_of(secret), "deal": deal_of(match), "dealer": match.round.dealer}
    _compare(facts, stated)
    return match


def _require_hex(field: str, text: str) -> None:
    if not _HEX.fullmatch(text):
        raise Discrepancy(f"{field} is {_shown(text)}, which is not 64 lower-case hex digits.")


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Discrepancy(f"{place}: the engine answers {refusal.code}. {refusal.message}") from None
    except (Discrepancy, ValidationError) as error:
        raise Discrepancy(f"{place}: {error}") from None


def _compare(true: object, stated: object, path: str = "") -> None:
    for difference in _differences(to_builtins(true), stated, path):
        raise Discrepancy(difference)


def _differences(true: object, stated: object, path: str) -> Iterator[str]:
    if isinstance(true, dict) and isinstance(stated, dict):
        for key, value in true.items():
            inner = f"{path}.{key}" if path else key
            yield from _differences(value, stated[key], inner) if key in stated else [f"{inner} is missing."]
    elif isinstance(true, list | tuple) and isinstance(stated, list | tuple) and len(true) == len(stated):
        for index, pair in enumerate(zip(true, stated, strict=True)):
            yield from _differences(*pair, f"{path}[{index}]")
    elif true != stated or isinstance(true, bool) != isinstance(stated, bool):
        yield f"{path} is {_shown(stated)}, but should be {_shown(true)}."


def _shown(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 70 else text[:69] + "…"
