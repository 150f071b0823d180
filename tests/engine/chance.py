"""Random rules, random play, and random positions in which the cards have much to do with each other."""

from collections import Counter

from msgspec.structs import replace

from rummy_engine.core.cards import JOKER, SUITS, card_of
from rummy_engine.core.refusal import Refusal
from rummy_engine.core.rules import Text
from rummy_engine.default_move import default_move
from rummy_engine.games import PRESETS, game_of
from rummy_engine.games.romme.round import RommeRound
from rummy_engine.match import apply, off_turn
from rummy_engine.parts.melds import as_written
from rummy_engine.record import Inputs, Player, Script, dealt
from rummy_engine.switches import read_rules
from rummy_engine.view import view


def random_rules(rng, seats=2, **fixed):
    """Any switches of the game that a fixed `preset` belongs to; by default Rommé's."""
    switches = game_of(PRESETS[fixed.get("preset", "romme")]).switches
    while True:
        choices = {name: rng.choice(values) for name, values in switches.items()}
        chosen = {name: _any_of(rng, choice) for name, choice in choices.items()}
        try:
            return read_rules(chosen | fixed, seats)
        except Refusal:
            continue


def _any_of(rng, choice):
    values = choice.examples if isinstance(choice, Text) else choice
    return rng.choice(values) if isinstance(choice, Text | range) else choice


def crowded_round(rng, rules, cards, melds):
    """Seat 0 in its play phase, with hand and table taken from a few neighbouring ranks and suits."""
    suits = rng.sample(SUITS, rng.randint(1, 4))
    first = rng.randint(1, 13)
    ranks = range(first, first + rng.randint(*{1: (6, 13), 2: (4, 10)}.get(len(suits), (2, 7))))
    pack = Counter(rules.pack)
    table = []
    for _ in range(8 * melds):
        rank, suit = rng.choice(ranks), rng.choice(suits)
        run = [card_of(rank + i, suit) for i in range(rng.choice((3, 3, 4, 5)))]
        faces = rng.choice((run, run, [card_of(rank, each) for each in rng.sample(SUITS, rng.choice((3, 3, 4)))]))
        meld = as_written(tuple(JOKER if rng.random() < 0.3 else card for card in faces), rules)
        if meld and len(table) < melds and Counter(meld.cards) <= pack:
            pack -= Counter(meld.cards)
            table.append(meld)
    near = {card_of(rank, suit) for rank in ranks for suit in suits} | {c for m in table for c in m.stands_for}
    pool = [card for card in pack.elements() if card in near or (card == JOKER and rng.random() < 0.6)]
    pool += rng.sample(sorted((pack - Counter(pool)).elements()), 2)
    hand = tuple(rng.sample(pool, min(cards, len(pool))))
    other, *stock = (pack - Counter(hand)).elements()
    opened = (rng.random() < 0.4, True)
    round = RommeRound(rules, bytes(32), 1, (hand, (other,)), tuple(stock), (), tuple(table), opened, opened, 0, "play")
    return replace(round, taken=hand[-1], twins=round.on_table(hand[-1])) if rng.random() < 0.7 else round


def random_action(rng, round):
    """Any legal action, leaning towards those that lay cards so that rounds get somewhere."""
    game = game_of(round.rules)
    if rng.random() < 0.5 and (line := game.best_turn(round)):
        return line[0]
    by_kind = {}
    for action in game.legal(round):
        by_kind.setdefault(type(action), []).append(action)
    return rng.choice(rng.choice(list(by_kind.values())))


def random_move(rng, match):
    """A seat and its action: now and then an aside, where there are any."""
    if (others := off_turn(match)) and rng.random() < 0.2:
        seat = rng.choice(others)
        return seat, rng.choice(game_of(match.round.rules).asides(match.round, seat))
    # With a card owed, swapping and returning a joker could outweigh the way back for ever.
    if len(match.round.undo) > 8 and rng.random() < 0.7:
        return match.round.turn, default_move(view(match, match.round.turn))
    return match.round.turn, random_action(rng, match.round)


def random_scripts(rng, rules, seats, rounds):
    """The scripts of up to so many rounds of random play, with a person in seat 0 and bots in the others."""
    players = (Player("Oma", None), *(Player(f"Bot {seat}", "easy") for seat in range(1, seats)))
    match, scripts = None, []
    while len(scripts) < rounds and (match is None or match.champion is None):
        inputs = Inputs(rng.randbytes(32), (rng.randbytes(32).hex(), *[None] * (seats - 1)), players)
        match, moves = dealt(rules, match, inputs)[0], []
        while match.round.result is None:
            moves.append(random_move(rng, match))
            match, _ = apply(match, *moves[-1])
        scripts.append(Script(inputs, [action for _, action in moves], [seat for seat, _ in moves]))
    return scripts
