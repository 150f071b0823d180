"""A match: round after round, with penalties that add up, until there is a champion."""

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.actions import Action
from rummy_engine.events import Dealt, Event, RoundOver
from rummy_engine.refusal import Code, Refusal
from rummy_engine.round import Ending, Round, deal
from rummy_engine.rules import Rules
from rummy_engine.shuffle import first_dealer
from rummy_engine.switches import check_playable
from rummy_engine.turn import play


class Line(Struct, frozen=True, array_like=True):
    """One round on the score sheet."""

    ending: Ending
    winner: int | None
    penalties: tuple[int, ...]


class Match(Struct, frozen=True, array_like=True):
    round: Round
    number: int
    scores: tuple[int, ...]
    sheet: tuple[Line, ...] = ()
    champion: int | None = None


Applied = tuple[Match, tuple[Event, ...]]


def start(rules: Rules, seats: int, seed: bytes) -> Applied:
    check_playable(rules, seats)
    return _dealt(Match(deal(rules, seats, seed, first_dealer(seed, seats)), 1, (0,) * seats))


def next_round(match: Match, seed: bytes) -> Applied:
    if match.round.result is None or match.champion is not None:
        raise Refusal(Code.WRONG_PHASE, "There is no round to deal now.")
    seats = len(match.scores)
    round = deal(match.round.rules, seats, seed, (match.round.dealer + 1) % seats)
    return _dealt(replace(match, round=round, number=match.number + 1))


def apply(match: Match, seat: int, action: Action) -> Applied:
    """The match after `seat` has made this action, and what everyone saw; or a Refusal."""
    if seat != match.round.turn and match.round.result is None:
        raise Refusal(Code.NOT_YOUR_TURN, "It is not your turn.")
    round, events = play(match.round, action)
    result = round.result
    if result is None:
        return replace(match, round=round), events
    scores = tuple(score + penalty for score, penalty in zip(match.scores, result.penalties, strict=True))
    champion = _champion(round.rules, match.number, scores)
    sheet = (*match.sheet, Line(result.ending, result.winner, result.penalties))
    over = RoundOver(match.number, result, scores, champion)
    return Match(round, match.number, scores, sheet, champion), (*events, over)


def _dealt(match: Match) -> Applied:
    return match, (Dealt(match.number, match.round.dealer, match.round.discard[0]),)


def _champion(rules: Rules, rounds: int, scores: tuple[int, ...]) -> int | None:
    by_points = rules.match_points is not None and max(scores) >= rules.match_points
    by_rounds = rules.match_rounds is not None and rounds >= rules.match_rounds
    lowest = min(scores)
    return scores.index(lowest) if (by_points or by_rounds) and scores.count(lowest) == 1 else None
