"""All that a hand can do to one meld, by swaps and chains of lay-offs."""

from collections.abc import Set

from msgspec.structs import replace

from rummy_engine.core.cards import JOKER, Card, Cards
from rummy_engine.core.meld import End, Meld
from rummy_engine.core.round import Round
from rummy_engine.core.rules import Rules
from rummy_engine.parts.actions import LayOff, Swap
from rummy_engine.parts.melds import SHORTEST, as_written, cuts_cleanly, extended, fits, neighbours, swapped
from rummy_engine.parts.solver.options import UNIT, Option, distinct


def jokers_in_reach(round: Round) -> int:
    """No more jokers than this can be won by swaps."""
    held = set(round.hand) if round.rules.swaps else set()
    return sum(
        min(meld.cards.count(JOKER), len(held.intersection(meld.stands_for))) for meld in round.melds if meld.stands_for
    )


def table_options(round: Round, jokers: int, *, may_meld: bool) -> list[Option]:
    """The additions to each meld on the table, with up to so many jokers laid on each."""
    held = {*round.hand, JOKER} if jokers else set(round.hand)
    options: list[Option] = []
    for index, meld in enumerate(round.melds):
        takes = fits(meld, round.rules)
        if meld.kind == "set" and round.rules.suits_repeat:
            # They come first, since a joker is safe from swaps there.
            options[:0] = _on_open_set(index, [card for card in takes.lay_offs if card in held], jokers)
        elif not (held.isdisjoint(takes.lay_offs) and held.isdisjoint(takes.swaps)):
            start = Option(0, (), 0, target=index)
            options += distinct(additions(start, meld, index, held, jokers, round.rules, may_meld=may_meld))
    return options


def _on_open_set(index: int, cards: list[Card], jokers: int) -> list[Option]:
    """A set that takes any number of cards: they go one by one, and none stands in another's way."""
    naturals = [_after(Option(0, (), 0), LayOff(index, card), 0) for card in cards if card != JOKER]
    return naturals + [Option(0, (), n, steps=(LayOff(index, JOKER),) * n, target=index) for n in range(1, jokers + 1)]


def additions(
    start: Option, meld: Meld, index: int, held: Set[Card], jokers: int, rules: Rules, *, may_meld: bool
) -> list[Option]:
    """`start` with each series of steps on this meld, shortest first.

    Where the seat may meld, a chain that could go down as a meld of its own is left out. Swaps come before any joker
    is laid: to win back one's own joker gains nothing over laying the natural card in the first place.
    """
    seen = {meld.cards}
    found = [(start, meld, 0, 0, 0)]
    for option, now, low, high, laid in found:
        for card in () if laid or start.meld else now.stands_for:
            if card in held and (freed := swapped(now, card, rules)) and freed.cards not in seen:
                seen.add(freed.cards)
                found.append((_after(option, Swap(index, card), -1), freed, low, high, laid))
        for card, end in neighbours(now):
            wild = card == JOKER
            cards = (card, *now.cards) if end == "low" else (*now.cards, card)
            if (laid < jokers if wild else card in held) and cards not in seen:
                seen.add(cards)
                lower, higher = low + (end == "low"), high + (end == "high")
                longer = extended(now, card, end, rules)
                if longer and not (may_meld and _ends_in_meld(cards, end, lower if end == "low" else higher, rules)):
                    found.append((_after(option, LayOff(index, card, end), wild), longer, lower, higher, laid + wild))
    return [each[0] for each in found[1:]]


def _ends_in_meld(run: Cards, end: End | None, added: int, rules: Rules) -> bool:
    """Whether a meld can be cut from the cards that were added at this end."""
    for size in range(SHORTEST, added + 1):
        cut = size if end == "low" else len(run) - size
        if cuts_cleanly(run[cut - 1], run[cut], rules) and as_written(run[:cut] if end == "low" else run[cut:], rules):
            return True
    return False


def _after(option: Option, step: LayOff | Swap, jokers: int) -> Option:
    takes, naturals = option.takes, option.naturals
    if step.card != JOKER:
        takes, naturals = takes + UNIT[step.card], (*naturals, step.card)
    steps = (*option.steps, step)
    return replace(option, takes=takes, naturals=naturals, jokers=option.jokers + jokers, steps=steps)
