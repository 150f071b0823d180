"""A rearranging as single moves in a draft, for a person to follow."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct, field

from rummy_engine.core.cards import JOKER, Cards, shown
from rummy_engine.core.round import Round
from rummy_engine.games.raeuber.draft import Ids, Layout
from rummy_engine.games.raeuber.rearranging import Rearrange, table_of
from rummy_engine.games.raeuber.tracing import traced
from rummy_engine.parts.actions import LayDown


class Step(Struct, frozen=True):
    """Cards go from a place of the draft, or from the hand, to a place, which may be new. `melds` is what results."""

    cards: Ids
    source: int | None = field(name="from")
    to: int
    melds: tuple[Ids, ...]


class Walk(Struct, frozen=True):
    """`cards` names the ids, and `melds` is the draft before the first step."""

    cards: Cards
    melds: tuple[Ids, ...]
    steps: tuple[Step, ...]


def walked(round: Round, action: LayDown | Rearrange) -> Walk:
    """For an action that the seat on turn may make, with each meld written in its order."""
    goal = action.melds if isinstance(action, Rearrange) else table_of(round) + action.melds
    layout = Layout(round, round.turn)
    steps = []
    while split := _useful_split(layout, goal):
        id, place, layout.melds = split
        steps.append(Step((id,), None, place, tuple(layout.melds)))
    targets = _targets(layout, goal)
    for cards, place in _pushes(layout, targets):
        source = layout.place_of(cards[0])
        layout.melds = [tuple(id for id in meld if id not in cards) for meld in layout.melds]
        lying = layout.melds[place] if place < len(layout.melds) else ()
        layout.melds[place : place + 1] = [_lined_up(layout, lying, cards, targets[place])]
        # A meld that has its cards lies as it will in the end.
        for at, meld in enumerate(layout.melds):
            if set(meld) == set(targets.get(at, ())) and meld:
                layout.melds[at] = targets[at]
        steps.append(Step(cards, source, place, tuple(layout.melds)))
    return Walk(layout.cards, layout.start, tuple(steps))


def told(walk: Walk) -> Iterator[str]:
    """The steps in words, for the commands."""

    def named(ids: Ids) -> str:
        return shown(walk.cards[id] for id in ids)

    yield "Rearrange the table:"
    melds = walk.melds
    for step in walk.steps:
        source = "the hand" if step.source is None else named(melds[step.source])
        target = named(melds[step.to]) if step.to < len(melds) and melds[step.to] else "a new meld"
        splits = step.to < len(melds) < len(step.melds)
        yield f"  {named(step.cards)} from {source} to {target}" + (", which splits it" if splits else "")
        melds = step.melds
    yield "  That makes " + " and ".join(named(meld) for meld in melds if meld and meld not in walk.melds)


def _targets(layout: Layout, goal: Sequence[Cards]) -> dict[int, Ids]:
    """Which very cards are to lie in each place."""
    was, sources = traced([layout.names(meld) for meld in layout.melds], goal)
    left: dict[int | None, list[int]] = {place: list(meld) for place, meld in enumerate(layout.melds)}
    left[None] = [id for id in layout.hand if layout.place_of(id) is None]
    new_places = iter(range(len(layout.melds), len(layout.melds) + len(goal)))
    return {
        next(new_places) if place is None else place: tuple(
            left[source].pop(layout.names(left[source]).index(card)) for card, source in zip(cards, froms, strict=True)
        )
        for place, cards, froms in zip(was, goal, sources, strict=True)
    }


def _pushes(layout: Layout, targets: dict[int, Ids]) -> list[tuple[Ids, int]]:
    """One meld is built after the other. Cards that lie side by side and stay so go together, as do the hand's."""
    pushes = []
    for place, target in _in_order(layout, targets):
        for source, meld in enumerate(layout.melds):
            if source != place:
                pushes += [(tuple(ids), place) for goes, ids in groupby(meld, target.__contains__) if goes]
        if from_hand := tuple(id for id in target if layout.place_of(id) is None):
            pushes.append((from_hand, place))
    return pushes


def _in_order(layout: Layout, targets: dict[int, Ids]) -> Iterator[tuple[int, Ids]]:
    """A place is built once the cards that leave it have gone, as far as that can be, so that no jumble arises."""
    waiting = dict(sorted(targets.items()))
    leaving = {place: set(meld) - set(targets.get(place, ())) for place, meld in enumerate(layout.melds)}
    # A joker may wait, since one first puts its card in its place.
    gone = {id for id, card in enumerate(layout.cards) if card == JOKER}
    while waiting:
        place = min(waiting, key=lambda place: len(leaving.get(place, set()) - gone))
        gone.update(waiting[place])
        yield place, waiting.pop(place)


def _useful_split(layout: Layout, goal: Sequence[Cards]) -> tuple[int, int, list[Ids]] | None:
    """A card of the hand, a run that it splits, and the melds after that, if this shortens the walk."""
    melds, targets = layout.melds, _targets(layout, goal)
    moves = len(_pushes(layout, targets))
    for id in [id for target in targets.values() for id in target if layout.place_of(id) is None]:
        for place, meld in enumerate(melds):
            if layout.cards[id] in layout.names(meld) and len(parts := layout.received(meld, (id,))) == 2:
                split = layout.melds = [*melds[:place], parts[0], *melds[place + 1 :], parts[1]]
                shorter = 1 + len(_pushes(layout, _targets(layout, goal))) < moves
                layout.melds = melds
                if shorter:
                    return id, place, split
    return None


def _lined_up(layout: Layout, lying: Ids, added: Ids, target: Ids) -> Ids:
    if set(lying) <= set(target):
        return tuple(sorted(lying + added, key=target.index))
    return layout.joined(lying, added)
