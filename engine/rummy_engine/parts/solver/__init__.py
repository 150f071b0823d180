"""The turn that lays the most cards, for an opening by points. docs/solver.md explains the method."""

from collections.abc import Iterator

from msgspec.structs import replace

from rummy_engine.core.cards import JOKER
from rummy_engine.core.moves import Move
from rummy_engine.core.round import Round
from rummy_engine.parts import allowed
from rummy_engine.parts.opening import points_needed
from rummy_engine.parts.solver.additions import additions, jokers_in_reach, table_options
from rummy_engine.parts.solver.line import line
from rummy_engine.parts.solver.new_melds import new_melds
from rummy_engine.parts.solver.options import Option, distinct
from rummy_engine.parts.solver.search import ALWAYS_EXACT, CARD, NO_PLAN, Effort, Goal, Plan, cheapest, cost_of

VISITS = 3000


def best_turn(round: Round, visits: int = VISITS) -> tuple[Move, ...]:
    """The melds, lay-offs and swaps that leave the seat on turn the fewest cards, then the fewest penalty points.

    No joker is owed afterwards, and a taken card that must be laid is laid if any line can do so. The line is empty
    if nothing can be laid, if a joker that is already owed cannot, and outside the play phase.
    For a hand of more than `ALWAYS_EXACT` cards it is the best line found in about so many `visits`.
    """
    if round.phase != "play":
        return ()
    plan = NO_PLAN
    goal = Goal(Effort(visits) if len(round.hand) > ALWAYS_EXACT else Effort(), len(round.debts))
    if owed := allowed.taken_cards_owed(round):
        owing = (
            replace(goal, jokers=max(goal.jokers, owed)) if round.taken == JOKER else replace(goal, card=round.taken)
        )
        plan = _plan(round, owing)
    if plan is NO_PLAN:
        plan = _plan(round, goal)
    return line(round, plan.options) if plan.options else ()


def best_lay_offs(round: Round) -> tuple[Move, ...]:
    """As `best_turn`, for a seat that may lay off and swap, but make no new meld."""
    goal = Goal(Effort(VISITS) if len(round.hand) > ALWAYS_EXACT else Effort(), len(round.debts))
    options = table_options(round, round.hand.count(JOKER) + jokers_in_reach(round), may_meld=False)
    return line(round, cheapest(round, options, goal, _idle(round, goal)).options) if options else ()


def _plan(round: Round, goal: Goal) -> Plan:
    return _free_plan(round, goal) if allowed.may_lay_off(round) else _opening_plan(round, goal)


def _idle(round: Round, goal: Goal) -> Plan:
    """Laying nothing, if that meets the goal."""
    return NO_PLAN if goal.jokers or goal.card else Plan(cost_of(round.hand, round.rules))


def _free_plan(round: Round, goal: Goal) -> Plan:
    """For a seat that may lay off, whose new melds can all go down last, together."""
    jokers = round.hand.count(JOKER) + jokers_in_reach(round)
    options = distinct(new_melds(round.hand, jokers, round.rules)) + table_options(round, jokers, may_meld=True)
    if not options:
        return NO_PLAN
    idle = _idle(round, goal)
    ideal = cheapest(round, options, goal, idle)
    points = sum(option.worth for option in ideal.options)
    if not points or points >= points_needed(round, round.turn, len(round.hand) - ideal.cost // CARD):
        return ideal
    goal = replace(goal, floor=ideal.cost)
    best = cheapest(round, options, replace(goal, worth=points_needed(round, round.turn)), idle)
    return (
        best if best.cost == ideal.cost else cheapest(round, table_options(round, jokers, may_meld=False), goal, best)
    )


def _opening_plan(round: Round, goal: Goal) -> Plan:
    """For a seat that must open from its own cards, before it may lay off or swap."""
    own = round.hand.count(JOKER)
    melds = new_melds(round.hand, own, round.rules)
    openings = list(_openings(round, melds, goal.effort)) if melds else []
    if not openings:
        return NO_PLAN
    best = _idle(round, goal)
    jokers = own + jokers_in_reach(round)
    later = table_options(round, jokers, may_meld=True)
    if jokers > own:
        later += distinct(replace(meld, worth=0) for meld in new_melds(round.hand, jokers, round.rules))
        goal = replace(goal, floor=cheapest(round, later, goal, best).cost)
        openings = [([replace(m, early_jokers=m.jokers) for m in first], worth) for first, worth in openings]
    for first, worth in openings:
        best = cheapest(round, distinct(first + later), replace(goal, worth=worth), best)
    for first, worth in openings:
        if jokers > own and best.cost > goal.floor:
            options = distinct([*first, *later, *_extended(round, first, jokers)])
            best = cheapest(round, options, replace(goal, worth=worth), best)
    return best


def _openings(round: Round, melds: list[Option], effort: Effort) -> Iterator[tuple[list[Option], int]]:
    """The ways in which the seat can open, each as the melds and the worth they must reach: in points, or in cards."""
    points = points_needed(round, round.turn)
    if _reaches(round, melds, max(points, 1), NO_PLAN, effort):
        yield melds, max(points, 1)
    cards = len(round.hand)
    if points and not points_needed(round, round.turn, cards):
        while not points_needed(round, round.turn, cards - 1):
            cards -= 1
        counted = [replace(meld, worth=len(meld.naturals) + meld.jokers) for meld in melds]
        if _reaches(round, counted, cards, Plan(CARD * (len(round.hand) - cards + 1)), effort):
            yield counted, cards


def _reaches(round: Round, melds: list[Option], worth: int, ceiling: Plan, effort: Effort) -> bool:
    """Whether any plan below the ceiling is worth so much. The high floor stops the search at the first."""
    return (
        cheapest(round, distinct(melds), Goal(effort, 0, worth=worth, floor=ceiling.cost - 1), ceiling) is not ceiling
    )


def _extended(round: Round, opening: list[Option], jokers: int) -> Iterator[Option]:
    """The opening's melds with what can be laid off on them once swaps have won more jokers."""
    held = set(round.hand)
    for option in opening:
        if option.meld:
            longer = additions(option, option.meld, 0, held, jokers - option.jokers, round.rules, may_meld=True)
            yield from (each for each in longer if each.jokers > option.jokers)
