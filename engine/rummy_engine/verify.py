"""Checks a record: deals each round again, plays every action, and compares all that the file says."""

import json
import re
from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct, ValidationError, convert, to_builtins

from rummy_engine.core.refusal import Refusal
from rummy_engine.core.rules import Rules
from rummy_engine.core.shuffle import hash_of
from rummy_engine.events import published
from rummy_engine.games import SEATS, Action, game_of
from rummy_engine.match import Match, places
from rummy_engine.record import FORMAT, VERSIONS, Inputs, Player, Step, deal_of, dealt, step
from rummy_engine.switches import read_rules

_HEX = re.compile("[0-9a-f]{64}")
_OPTIONAL_IN_VERSION_1 = {"result.gains", "places"}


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

    version: int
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
    seat: int
    action: Action


def verify(document: object) -> Verified:
    """Checks a record's parsed JSON. Fields that this version does not know are passed over."""
    outline = _outline(document)
    with _at("Round 1, step 0 (the rules)"):
        rules = read_rules(outline.rules)
        _check_heading(rules, outline.version, document)
    match, steps, place = None, 0, "Round 1, step 0"
    for number, stated in enumerate(outline.rounds, 1):
        with _at(f"Round {number}, step 0 (the deal)"):
            round = convert(stated, _Round)
            match = _checked_deal(rules, match, round, stated)
        for count, said in enumerate(round.steps, 1):
            with _at(f"Round {number}, step {count}"):
                match, made = _checked_step(match, convert(said, _Step))
                _compare(made, said)
                if "end" in said["action"] and "end" not in to_builtins(made.action):
                    raise Discrepancy("action.end has no meaning here.")
        steps += len(round.steps)
        place = f"Round {number}, step {len(round.steps)} (the last)"
        with _at(place):
            if match.round.result is None:
                raise Discrepancy("the steps stop before the round is over.")
            result = published(match.round.result)
            facts = {"result": result, "scores": match.scores, "places": places(rules, match.scores)}
            _compare(facts, stated, optional=_OPTIONAL_IN_VERSION_1 if outline.version == 1 else ())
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
    if type(version) is not int or version not in VERSIONS:
        raise NotARecord(f"its version is {_shown(version)}, and this release reads up to version {VERSIONS[-1]}")
    try:
        return convert(document, _Outline)
    except ValidationError as error:
        raise NotARecord(str(error)) from None


def _check_heading(rules: Rules, version: int, document: object) -> None:
    game = game_of(rules)
    if version < game.record_version(rules):
        raise Discrepancy(f"a record of version {version} cannot have these rules.")
    if version > game.record_version(rules):
        raise NotARecord(f"its version is {version}, but these rules are recorded in {game.record_version(rules)}")
    if version > 1:
        _compare({"game": game.name, "wins": game.wins}, document)


def _checked_step(match: Match, said: _Step) -> tuple[Match, Step]:
    """Whose turn it is follows from the rules. Only for an aside does the record say who acted."""
    if not said.action.aside:
        return step(match, said.action)
    if said.seat not in range(len(match.scores)):
        raise Discrepancy(f"there is no seat {_shown(said.seat)}.")
    return step(match, said.action, said.seat)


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


def _compare(true: object, stated: object, path: str = "", optional: Container[str] = ()) -> None:
    for difference in _differences(to_builtins(true), stated, path, optional):
        raise Discrepancy(difference)


def _differences(true: object, stated: object, path: str, optional: Container[str]) -> Iterator[str]:
    if isinstance(true, dict) and isinstance(stated, dict):
        for key, value in true.items():
            inner = f"{path}.{key}" if path else key
            if key in stated:
                yield from _differences(value, stated[key], inner, optional)
            elif inner not in optional:
                yield f"{inner} is missing."
    elif isinstance(true, list | tuple) and isinstance(stated, list | tuple) and len(true) == len(stated):
        for index, pair in enumerate(zip(true, stated, strict=True)):
            yield from _differences(*pair, f"{path}[{index}]", optional)
    elif true != stated or isinstance(true, bool) != isinstance(stated, bool):
        yield f"{path} is {_shown(stated)}, but should be {_shown(true)}."


def _shown(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 70 else text[:69] + "…"
