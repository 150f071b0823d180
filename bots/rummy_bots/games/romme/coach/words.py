"""The coach's sentences. Where a sentence has a `|`, the first form is for n = 1."""

from rummy_engine.cards import JOKER, Card, pretty

_SENTENCES = {
    "undo": (
        "The turn cannot be finished like this: take your last move back.",
        "So lässt sich der Zug nicht beenden: Nimm den letzten Schritt zurück.",
    ),
    "return": (
        "The joker fits nowhere else: put it back.",
        "Der Joker passt nirgends sonst: Leg ihn zurück.",
    ),
    "stock_only": (
        "You may only draw from the stock now.",
        "Du darfst jetzt nur vom Talon ziehen.",
    ),
    "stock_must_lay": (
        "Best to draw from the stock: you would have to lay {card} at once, and cannot.",
        "Am besten vom Talon ziehen: {card} müsstest du sofort auslegen, und das geht nicht.",
    ),
    "stock": (
        "Best to draw from the stock: {card} does too little for your hand.",
        "Am besten vom Talon ziehen: {card} bringt deinem Blatt zu wenig.",
    ),
    "helpful": (
        "One card that you have not seen would help.|{n} cards that you have not seen would help.",
        "Eine noch verdeckte Karte würde dir helfen.|{n} noch verdeckte Karten würden dir helfen.",
    ),
    "take": (
        "Best to take {card} from the discard pile: {why}.",
        "Am besten {card} vom Ablagestapel aufnehmen: {why}.",
    ),
    "take_out": ("with it you can go out", "Damit kannst du die Runde beenden"),
    "take_rummy": ("with it you go out, and the others pay double", "Damit machst du Rommé, und das zählt doppelt"),
    "take_opens": ("it gives you your opening", "Damit schaffst du die Erstauslage"),
    "take_joker": ("a joker fits almost anywhere", "Ein Joker passt fast überall"),
    "take_swaps": ("with it you can swap a joker", "Damit kannst du einen Joker tauschen"),
    "take_lays": ("you can lay it at once", "Du kannst die Karte gleich auf den Tisch bringen"),
    "take_melds": ("it goes into a set or a run", "Die Karte passt in einen Satz oder eine Folge"),
    "take_fits": ("you can lay it off later", "Du kannst die Karte später anlegen"),
    "take_outs": (
        "one unseen card would then make a meld with it|{n} unseen cards would then make a meld with it",
        "Eine noch verdeckte Karte ergäbe damit eine Auslage|{n} noch verdeckte Karten ergäben damit eine Auslage",
    ),
    "take_cheaper": ("it costs less than {other}", "Die Karte kostet weniger als {other}"),
    "take_better": ("it suits your hand better than {other}", "Die Karte passt besser zu deinem Blatt als {other}"),
    "out": ("You can go out and end the round.", "Du wirst alle Karten los und beendest die Runde."),
    "rummy": (
        "You can go out with a rummy: the others pay double.",
        "Du kannst Rommé machen: Die anderen bekommen doppelte Minuspunkte.",
    ),
    "opens": ("You can open with {n} points.", "Mit {n} Punkten reicht es für die Erstauslage."),
    "swaps": ("Swap {card} for the joker, and lay the joker again.", "Mit {card} kannst du einen Joker tauschen."),
    "melds": (
        "Playing {cards} saves you one penalty point.|Playing {cards} saves you {n} penalty points.",
        "{cards} loszuwerden spart dir einen Minuspunkt.|{cards} loszuwerden spart dir {n} Minuspunkte.",
    ),
    "lays_off": (
        "Laying off {cards} saves you one penalty point.|Laying off {cards} saves you {n} penalty points.",
        "{cards} anzulegen spart dir einen Minuspunkt.|{cards} anzulegen spart dir {n} Minuspunkte.",
    ),
    "holds": ("Best to keep {cards} for now: {why}.", "{cards} besser noch behalten: {why}."),
    "holds_doubling": (
        "going out in one turn makes the others pay double",
        "Wenn du alles in einem Zug auslegst, zahlen die anderen doppelt",
    ),
    "holds_denies": ("the others get less to lay off on", "So können die anderen weniger anlegen"),
    "holds_chances": ("that leaves you more ways to go on", "So bleiben dir mehr Möglichkeiten"),
    "holds_safe": ("there is little risk in waiting", "Das Warten ist kaum ein Risiko"),
    "discard": ("Best to discard {card}: {why}.", "Am besten {card} abwerfen: {why}."),
    "costs": (
        "{why}, and costs one point|{why}, and costs {n} points",
        "{why} und kostet einen Minuspunkt|{why} und kostet {n} Minuspunkte",
    ),
    "discard_twin": ("it is your second copy", "Die Karte ist doppelt"),
    "discard_alone": ("it has no partner left", "Die Karte hat keinen Partner mehr"),
    "discard_outs": (
        "it has only one unseen card to complete it|it has only {n} unseen cards to complete it",
        "Die Karte lässt sich nur mit einer anderen ergänzen|Die Karte lässt sich nur mit {n} anderen ergänzen",
    ),
    "discard_spare": ("it is the card you can spare best", "Die Karte ist am ehesten entbehrlich"),
    "feeds": ("{card} would help the next player.", "{card} würde der Person nach dir helfen."),
    "missed_opening": ("You missed your opening.", "Hier hast du die Erstauslage verpasst."),
    "missed_meld": ("You missed a meld.", "Hier hättest du mehr auslegen können."),
    "missed_lay_off": ("You missed a lay-off.", "Hier hättest du anlegen können."),
    "missed_joker": ("You missed a joker.", "Hier hast du einen Joker liegen lassen."),
    "missed_rummy": ("You missed a rummy.", "Hier hast du ein Rommé verpasst."),
    "laid_badly": ("There was a better way to lay your cards.", "Hier hättest du besser auslegen können."),
    "drew": ("You drew from the stock.", "Du hast vom Talon gezogen."),
    "took": ("You took {card}.", "Du hast {card} aufgenommen."),
    "threw": ("You discarded {card}.", "Du hast {card} abgeworfen."),
}
_GERMAN_INDICES = str.maketrans("JQ", "BD")


class Words:
    def __init__(self, lang: str) -> None:
        self._german = lang == "de"

    def say(self, key: str, **fields: str | int) -> str:
        forms = _SENTENCES[key][self._german].split("|")
        return forms[0 if fields.get("n") == 1 else -1].format(**fields)

    def cards(self, *cards: Card) -> str:
        return " ".join(
            pretty(card).translate(_GERMAN_INDICES) if self._german and card != JOKER else pretty(card)
            for card in cards
        )
