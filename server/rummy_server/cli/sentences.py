"""Cards, actions and positions in words, for the commands' output to people."""

from collections.abc import Iterable
from unicodedata import category

from rummy_engine.actions import Action, Claim, Discard, Draw, Knock, LayDown, LayOff, Pass, ReturnJoker, Swap, Undo
from rummy_engine.cards import Card, pretty
from rummy_engine.position import Position


def shown(cards: Iterable[Card]) -> str:
    return " ".join(map(pretty, cards)) or "nothing"


def told(action: Action) -> str:
    match action:
        case Draw(pile="discard", depth=depth) if depth != 1:
            return f"Take {depth} discards"
        case Draw():
            return "Draw from the stock" if action.pile == "stock" else "Take the discard"
        case LayDown():
            return "Lay down " + (" and ".join(map(shown, action.melds)) or "nothing")
        case LayOff():
            end = f", at the {action.end} end" if action.end else ""
            return f"Lay off {pretty(action.card)} on meld {action.meld}{end}"
        case Swap():
            return f"Swap {pretty(action.card)} for the joker in meld {action.meld}"
        case ReturnJoker():
            return "Return the joker"
        case Discard():
            return f"Discard {pretty(action.card)}"
        case Undo():
            return "Undo"
        case Knock():
            return f"Knock with {pretty(action.card)}"
        case Pass():
            return "Pass"
        case Claim():
            return f"Claim {pretty(action.card)}"


def heading(number: int, position: Position) -> str:
    return f"Position {number}" + (f": {printable(position.name)}" if isinstance(position.name, str) else "")


def printable(text: str) -> str:
    """Text from a file, without the characters that a terminal would obey or that UTF-8 cannot hold."""
    return "".join(" " if category(letter) in ("Cc", "Cs") else letter for letter in text)
