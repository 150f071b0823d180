"""Every sentence of every hint and mark is true of its position, in rounds played under random rules."""

import re
from itertools import islice
from random import Random

import pytest

from rummy_bots.bot import aside_of
from rummy_bots.coach import hint, review
from rummy_bots.coach.coaches import COACHES
from rummy_bots.coach.words import CARD_NAMES
from rummy_bots.languages import LANGUAGES
from rummy_bots.levels import LEVELS
from rummy_engine.match import apply, off_turn, turn_ended
from rummy_engine.view import view
from tests.bots.truth import contract, gin, raeuber, romme, rum500
from tests.bots.truth.claims import Case, figures

GAMES = {"romme": romme, "gin": gin, "rum500": rum500, "contract": contract, "raeuber": raeuber}
LONGEST_ROUND = 100


def hinted(match, events, seat=None):
    seat = match.round.turn if seat is None else seat
    given = hint(view(match, seat), events, "en")
    return Case(match, seat, events, given.actions, given.reason, hinted)


def played(match, events, luck):
    """Each moment of a round with its action. Every seat is a bot of some level that now and then does anything."""
    bots = [luck.choice(list(LEVELS.values())) for _ in match.scores]
    plan = []
    while not match.round.result:
        if (others := off_turn(match)) and luck.random() < 0.5:
            seat = luck.choice(others)
            seen = view(match, seat)
            if aside := seen.legal[0] if luck.random() < 0.2 else aside_of(bots[seat], seen, events, 0):
                yield match, events, seat, aside
                match, happened = apply(match, seat, aside)
                events = (*events, *happened)
        seat = match.round.turn
        seen = view(match, seat)
        if luck.random() < 0.15 and seen.legal:
            kind = luck.choice(list(dict.fromkeys(map(type, seen.legal))))
            plan = [luck.choice([action for action in seen.legal if type(action) is kind])]
        action, *plan = plan or bots[seat].choose(seen, events, luck.getrandbits(32))
        yield match, events, seat, action
        match, happened = apply(match, seat, action)
        events = (*events, *happened)


def scripted(match, actions):
    """Each moment of a staged position. Seat 0 makes any aside, and None only asks for a hint."""
    events = ()
    for action in actions:
        seat = 0 if action and action.aside else match.round.turn
        yield match, events, seat, action
        if action:
            match, happened = apply(match, seat, action)
            events += happened


def cases(moments, luck, skipped):
    """The hint at each moment, some with their German words, and the marks of two seats."""
    for match, seen, *_ in moments:
        for seat in (match.round.turn, *off_turn(match)[:1]):
            yield hinted(match, seen, seat), hint(view(match, seat), seen, "de").reason if luck.random() < 0.2 else None
    actions = [action for *_, action in moments if action]
    seats = [seat for _, _, seat, action in moments if action]
    for seat in (0, 1) if actions else ():
        skip = {step for step in range(len(actions)) if luck.random() < skipped}
        for mark in review(moments[0][0], actions, seat, "en", skip, seats):
            match, seen, mover, _ = moments[mark.step]
            later = moments[mark.step :]
            same_turn = later[: next((at for at, each in enumerate(later) if turn_ended(match, each[0])), None)]
            made = tuple(action for _, _, actor, action in same_turn if action and actor == seat)
            assert mover == seat
            assert mark.step not in skip
            yield Case(match, seat, seen, mark.better, mark.reason, hinted, made, mark.kind), None


def checked(game, seeds):
    """For each piece of advice, the sentences that it holds."""
    rounds = [(list(scripted(*staged)), 0) for staged in getattr(game, "STAGED", ())]
    rounds += [(list(islice(played(*game.matches(seed), Random(seed)), LONGEST_ROUND)), 0.1) for seed in seeds]
    for number, (moments, skipped) in enumerate(rounds):
        for case, german in cases(moments, Random(number), skipped):
            try:
                yield game.CLAIMS.check(case)
                assert german is None or figures(german) == figures(case.reason)
            except AssertionError as error:
                error.add_note(f"{case.reason}\n{german}\n{case.actions}\n{case.played}\n{case.match}")
                raise


def test_every_game_with_a_coach_is_checked():
    assert set(GAMES) == set(COACHES)


@pytest.mark.extended
@pytest.mark.parametrize("game", GAMES)
def test_every_sentence_is_true_and_every_check_is_met(game):
    advice = list(checked(GAMES[game], range(getattr(GAMES[game], "ROUNDS", 50))))
    assert len(advice) >= 2000
    assert set(GAMES[game].CLAIMS.sentences) - set().union(*advice) == set()


@pytest.mark.extended
@pytest.mark.parametrize("game", GAMES)
def test_every_sentence_is_true_in_more_rounds(game):
    assert len(list(checked(GAMES[game], range(100, 160)))) >= 1500


@pytest.mark.parametrize("game", GAMES)
def test_every_language_has_every_sentence_and_names_the_same_things(game):
    for translations in (*COACHES[game].SENTENCES.values(), *CARD_NAMES.values()):
        assert len(translations) == len(LANGUAGES)
        assert len({frozenset(re.findall(r"{\w+}", each)) for each in translations}) == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_stock_has_the_german_name_that_the_page_gives_it(game):
    sentences = (dict(zip(LANGUAGES, each, strict=True)) for each in COACHES[game].SENTENCES.values())
    assert [each["de"] for each in sentences if "stock" in each["en"] and "Talon" not in each["de"]] == []
