"""Rommé as a `Game`."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from rummy_engine import turn
from rummy_engine.actions import Action, Claim, Discard, Draw, LayDown, LayOff
from rummy_engine.events import Rebuilt
from rummy_engine.game import Game
from rummy_engine.games.romme import claims, endings
from rummy_engine.games.romme.claims import ClaimsView
from rummy_engine.games.romme.round import RommeRound
from rummy_engine.games.romme.rules import CLASSIC, FAMILY, KLOPFEN, ROMME, SWITCHES, VERSION_1_SWITCHES, RommeRules
from rummy_engine.refusal import Code, Refusal
from rummy_engine.round import put
from rummy_engine.rules import Rules
from rummy_engine.turn import Played

_LATER_SWITCHES = SWITCHES.keys() - VERSION_1_SWITCHES.keys()


class Romme(Game[RommeRound]):
    name = RommeRules.game
    title = "Rommé"
    wins = "lowest"
    presets = (ROMME, CLASSIC, FAMILY, KLOPFEN)
    switches = SWITCHES
    feats = frozenset({"rummy"})
    public_type = ClaimsView
    round_type = RommeRound

    def check(self, rules: Rules) -> None:
        if rules.final_discard and rules.doubling == "no_discard":
            message = "final_discard makes everyone discard their last card, so no_discard doubling could never happen."
            raise Refusal(Code.BAD_RULES, message, {"why": "doubling_impossible"})

    def without_asides(self, rules: RommeRules) -> RommeRules:
        return replace(rules, claims=0)

    def record_version(self, rules: RommeRules) -> int:
        later = any(getattr(rules, name) != getattr(ROMME, name) for name in _LATER_SWITCHES)
        return 2 if later or rules.preset == KLOPFEN.preset else 1

    def deal(self, rules: Rules, seats: int, seed: bytes, dealer: int) -> RommeRound:
        round = super().deal(rules, seats, seed, dealer)
        if round.rules.first_turn == "upcard":
            return round
        return replace(round, hands=put(round.hands, round.turn, round.hand + round.discard), discard=(), phase="play")

    def play(self, round: RommeRound, action: Action) -> Played[RommeRound]:
        after, events = turn.move(round, action)
        if isinstance(action, Discard):
            after = endings.after_discard(replace(after, unclaimed=True) if round.rules.claims else after)
            if after.rebuilds > round.rebuilds:
                events += (Rebuilt(len(after.stock)),)
        elif isinstance(action, Draw) and round.claims:
            after, decided = claims.settled(after)
            events += decided
        elif isinstance(action, (LayDown, LayOff)):
            after = endings.after_laying(after)
        return after, events

    def asides(self, round: RommeRound, seat: int) -> tuple[Action, ...]:
        return (Claim(round.discard[0]),) if round.unclaimed and not claims.obstacle(round, seat) else ()

    def aside(self, round: RommeRound, seat: int, action: Claim) -> Played[RommeRound]:
        return claims.claim(round, seat, action.card)

    def off_turn(self, round: RommeRound) -> tuple[int, ...]:
        if not round.unclaimed:
            return ()
        return tuple(seat for seat in range(len(round.hands)) if not claims.obstacle(round, seat))

    def claims(self, round: RommeRound) -> tuple[int, ...]:
        return round.claims

    def public(self, round: RommeRound) -> ClaimsView | None:
        if not round.rules.claims:
            return None
        left = tuple(claims.claims_left(round, seat) for seat in range(len(round.hands)))
        return ClaimsView(left, claims.is_open(round))

    def as_dealt(self, round: RommeRound, seat: int) -> bool:
        if round.turns == 0 and seat == round.turn and round.rules.first_turn == "extra_card":
            return round.phase == "play" and not round.undo
        return seat not in round.won and Game.as_dealt(self, round, seat)

    def restored(self, round: RommeRound, public: ClaimsView | None, claims: tuple[int, ...]) -> RommeRound:
        if public is None:
            return round
        won = (seat for seat, left in enumerate(public.claims_left) for _ in range(round.rules.claims - left))
        return replace(round, unclaimed=public.open or round.taken is not None, claims=claims, won=tuple(won))

    def written_out(self, round: RommeRound) -> dict[str, object]:
        return {"open": round.unclaimed, "won": round.won} if round.rules.claims else {}

    def staged(self, round: RommeRound, own: Mapping[str, Any]) -> RommeRound:
        round = replace(round, unclaimed="open" in own and bool(round.discard), won=tuple(own.get("won", ())))
        if any(claims.claims_left(round, seat) < 0 for seat in round.won):
            raise ValueError(f"no seat can have won more than {round.rules.claims} claims")
        return round
