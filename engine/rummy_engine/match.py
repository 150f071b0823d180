"""A match of any game: round after round, with gains that add up, until there is a champion."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.core.rules import Rules
from rummy_engine.core.shuffle import first_dealer
from rummy_engine.events import Dealt, Event, RoundOver, published
from rummy_engine.games import Action, AnyRound, AnyRules, game_of, play
from rummy_engine.parts.actions import Swap
from rummy_engine.switches import check_playable

LONGEST_TURN = 200
"""No real turn has this many actions: a hand of every card can be laid off in fewer."""
_MOST_SWAPPING = 80


class Line(Struct, frozen=True, array_like=True):
    """One round on the score sheet."""

    ending: str
    winner: int | None
    gains: tuple[int, ...]


class Match(Struct, frozen=True, array_like=True):
    round: AnyRound
    number: int
    scores: tuple[int, ...]
    sheet: tuple[Line, ...] = ()
    champion: int | None = None


Applied = tuple[Match, tuple[Event, ...]]


def start(rules: Rules, seats: int, seed: bytes) -> Applied:
    check_playable(rules, seats)
    scores = (0,) * seats
    round = game_of(rules).deal(rules.seated(seats), seed, first_dealer(seed, seats), 1, scores)
    return _dealt(Match(round, 1, scores))


def next_round(match: Match, seed: bytes) -> Applied:
    if match.round.result is None or match.champion is not None:
        raise Refusal(Code.WRONG_PHASE, "There is no round to deal now.")
    seats, rules = len(match.scores), match.round.rules
    round = game_of(rules).deal(rules, seed, (match.round.dealer + 1) % seats, match.number + 1, match.scores)
    return _dealt(replace(match, round=round, number=match.number + 1))


def apply(match: Match, seat: int, action: Action) -> Applied:
    """The match after `seat` has made this action, and what everyone saw; or a Refusal."""
    if action.aside:
        round, events = game_of(match.round.rules).aside(match.round, seat, action)
    elif seat != match.round.turn and match.round.result is None:
        raise Refusal(Code.NOT_YOUR_TURN, "It is not your turn.")
    else:
        round, events = play(match.round, action)
    result = round.result
    if result is None:
        return replace(match, round=round), events
    scores = tuple(score + gain for score, gain in zip(match.scores, result.gains, strict=True))
    champion = champion_of(round.rules, match.number, scores)
    sheet = (*match.sheet, Line(result.ending, result.winner, result.gains))
    over = RoundOver(match.number, published(result), scores, champion, places=places(round.rules, scores))
    return Match(round, match.number, scores, sheet, champion), (*events, over)


def awaited(match: Match) -> int | None:
    """The seat that everyone waits for, until the round is over."""
    return None if match.round.result else match.round.turn


def off_turn(match: Match) -> tuple[int, ...]:
    """The seats that may make an aside now. The chance opens as a turn begins, and ends with it at the latest."""
    return game_of(match.round.rules).off_turn(match.round)


def turn_ended(before: Match, after: Match) -> bool:
    return after.round.turn != before.round.turn or after.round.result is not None


def overlong(match: Match, action: Action) -> bool:
    """Whether this action only drags out a turn. A joker can be swapped and returned for ever, each kept for undo."""
    return isinstance(action, Swap) and len(match.round.undo) >= _MOST_SWAPPING


def without_asides(rules: AnyRules) -> AnyRules:
    plain: AnyRules = game_of(rules).without_asides(rules)
    return plain


@lru_cache(maxsize=4096)
def places(rules: Rules, scores: tuple[int, ...]) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal scores share one."""
    ranking = sorted(scores, reverse=game_of(rules).wins == "highest")
    return tuple(ranking.index(score) + 1 for score in scores)


def _dealt(match: Match) -> Applied:
    round = match.round
    return match, (Dealt(match.number, round.dealer, round.discard[0] if round.discard else None),)


def champion_of(rules: Rules, rounds: int, scores: tuple[int, ...]) -> int | None:
    by_points = rules.match_points is not None and max(scores) >= rules.match_points
    by_rounds = rules.match_rounds is not None and rounds >= rules.match_rounds
    ranked = places(rules, scores)
    return ranked.index(1) if (by_points or by_rounds) and ranked.count(1) == 1 else None
