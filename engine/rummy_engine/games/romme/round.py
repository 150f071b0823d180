"""A round of Rommé, and its result."""

from rummy_engine.core.result import Result
from rummy_engine.games.romme.rules import RommeRules
from rummy_engine.parts.claims import ClaimsRound


class RommeResult(Result, frozen=True):
    flat: tuple[int, ...] = ()  # the seats that pay a flat sum in place of their hand


class RommeRound(ClaimsRound, frozen=True, tag="romme"):
    rules: RommeRules
    result: RommeResult | None = None
