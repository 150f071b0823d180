"""Räuber-Rommé as a `Game`."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from rummy_engine.core.moves import Move
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.core.result import Result
from rummy_engine.games.raeuber import lay_or_draw, solver
from rummy_engine.games.raeuber.draft import Draft
from rummy_engine.games.raeuber.preview import DraftPreview, previewed
from rummy_engine.games.raeuber.rearranging import (
    NOTHING_LAID,
    TABLE_CARD_MISSING,
    Rearrange,
    Rearranged,
    rearrange,
    table_of,
)
from rummy_engine.games.raeuber.round import RaeuberPosition, RaeuberRound, RaeuberView
from rummy_engine.games.raeuber.rules import RAEUBER, SWITCHES, TILES, RaeuberRules
from rummy_engine.games.raeuber.tracing import continued
from rummy_engine.games.raeuber.walk import told, walked
from rummy_engine.parts import turn
from rummy_engine.parts.actions import Discard, Draw, LayDown, LayOff, Pass, Undo
from rummy_engine.parts.events import Discarded, Drew, LaidOff, Melded, Passed, Rebuilt, Took, Undid
from rummy_engine.parts.shedding import Shedding, collected
from rummy_engine.parts.turn import Played


class Raeuber(Shedding[RaeuberRound]):
    name = RaeuberRules.game
    title = "Räuber-Rommé"
    presets = (RAEUBER, TILES)
    switches = SWITCHES
    actions = (Draw, LayDown, LayOff, Rearrange, Discard, Pass, Undo)
    events = (Drew, Took, Melded, LaidOff, Rearranged, Discarded, Passed, Undid, Rebuilt)
    refusals = (NOTHING_LAID, TABLE_CARD_MISSING)
    round_type = RaeuberRound
    position_type = RaeuberPosition
    public_type = RaeuberView
    draft_type = Draft

    def check(self, rules: RaeuberRules) -> None:
        if rules.pieces == "tiles" and rules.ace != "low":
            message = "Tiles run from 1 to 13, so with pieces = tiles the ace can only be low."
            raise Refusal(Code.BAD_RULES, message, {"why": "tiles_ace"})

    def deal(self, rules: RaeuberRules, seed: bytes, dealer: int, number: int, scores: tuple[int, ...]) -> RaeuberRound:
        round = super().deal(rules, seed, dealer, number, scores)
        if rules.turn == "discard":
            return round
        return replace(round, stock=round.discard + round.stock, discard=(), phase="play")

    def play(self, round: RaeuberRound, action: Move) -> Played[RaeuberRound]:
        if isinstance(action, Pass if round.rules.turn == "discard" else Discard):
            raise action.foreign_to(f"{self.title} with turn = {round.rules.turn}")
        if isinstance(action, Rearrange):
            after, events = rearrange(round, action)
            after = after if after.hand else self.ended(after, "out", after.turn)
        elif round.rules.turn == "lay_or_draw" and isinstance(action, Draw | Pass):
            after, events = lay_or_draw.end_turn(round, action)
            after = self.ended(round, "stock") if after.passes == len(round.hands) else after
        else:
            after, events = super().play(round, action)
        return _with_changes_noted(round, action, after), events

    def ended(self, round: RaeuberRound, ending: str, winner: int | None = None) -> RaeuberRound:
        points = tuple(map(round.rules.penalties, round.hands))
        gains = collected(points, winner) if round.rules.winner_collects else points
        return turn.ended(round, Result(ending, winner, round.hands, points, gains))

    def legal(self, round: RaeuberRound) -> tuple[Move, ...]:
        shared = super().legal(round)
        if round.rules.turn == "discard" or round.result:
            return shared
        return (*(action for action in shared if not isinstance(action, Discard)), lay_or_draw.way_to_end(round))

    def as_understood(self, action: Move, old: RaeuberRound, new: RaeuberRound) -> Move:
        return Rearrange(table_of(new)) if isinstance(action, Rearrange) else super().as_understood(action, old, new)

    def public(self, round: RaeuberRound) -> RaeuberView:
        return RaeuberView(round.changed_in, round.passes)

    def as_dealt(self, round: RaeuberRound, seat: int) -> bool:
        if round.rules.turn == "lay_or_draw" and seat == round.turn:
            return round.turns < len(round.hands) and not round.has_laid
        return super().as_dealt(round, seat)

    def restored(self, round: RaeuberRound, public: RaeuberView, waiting: tuple[int, ...]) -> RaeuberRound:
        return replace(round, changed_in=public.changed_in, passes=public.passes)

    def written_out(self, round: RaeuberRound) -> dict[str, object]:
        return {"passes": round.passes} if round.rules.turn == "lay_or_draw" else {}

    def staged(self, round: RaeuberRound, position: Any) -> RaeuberRound:
        if round.rules.turn == "lay_or_draw" and (round.discard or round.phase != "play"):
            raise ValueError("with turn = lay_or_draw there is no discard pile, and the phase is play")
        if position.passes and (round.stock or position.passes not in range(len(round.hands))):
            raise ValueError("passes needs an empty stock, and must be fewer than the seats")
        return replace(round, changed_in=(None,) * len(round.melds), passes=position.passes)

    def best_turn(self, round: RaeuberRound) -> tuple[Move, ...]:
        return solver.best_turn(round)

    def told(self, round: RaeuberRound, action: Move) -> Iterator[str]:
        return told(walked(round, action)) if isinstance(action, Rearrange) else super().told(round, action)

    def drafted(self, round: RaeuberRound, seat: int, draft: Draft) -> DraftPreview:
        return previewed(round, seat, draft, self.play)


def _with_changes_noted(before: RaeuberRound, action: Move, after: RaeuberRound) -> RaeuberRound:
    """Keeps `changed_in` in step with the melds, which belong to nobody."""
    if isinstance(action, Undo) and before.undo:
        return replace(after, changed_in=before.earlier[-1], earlier=before.earlier[:-1])
    if not isinstance(action, LayDown | LayOff | Rearrange):
        return replace(after, earlier=())
    old, new = table_of(before), table_of(after)
    changed_in = tuple(
        before.changed_in[was] if was is not None and old[was] == cards else before.turns
        for was, cards in zip(continued(old, new), new, strict=True)
    )
    melds = tuple(replace(meld, owner=None) for meld in after.melds)
    return replace(after, melds=melds, changed_in=changed_in, earlier=(*before.earlier, before.changed_in))
