"""500 Rum's expert as a teacher."""

from collections.abc import Iterator, Sequence

from rummy_bots.choices import Choice, best_of
from rummy_bots.coach.advice import Hint, Mark, Moment, lasting
from rummy_bots.coach.words import Words
from rummy_bots.games.rum500.comparison import better_discard, better_draw
from rummy_bots.games.rum500.expert import Judge, learned
from rummy_bots.games.rum500.sentences import SENTENCES
from rummy_bots.games.rum500.turns import fullest, partners
from rummy_bots.plans import Plan, tried
from rummy_engine import JOKER, Action, Card, Discard, Draw, Event, LayDown, LayOff, Pass, Undo, View
from rummy_engine.core.cards import Cards, surplus, without
from rummy_engine.games.rum500.round import Rum500Round
from rummy_engine.match import champion_of
from rummy_engine.parts.melds import fits

__all__ = ["SENTENCES", "hint", "marks"]

_FEW_CARDS = 2


def hint(view: View, events: Sequence[Event], words: Words) -> Hint:
    judge = Judge(view, events, learned())
    if choices := judge.choices():
        actions = best_of(choices).actions
        return Hint(actions, _reason(judge, actions, words))
    assert view.owed
    return Hint((Undo(),), words.say("undo", card=words.cards(view.owed)))


def marks(moments: Sequence[Moment], words: Words) -> Iterator[Mark]:
    moments = lasting(moments)
    if moments and moments[0].view.phase == "draw":
        (step, view, events, action), *moments = moments
        judge = Judge(view, events, learned())
        made = judge.taking(action.depth) if isinstance(action, Draw) and action.pile == "discard" else judge.drawing()
        best = best_of(judge.choices())
        if made and (facts := list(better_draw(judge, best.actions[0], action, words))):
            advice = next(_for_drawing(view, best.actions[0], words))
            reason = " ".join((_drew(view, action, words), advice, *facts))
            yield Mark(step, "draw", round(best.points - made.points), best.actions, reason)
    if moments and (made := _as_ended(moments[-1])):
        step, view, events, _ = moments[0]
        judge = Judge(view, events, learned())
        if choices := judge.choices():
            best, played = best_of(choices), [each.action for each in moments]
            kind = _kind(_laid(played), _laid(best.actions))
            if reason := _instead(judge, kind, best.actions, played, words):
                yield Mark(step, kind, round(best.points - made.points), best.actions, reason)


def _drew(view: View, action: Action, words: Words) -> str:
    if isinstance(action, Draw) and action.pile == "discard":
        return words.say("took", n=action.depth, card=words.cards((view.discard.cards or ())[action.depth - 1]))
    return words.say("passed" if action == Pass() else "drew")


def _instead(judge: Judge, kind: str, better: Sequence[Action], played: Sequence[Action], words: Words) -> str:
    """The better turn and why it is so; empty if no fact says why."""
    (plan, card), (made, other) = _parts(judge, better), _parts(judge, played)
    n, m = (_scored(judge.view, each) for each in (plan, made))
    sentences, facts = list(_laying(better, words)), []
    if n > m:
        facts.append(words.say("scores_more", n=n, m=m))
    if _laid(played).count(JOKER) > _laid(better).count(JOKER) + (card == JOKER):
        facts.append(words.say("laid_joker"))
    if kind == "discard" and card and other and not facts:
        sentences.insert(0, words.say("threw", card=words.cards(other)))
        facts += better_discard(plan.after, card, other, words)
    if card:
        sentences.append(words.say("discard", card=words.cards(card)))
    if len(plan.after.hand) <= 1:
        sentences.append(words.say("out"))
    return " ".join((*sentences, *facts)) if facts else ""


def _parts(judge: Judge, actions: Sequence[Action]) -> tuple[Plan[Rum500Round], Card | None]:
    """What a whole turn lays, and its discard."""
    discard = actions[-1].card if isinstance(actions[-1], Discard) else None
    plan = tried(judge.round, actions[:-1] if discard else actions)
    assert plan
    return plan, discard


def _scored(view: View, plan: Plan[Rum500Round]) -> int:
    before: int = view.public.credit[view.you]
    return plan.after.ledger.credit[view.you] - before


def _as_ended(last: Moment) -> Choice | None:
    """The turn as it was played, if this action ended it."""
    judge = Judge(last.view, last.events, learned())
    if isinstance(last.action, Discard):
        return judge.ending(Plan((), judge.round), last.action.card)
    plan = tried(judge.round, [last.action])
    return judge.ending(plan, None) if plan and plan.after.result else None


def _kind(laid: Cards, better: Cards) -> str:
    if surplus(better, laid):
        return "laying"
    return "wait" if surplus(laid, better) else "discard"


def _laid(actions: Sequence[Action]) -> Cards:
    return (*(card for meld in _melds(actions) for card in meld), *_lay_offs(actions))


def _melds(actions: Sequence[Action]) -> list[Cards]:
    return [meld for action in actions if isinstance(action, LayDown) for meld in action.melds]


def _lay_offs(actions: Sequence[Action]) -> list[Card]:
    return [action.card for action in actions if isinstance(action, LayOff)]


def _reason(judge: Judge, actions: Sequence[Action], words: Words) -> str:
    if judge.view.phase == "draw":
        return " ".join(_for_drawing(judge.view, actions[0], words))
    return " ".join(_for_playing(judge, actions, words))


def _for_drawing(view: View, action: Action, words: Words) -> Iterator[str]:
    pile, layable = view.discard.cards or (), view.private.layable
    if isinstance(action, Draw) and action.pile == "discard":
        key = "take_deep" if action.depth > 1 else "take_lays" if 1 in layable else "take_keeps"
        yield words.say(key, n=action.depth, card=words.cards(pile[action.depth - 1]))
        return
    yield (
        words.say("pass", n=view.public.credit[view.you] - view.private.held)
        if action == Pass()
        else words.say("stock")
    )
    if layable:
        yield words.say("although", card=words.cards(pile[layable[0] - 1]), n=layable[0])
    else:
        yield words.say("nothing")


def _for_playing(judge: Judge, actions: Sequence[Action], words: Words) -> Iterator[str]:
    view = judge.view
    plan, discard = _parts(judge, actions)
    if len(plan.after.hand) > 1 and (behind := _behind_if_out(judge)):
        yield words.say("behind", n=behind)
    yield from _laying(actions, words)
    if plan.actions:
        yield words.say("scores", n=_scored(view, plan))
    kept = without(plan.after.hand, [discard] if discard else [])
    if not (discard and kept):
        if discard:
            yield words.say("last_card", card=words.cards(discard))
        yield words.say("out")
        return
    yield from _for_keeping(view, kept, fullest(plan.after), words)
    alone = not partners(discard, kept) and discard != JOKER and JOKER not in kept
    yield words.say("discard_alone" if alone else "discard", card=words.cards(discard))
    if any(discard in fits(meld, view.rules).lay_offs for meld in plan.after.melds):
        yield words.say("feeds", card=words.cards(discard))
    elif alone:
        yield words.say("costs", n=view.rules.penalty(discard))


def _laying(actions: Sequence[Action], words: Words) -> Iterator[str]:
    if melds := _melds(actions):
        yield words.say("lays_down", melds=" + ".join(words.cards(*meld) for meld in melds))
    if lay_offs := _lay_offs(actions):
        yield words.say("lays_off", cards=words.cards(*lay_offs))


def _behind_if_out(judge: Judge) -> int:
    """By the scores and what is laid, if the seat could go out and that could end the match; else 0."""
    view, most = judge.view, fullest(judge.round)
    if not most or len(most.after.hand) > 1:
        return 0
    totals = [seat.score + laid for seat, laid in zip(view.seats, most.after.ledger.credit, strict=True)]
    others = (card for seat, hand in enumerate(most.after.hands) if seat != view.you for card in hand)
    cheapest = sorted(map(view.rules.penalty, (*most.after.stock, *others)))
    at_best = tuple(total - sum(cheapest[: len(hand)]) for total, hand in zip(totals, most.after.hands, strict=True))
    lost = champion_of(view.rules, view.round, at_best) not in (None, view.you)
    return max(totals) - totals[view.you] if lost else 0


def _for_keeping(view: View, kept: Cards, more: Plan[Rum500Round] | None, words: Words) -> Iterator[str]:
    """About the cards that stay in the hand although they could still be laid."""
    layable = _laid(more.actions) if more else ()
    held_back = without(layable, surplus(layable, kept))
    if held_back:
        yield words.say("keep", cards=words.cards(*held_back))
        if JOKER in held_back:
            yield words.say("keep_joker")
        fewest = min(seat.cards for number, seat in enumerate(view.seats) if number != view.you)
        if fewest <= _FEW_CARDS:
            yield words.say("risk", n=fewest)
