"""What a draft comes to: which of its melds are valid, and the actions that make it real, or what is still wrong."""

from collections.abc import Callable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.core.cards import Cards, shown
from rummy_engine.core.meld import Meld
from rummy_engine.core.moves import Move
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.games.raeuber.draft import Draft, Ids, Layout
from rummy_engine.games.raeuber.placing import Fault, fault_of
from rummy_engine.games.raeuber.rearranging import Rearrange, table_of
from rummy_engine.games.raeuber.round import RaeuberRound
from rummy_engine.games.raeuber.tracing import closed_up
from rummy_engine.parts.actions import LayDown
from rummy_engine.parts.melds import LONGEST_RUN, as_written
from rummy_engine.parts.opening import points_needed
from rummy_engine.parts.turn import Played


class DraftMeld(Struct, frozen=True):
    """A valid meld has a `kind`, an invalid one a `fault`, and an empty place neither."""

    cards: Ids
    kind: Literal["set", "run"] | None
    stands_for: Cards
    fault: Fault | None
    changed: bool


class Problem(Struct, frozen=True):
    code: str
    message: str
    details: Mapping[str, str | int]


class DraftPreview(Struct, frozen=True):
    """docs/protocol.md explains each field."""

    melds: tuple[DraftMeld, ...]
    hand: Ids
    fits: tuple[int, ...]
    points: int
    needed: int
    actions: tuple[Move, ...]
    problem: Problem | None


Play = Callable[[RaeuberRound, Move], Played[RaeuberRound]]


def previewed(round: RaeuberRound, seat: int, draft: Draft, play: Play) -> DraftPreview:
    layout = Layout(round, seat, draft.melds)
    for move in draft.moves:
        layout.push(move)
    melds = tuple(_described(layout, ids) for ids in layout.melds)
    own = _own_melds(layout)
    actions, problem = _actions(round, seat, layout, own), None
    try:
        _try_out(round, seat, layout, melds, actions, play)
    except Refusal as refusal:
        actions, problem = (), Problem(refusal.code, refusal.message, refusal.details)
    hand = tuple(id for id in layout.hand if layout.place_of(id) is None)
    points = sum(map(round.rules.points, own))
    fits = _fitting(layout, draft.selected)
    return DraftPreview(melds, hand, fits, points, points_needed(round, seat), actions, problem)


def _described(layout: Layout, ids: Ids) -> DraftMeld:
    changed = ids not in layout.start
    if meld := as_written(layout.names(ids), layout.rules):
        return DraftMeld(ids, meld.kind, meld.stands_for, None, changed)
    return DraftMeld(ids, None, (), fault_of(layout.names(ids), layout.rules) if ids else None, changed)


def _own_melds(layout: Layout) -> list[Meld]:
    """The melds that the hand's cards make where they lie, without the table's. These can be an opening."""
    parts = (layout.names(id for id in ids if id in layout.hand) for ids in layout.melds)
    return [meld for cards in parts if (meld := as_written(cards, layout.rules))]


def _actions(round: RaeuberRound, seat: int, layout: Layout, own: list[Meld]) -> tuple[Move, ...]:
    table = tuple(map(layout.names, closed_up(layout.melds, len(layout.start))))
    lay_down = LayDown(tuple(meld.cards for meld in own))
    if own and sorted(table) == sorted(table_of(round) + lay_down.melds):
        return (lay_down,)
    return (lay_down, Rearrange(table)) if own and not round.opened[seat] else (Rearrange(table),)


def _try_out(
    round: RaeuberRound, seat: int, layout: Layout, melds: tuple[DraftMeld, ...], actions: tuple[Move, ...], play: Play
) -> None:
    """Refuses with what is to be mended first. A draft may be prepared before one's turn, so that comes last."""
    for place, meld in enumerate(melds):
        if meld.fault:
            message = f"{shown(layout.names(meld.cards))}: that is neither a set nor a run."
            raise Refusal(Code.INVALID_MELD, message, {"meld": place, "why": meld.fault})
    trial = replace(round, turn=seat, phase="play")
    for action in actions:
        trial, _ = play(trial, action)
    if round.result:
        raise Refusal(Code.WRONG_PHASE, "The round is over.")
    if seat != round.turn:
        raise Refusal(Code.NOT_YOUR_TURN, "It is not your turn.")
    if round.phase != "play":
        raise Refusal(Code.WRONG_PHASE, "Draw a card first.")


def _fitting(layout: Layout, selected: Ids) -> tuple[int, ...]:
    """The other melds that would be valid with these cards."""
    layout.check(selected)
    if not 0 < len(selected) < LONGEST_RUN:
        return ()
    others = ((place, ids) for place, ids in enumerate(layout.melds) if ids and set(ids).isdisjoint(selected))
    return tuple(place for place, ids in others if all(map(layout.is_meld, layout.received(ids, selected))))
