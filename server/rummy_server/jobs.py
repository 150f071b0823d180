"""The work that is sent to worker processes."""

import time
from collections.abc import Container, Sequence

import segno

from rummy_bots import coach
from rummy_bots.levels import LEVELS
from rummy_engine.actions import Action
from rummy_engine.events import Event
from rummy_engine.record import Script, replayed
from rummy_engine.rules import Rules
from rummy_engine.view import View
from rummy_server.requests import Language, Level


def choose(level: Level, view: View, events: Sequence[Event], seed: int) -> tuple[Sequence[Action], float]:
    """A bot's plan, and the seconds that it took."""
    began = time.perf_counter()
    return LEVELS[level].choose(view, events, seed), time.perf_counter() - began


def review(rules: Rules, scripts: Sequence[Script], seat: int, lang: Language, skip: Container[int]) -> object:
    """The coach's marks for the last of these rounds."""
    *_, (dealt, _, _) = replayed(rules, scripts)
    return coach.review(dealt, scripts[-1].actions, seat, lang, skip)


def qr_rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text).matrix]
