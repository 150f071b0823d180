"""Marks a claim, or a turn's draw, laying or discard, where the expert's choice would have been worth more."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from msgspec.structs import replace

from rummy_bots.coach.advice import LEAST_COST, Mark, Moment
from rummy_bots.coach.words import Words
from rummy_bots.games.romme.coach import facts
from rummy_bots.games.romme.coach.comparison import better_discard, better_turn
from rummy_bots.games.romme.coach.draws import advised_draw
from rummy_bots.games.romme.coach.turns import in_order, plainly
from rummy_bots.games.romme.expert.options import Judge, Option, tempts_a_claim
from rummy_bots.games.romme.plans import after_taking
from rummy_bots.plans import STOCK, Plan
from rummy_engine import JOKER, Discard, Draw, LayOff, Swap, Undo
from rummy_engine.core.cards import surplus
from rummy_engine.core.round import Round
from rummy_engine.games import play
from rummy_engine.games.romme.rules import RommeRules
from rummy_engine.imagined import imagined
from rummy_engine.parts.claims import Claim


def marks(moments: Sequence[Moment], words: Words) -> Iterator[Mark]:
    if isinstance(moments[0].action, Claim):
        yield from _claim(moments[0], words)
        return
    # A draw that is undone is replaced by the next one. With no draw, an undo may reach into somebody else's moves.
    draws = [place for place, each in enumerate(moments) if isinstance(each.action, Draw)]
    undos = [place for place, each in enumerate(moments) if isinstance(each.action, Undo)]
    rest = moments[max(draws or undos, default=-1) + 1 :]
    plan = _finished(rest)
    put_back = any(isinstance(each.action, Undo) for each in rest) and not plan
    if draws and not put_back:
        yield from _draw(moments[draws[-1]], words, went_out=bool(plan and len(plan.after.hand) <= 1))
    if plan:
        yield from _play(rest, plan, words)


def _finished(moments: Sequence[Moment]) -> Plan[Round] | None:
    """What these actions laid; None if they do not reach the end of the turn."""
    if not moments or isinstance(moments[-1].action, Undo):
        return None
    actions, round = tuple(each.action for each in moments), imagined(moments[-1].view)
    if isinstance(actions[-1], Discard):
        return Plan(actions[:-1], round)
    after, _ = play(round, actions[-1])
    return Plan(actions, after) if after.result else None


def _claim(moment: Moment, words: Words) -> Iterator[Mark]:
    """A claim that the expert would make is never marked, and for any other the better move is none."""
    judge = Judge(moment.view, moment.events)
    claimed, waited = judge.claim(), judge.stock()
    if claimed.value > waited.value and tempts_a_claim(moment.view):
        return
    round, card = judge.round, judge.round.discard[0]
    if card != JOKER and not facts.meld_with(card, round.hand, round.rules):
        why = words.say("claim_needs_joker" if JOKER in round.hand else "claim_no_meld")
        reason = f"{words.say('claimed', card=words.cards(card))} {why}"
        yield Mark(moment.step, "claim", _cost(judge, waited, claimed), (), reason)


def _draw(moment: Moment, words: Words, *, went_out: bool) -> Iterator[Mark]:
    judge = Judge(moment.view, moment.events)
    best, sentences, argued = advised_draw(judge, words)
    if best.actions[0] == moment.action or went_out or not argued:
        return
    if moment.action == STOCK:
        chosen, first = [judge.stock()], words.say("drew")
    else:
        chosen = judge.turns(after_taking(judge.round))
        first = words.say("took", card=words.cards(judge.round.discard[0]))
    if chosen:
        cost = _cost(judge, best, max(chosen, key=lambda option: option.value))
        yield Mark(moment.step, "rummy" if best.is_rummy else "draw", cost, best.answer, " ".join((first, *sentences)))


def _play(moments: Sequence[Moment], plan: Plan[Round], words: Words) -> Iterator[Mark]:
    """At most one mark: the discard is judged only where the cards before it were laid well enough."""
    first, last = moments[0], moments[-1]
    judge = Judge(first.view, first.events)
    options = judge.options()
    if not options:
        return
    best = options[0]
    (chosen,) = judge.ending(plan, [last.action.card] if isinstance(last.action, Discard) else [])
    if chosen.goes_out and not (best.is_rummy and best.value >= chosen.value and not chosen.is_rummy):
        return
    best_ending = max(chosen, *judge.ending(plan, ()), key=lambda option: option.value)
    laid_the_same = sorted(best.after.hand) == sorted(plan.after.hand)
    if not laid_the_same and _cost(judge, best, best_ending) >= LEAST_COST:
        kind, what = _mistake(judge, best, chosen, words)
        why = [] if chosen.goes_out else list(better_turn(judge, best, chosen, words))
        if why or kind == "rummy":
            reason = " ".join((what, *plainly(judge, best, words), *why))
            yield Mark(first.step, kind, _cost(judge, best, chosen), best.actions, reason)
            return
    better = best if laid_the_same else best_ending
    if not (chosen.discard and better.discard) or better.discard == chosen.discard:
        return
    if why := list(better_discard(judge, plan.after, better.discard, chosen.discard, words)):
        threw = words.say("threw", card=words.cards(chosen.discard))
        reason = " ".join((threw, words.say("discard", card=words.cards(better.discard)), *why))
        yield Mark(last.step, "discard", _cost(judge, better, chosen), better.actions[-1:], reason)


def _mistake(judge: Judge, best: Option, chosen: Option, words: Words) -> tuple[str, str]:
    """The kind of mark, and the sentence that names it."""
    better, made, seat = best.after, chosen.after, judge.view.you
    missed, early = surplus(made.hand, better.hand), surplus(better.hand, made.hand)
    if best.is_rummy:
        kind = "rummy"
    elif not missed:
        return "wait", words.say("laid_early", cards=words.cards(*in_order(early)))
    elif len(missed) <= len(early):
        return "laying", words.say("laid_otherwise")
    elif judge.view.needed and better.opened[seat] and not made.opened[seat]:
        kind = "opening"
    elif any(isinstance(action, Swap) and action.card in missed for action in best.actions):
        kind = "joker"
    elif len(better.melds) > len(made.melds):
        kind = "meld"
    elif any(isinstance(action, LayOff) and action.card in missed for action in best.actions):
        kind = "lay_off"
    else:
        return "laying", words.say("laid_otherwise")
    return kind, words.say(f"missed_{kind}")


def _cost(judge: Judge, better: Option, chosen: Option) -> int:
    """In points, as if the match were level: near its end the expert's own values swing with who can still win."""
    seen = judge.view
    level = Judge(replace(seen, seats=tuple(replace(seat, score=0) for seat in seen.seats)), judge.events)
    rules, card = seen.rules, fmean(map(seen.rules.penalty, seen.rules.pack))
    assert isinstance(rules, RommeRules)
    owed = [facts.flat_penalty(judge.round, seat) or each.cards * card for seat, each in enumerate(seen.seats)]
    del owed[seen.you]
    others = fmean(owed) + (sum(owed) if rules.winner_collects else 0)
    own = facts.flat_penalty(judge.round, seen.you) or rules.penalties(seen.hand)

    def worth(option: Option) -> float:
        if option.outlook is None:
            return others * (2 if option.is_rummy else 1)
        return level.worth(option.outlook, option.discard)

    # The estimate overshoots on moves that no good player makes, so it is held to what is at stake.
    return round(min(worth(better) - worth(chosen), own + 2 * others))
