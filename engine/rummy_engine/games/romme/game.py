"""Rommé as a `Game`."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rummy_engine.core.moves import Move
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.core.round import put
from rummy_engine.games.romme import endings
from rummy_engine.games.romme.round import RommeResult, RommeRound
from rummy_engine.games.romme.rules import CLASSIC, FAMILY, KLOPFEN, ROMME, SWITCHES, VERSION_1_SWITCHES, RommeRules
from rummy_engine.parts import turn
from rummy_engine.parts.actions import Discard
from rummy_engine.parts.claims import Claims

_LATER_SWITCHES = SWITCHES.keys() - VERSION_1_SWITCHES.keys()


class Romme(Claims[RommeRound]):
    name = RommeRules.game
    title = "Rommé"
    presets = (ROMME, CLASSIC, FAMILY, KLOPFEN)
    switches = SWITCHES
    endings = (*Claims.endings, "rummy")
    feats = ("rummy",)
    result_type = RommeResult
    round_type = RommeRound

    def check(self, rules: RommeRules) -> None:
        if rules.final_discard and rules.doubling == "no_discard":
            message = "final_discard makes everyone discard their last card, so no_discard doubling could never happen."
            raise Refusal(Code.BAD_RULES, message, {"why": "doubling_impossible"})

    def record_version(self, rules: RommeRules) -> int:
        later = any(getattr(rules, name) != getattr(ROMME, name) for name in _LATER_SWITCHES)
        return 2 if later or rules.preset == KLOPFEN.preset else 1

    def deal(self, rules: RommeRules, seed: bytes, dealer: int, number: int, scores: tuple[int, ...]) -> RommeRound:
        round = super().deal(rules, seed, dealer, number, scores)
        if round.rules.first_turn == "upcard":
            return round
        return replace(round, hands=put(round.hands, round.turn, round.hand + round.discard), discard=(), phase="play")

    def going_out(self, round: RommeRound, action: Move) -> str:
        return "rummy" if endings.doubles(round, discarding=isinstance(action, Discard)) else "out"

    def is_blocked(self, round: RommeRound) -> bool:
        return endings.nothing_can_be_laid(round)

    def ended(self, round: RommeRound, ending: str, winner: int | None = None) -> RommeRound:
        return turn.ended(round, endings.scored(round, ending, winner))

    def as_dealt(self, round: RommeRound, seat: int) -> bool:
        if round.turns == 0 and seat == round.turn and round.rules.first_turn == "extra_card":
            return round.phase == "play" and not round.undo
        return super().as_dealt(round, seat)

    def summed_up(self, after: RommeRound, seat: int, actions: Sequence[Move]) -> Iterator[str]:
        if after.result and after.result.ending == "rummy":
            yield "That empties the hand: a rummy, which doubles."
        else:
            yield from super().summed_up(after, seat, actions)
