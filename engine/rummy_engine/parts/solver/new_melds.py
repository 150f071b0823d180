"""The melds that a hand can lay down. Long runs come in pieces, which `joined` puts together again."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, permutations

from rummy_engine.core.cards import ACE, JOKER, RANK, RANKS, SUITS, Card, Cards, card_of
from rummy_engine.core.meld import Meld
from rummy_engine.core.rules import Rules
from rummy_engine.parts.melds import LONGEST_RUN, SHORTEST, as_written, cuts_cleanly, jokers_suit_run, longest_run
from rummy_engine.parts.solver.options import Option, tally

_PLACES = {suit: tuple(card_of(ACE + i, suit) for i in range(2 * len(RANKS))) for suit in SUITS}


def new_melds(hand: Cards, jokers: int, rules: Rules) -> list[Option]:
    """Every meld of the hand's natural cards and up to so many jokers, each worth its points."""
    suits: dict[str, list[Card]] = {}
    ranks: dict[str, list[Card]] = {}
    for card in sorted(set(hand)):
        if card != JOKER:
            ranks.setdefault(card[0], []).append(card)
            suits.setdefault(card[1], []).append(card)
    options: list[Option] = []
    for groups, melds_of in ((suits, _runs), (ranks, _sets)):
        for cards in groups.values():
            if len(cards) + jokers >= SHORTEST:
                options += melds_of(tuple(cards), jokers, rules)
    return options


def joined(melds: Iterable[Meld], rules: Rules) -> list[Meld]:
    """The same cards with runs that follow on from each other made one, as a person would lay them."""
    whole = list(melds)
    for low, high in permutations(whole, 2):
        run = as_written(low.cards + high.cards, rules) if low.kind == high.kind == "run" else None
        if run and run.faces == low.faces + high.faces:
            whole[whole.index(low)] = run
            whole.remove(high)
            return joined(whole, rules)
    return whole


@lru_cache(maxsize=4096)
def _sets(held: Cards, jokers: int, rules: Rules) -> tuple[Option, ...]:
    written = (
        naturals + (JOKER,) * wild
        for size in range(len(held), 0, -1)
        for naturals in combinations(held, size)
        for wild in range(min(jokers, len(SUITS) - size) + 1)
    )
    return tuple(_option(meld, rules) for cards in written if (meld := as_written(cards, rules)))


@lru_cache(maxsize=4096)
def _runs(held: Cards, jokers: int, rules: Rules) -> tuple[Option, ...]:
    def grown(cards: Cards, places: Cards, spare: int) -> Iterator[Meld]:
        if len(cards) >= SHORTEST and (meld := as_written(cards, rules)):
            if _comes_apart(cards, places, rules):
                return
            yield meld
        if len(cards) < len(places):
            if places[len(cards)] in held:
                yield from grown((*cards, places[len(cards)]), places, spare)
            # If natural cards up to the greatest length cannot make up for this joker, nothing can.
            if spare and jokers_suit_run((*cards, JOKER, *held[:1] * (LONGEST_RUN - len(cards) - 1)), rules):
                yield from grown((*cards, JOKER), places, spare - 1)

    found: list[Option] = []
    for start in range(len(RANKS)):
        places = _PLACES[held[0][1]][start : start + longest_run(ACE + start, rules)]
        if sum(card in held for card in places[:SHORTEST]) + jokers >= SHORTEST:
            found += (_option(meld, rules) for meld in grown((), places, jokers))
    return tuple(found)


def _comes_apart(run: Cards, places: Cards, rules: Rules) -> bool:
    """Whether two shorter runs do all that this one does, and so all that a longer one would."""
    return any(
        RANK[places[cut]] != ACE  # an ace that comes first counts less
        and cuts_cleanly(run[cut - 1], run[cut], rules)
        and as_written(run[cut:], rules)
        and as_written(run[:cut], rules)
        for cut in range(SHORTEST, len(run) - SHORTEST + 1)
    )


def _option(meld: Meld, rules: Rules) -> Option:
    naturals = tuple(card for card in meld.cards if card != JOKER)
    return Option(tally(naturals), naturals, len(meld.cards) - len(naturals), meld, worth=rules.points(meld))
