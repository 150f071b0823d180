"""A hint: the expert's draw, claim or turn, and why."""

from collections.abc import Iterator, Sequence

from rummy_bots.coach.advice import Hint
from rummy_bots.coach.words import Words
from rummy_bots.games.contract import reasons
from rummy_bots.games.contract.expert import ExpertJudge
from rummy_bots.games.contract.judge import Judge, fitting
from rummy_bots.plans import TAKE, after
from rummy_engine import Action, Card, Discard, Event, LayDown, LayOff, ReturnJoker, Swap, Undo, View
from rummy_engine.core.cards import without
from rummy_engine.games.contract.preview import NEVER


def hint(view: View, events: Sequence[Event], words: Words) -> Hint:
    judge, top = ExpertJudge(view, events), view.discard.top
    if top and view.turn != view.you:
        actions = view.legal if judge.claims() else ()
        sentences = _claim(judge, top, bool(actions), words)
    elif view.phase == "draw":
        actions = (judge.draw(),)
        sentences = _draw(judge, top, actions == (TAKE,), words) if top else iter([words.say("stock")])
    else:
        actions = judge.turn()
        sentences = _turn(judge, actions, words)
    return Hint(actions, " ".join(filter(None, sentences)))


def _claim(judge: Judge, top: Card, claims: bool, words: Words) -> Iterator[str | None]:
    yield words.say("claim" if claims else "no_claim", card=words.cards(top))
    yield reasons.against_claim(judge.view, words) or _why(judge, top, claims, words)


def _draw(judge: Judge, top: Card, takes: bool, words: Words) -> Iterator[str | None]:
    yield words.say("take" if takes else "stock", card=words.cards(top))
    yield _why(judge, top, takes, words)


def _why(judge: Judge, top: Card, wanted: bool, words: Words) -> str | None:
    gain = reasons.gain_of(judge, top, words)
    if wanted:
        return gain or reasons.hope_of(judge, top, words)
    return words.say("although", card=words.cards(top)) if gain else reasons.no_gain(judge.view, top, words)


def _turn(judge: Judge, actions: Sequence[Action], words: Words) -> Iterator[str]:
    last = actions[-1]
    if isinstance(last, ReturnJoker | Undo):
        yield words.say("way_back")
        return
    for action in actions:
        if isinstance(action, LayDown):
            yield words.say("open", melds=reasons.melds_of(action, words))
        elif isinstance(action, Swap):
            yield words.say("swap", card=words.cards(action.card))
    if laid_off := [action.card for action in actions if isinstance(action, LayOff)]:
        yield words.say("lay_off", cards=words.cards(*laid_off))
    if isinstance(last, Discard):
        yield words.say("discard", card=words.cards(last.card))
    view, round = judge.view, after(judge.round, actions[:-1])
    if not isinstance(last, Discard) or len(round.hand) == 1:
        yield words.say("out")
    elif round.opened[view.you]:
        if last.card not in fitting(round):
            yield words.say("no_fit")
    elif (n := reasons.short(view, view.hand)) == reasons.short(view, without(view.hand, (last.card,))):
        yield words.say("too_many" if n == NEVER else "spare", n=n)
    else:
        yield words.say("sheds", n=view.rules.penalty(last.card))
