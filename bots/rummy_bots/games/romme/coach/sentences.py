"""What the coach can say. tests/bots/truth/romme.py states what each sentence claims."""

from rummy_bots.coach.words import Sentences

_STOCK = ("Best to draw from the stock", "Am besten vom Talon ziehen")
_TAKE = ("Best to take {card}", "Am besten {card} aufnehmen")
_DISCARD = ("Best to discard {card}", "Am besten {card} abwerfen")
_KEEP = ("Best to keep {cards} for now", "{cards} besser noch behalten")
_OWED = (
    "You must lay {cards} in this turn, and cannot",
    "{cards} musst du in diesem Zug auslegen, doch das geht nicht",
)


def _advice(beginning: tuple[str, str], english: str, german: str) -> tuple[str, str]:
    """The beginning, put before each form of these endings."""
    return (
        "|".join(beginning[0] + ending for ending in english.split("|")),
        "|".join(beginning[1] + ending for ending in german.split("|")),
    )


SENTENCES: Sentences = {
    "undo": _advice(_OWED, ": take your last move back.", ": Nimm den letzten Schritt zurück."),
    "return": _advice(_OWED, ": put the joker back.", ": Leg den Joker zurück."),
    "stock_only": ("You may only draw from the stock now.", "Du darfst jetzt nur vom Talon ziehen."),
    "stock_out": _advice(_STOCK, ": whatever comes, you can go out.", ": Egal was kommt, du kannst die Runde beenden."),
    "stock_must_lay": _advice(
        _STOCK,
        ": you would have to lay {card} at once, and cannot.",
        ": {card} müsstest du sofort auslegen, und das geht nicht.",
    ),
    "stock_twin": _advice(_STOCK, ": you already hold {card}.", ": {card} hast du schon."),
    "stock_no_meld": _advice(
        _STOCK, ": {card} makes no meld with your cards.", ": {card} ergibt mit deinen Karten keine Auslage."
    ),
    "stock_needs_joker": _advice(
        _STOCK, ": {card} makes no meld without a joker.", ": {card} ergibt ohne Joker keine Auslage."
    ),
    "stock_melded": _advice(
        _STOCK,
        ": a meld with {card} needs a card that is in one already.",
        ": Eine Auslage mit {card} bräuchte eine Karte, die schon zu einer gehört.",
    ),
    "stock_unopened": _advice(
        _STOCK,
        ": you cannot lay off {card} before you have opened.",
        ": {card} darfst du vor deiner Erstauslage nicht anlegen.",
    ),
    "stock_although": _advice(_STOCK, ", although you could use {card}.", ", auch wenn du {card} gebrauchen könntest."),
    "helpful": (
        "One hidden card would make a meld with two of your loose cards."
        "|{n} hidden cards would make a meld with two of your loose cards.",
        "Eine verdeckte Karte ergäbe mit zwei deiner losen Karten eine Auslage."
        "|{n} verdeckte Karten ergäben mit zwei deiner losen Karten eine Auslage.",
    ),
    "take_out": _advice(_TAKE, ": with it you can go out.", ": Damit kannst du die Runde beenden."),
    "take_rummy": _advice(
        _TAKE, ": with it you go out, and the others pay double.", ": Damit machst du Rommé, und das zählt doppelt."
    ),
    "take_opens": _advice(_TAKE, ": with it you can open.", ": Damit schaffst du die Erstauslage."),
    "take_swaps": _advice(_TAKE, ": with it you can swap a joker.", ": Damit kannst du einen Joker tauschen."),
    "take_lays": _advice(_TAKE, ": you can lay it at once.", ": Du kannst die Karte gleich auf den Tisch bringen."),
    "take_joker": _advice(_TAKE, ": it can stand for any card.", ": Er kann für jede Karte stehen."),
    "take_melds": _advice(_TAKE, ": it gives you {cards}.", ": Damit hast du {cards}."),
    "take_fits": _advice(_TAKE, ": it fits a meld on the table.", ": Die Karte passt an eine Auslage auf dem Tisch."),
    "take_with_joker": _advice(
        _TAKE, ": it makes a meld with your joker.", ": Die Karte ergibt mit deinem Joker eine Auslage."
    ),
    "take_outs": _advice(
        _TAKE,
        ": one hidden card would complete a meld with it.|: {n} hidden cards would complete a meld with it.",
        ": Eine verdeckte Karte ergäbe damit eine Auslage.|: {n} verdeckte Karten ergäben damit eine Auslage.",
    ),
    "take_instead": _advice(_TAKE, ", and to let {other} go.", " und dafür {other} abgeben."),
    "cheaper": (
        "That is one point less in your hand.|That is {n} points less in your hand.",
        "So hast du einen Punkt weniger auf der Hand.|So hast du {n} Punkte weniger auf der Hand.",
    ),
    "out": ("You can go out and end the round.", "Du wirst alle Karten los und beendest die Runde."),
    "rummy": (
        "You can go out with a rummy: the others pay double.",
        "Du kannst Rommé machen: Die anderen bekommen doppelte Minuspunkte.",
    ),
    "opens": ("Open with {melds}: that is {n} points.", "Komm mit {melds} heraus: Das sind {n} Punkte."),
    "lays_down": ("Lay down {melds}.", "Leg {melds} aus."),
    "lays_off": ("Lay off {cards}.", "Leg {cards} an."),
    "swaps": ("Swap {card} for a joker.", "Tausch {card} gegen einen Joker."),
    "last_card": ("Discard {card}.", "Wirf {card} ab."),
    "saves": (
        "That saves you one penalty point.|That saves you {n} penalty points.",
        "Das spart dir einen Minuspunkt.|Das spart dir {n} Minuspunkte.",
    ),
    "keep": _advice(_KEEP, ".", "."),
    "keep_doubling": _advice(
        _KEEP,
        ": going out in one turn makes the others pay double.",
        ": Wenn du alles in einem Zug auslegst, zahlen die anderen doppelt.",
    ),
    "keep_denies": _advice(
        _KEEP, ": fewer hidden cards can then be laid off.", ": So können andere weniger Karten anlegen."
    ),
    "keep_joker": _advice(_KEEP, ": a joker completes any pair.", ": Ein Joker ergänzt jedes Paar."),
    "keep_partner": _advice(_KEEP, ": {card} is a partner for {other}.", ": {card} ist ein Partner für {other}."),
    "flat": (
        "Until you open, a lost round costs you at least {n} points.",
        "Ohne Erstauslage kostet dich eine verlorene Runde mindestens {n} Punkte.",
    ),
    "risk": (
        "That is a risk: somebody has only one card left.|That is a risk: somebody has only {n} cards left.",
        "Das ist riskant: Jemand hat nur noch eine Karte.|Das ist riskant: Jemand hat nur noch {n} Karten.",
    ),
    "discard": _advice(_DISCARD, ".", "."),
    "discard_twin": _advice(_DISCARD, ": you hold it twice.", ": Du hast die Karte doppelt."),
    "discard_melded": _advice(_DISCARD, ", although it belongs to {cards}.", ", obwohl die Karte zu {cards} gehört."),
    "discard_fits": _advice(
        _DISCARD, ", although it fits a meld on the table.", ", obwohl die Karte an eine Auslage auf dem Tisch passt."
    ),
    "discard_needs_joker": _advice(
        _DISCARD, ": it makes no meld without a joker.", ": Die Karte ergibt ohne Joker keine Auslage."
    ),
    "discard_alone": _advice(
        _DISCARD, ": it has no partner in your hand.", ": Die Karte hat in deinem Blatt keinen Partner."
    ),
    "discard_dead": _advice(
        _DISCARD,
        ": no hidden card would complete a meld with it.",
        ": Keine verdeckte Karte ergäbe damit eine Auslage.",
    ),
    "discard_outs": _advice(
        _DISCARD,
        ": it is loose, although one hidden card would complete a meld with it."
        "|: it is loose, although {n} hidden cards would complete a meld with it.",
        ": Die Karte ist übrig, auch wenn eine verdeckte Karte damit eine Auslage ergäbe."
        "|: Die Karte ist übrig, auch wenn {n} verdeckte Karten damit eine Auslage ergäben.",
    ),
    "costs": (
        "It would cost you one point.|It would cost you {n} points.",
        "Die Karte würde dich einen Punkt kosten.|Die Karte würde dich {n} Punkte kosten.",
    ),
    "feeds_table": ("The next player could lay off {card}.", "{card} könnte die Person nach dir anlegen."),
    "feeds_hand": (
        "The next player has taken two cards that make a meld with {card}.",
        "Die Person nach dir hat zwei Karten aufgenommen, die mit {card} eine Auslage ergeben.",
    ),
    "missed_opening": ("You missed your opening.", "Hier hast du die Erstauslage verpasst."),
    "missed_meld": ("You missed a meld.", "Hier hättest du mehr auslegen können."),
    "missed_lay_off": ("You missed a lay-off.", "Hier hättest du anlegen können."),
    "missed_joker": ("You missed a joker.", "Hier hast du einen Joker liegen lassen."),
    "missed_rummy": ("You missed a rummy.", "Hier hast du ein Rommé verpasst."),
    "laid_early": ("You laid {cards} too early.", "{cards} hast du zu früh ausgelegt."),
    "laid_otherwise": ("There was a better way to lay your cards.", "Hier hättest du besser auslegen können."),
    "claim": ("Best to claim {card}.", "Am besten für {card} klopfen."),
    "no_claim": ("Best not to claim {card}.", "Am besten nicht für {card} klopfen."),
    "claimed": (
        "You claimed {card}, at the price of a penalty card.",
        "Du hast für {card} geklopft, zum Preis einer Strafkarte.",
    ),
    "claim_no_meld": ("It makes no meld with your cards.", "Die Karte ergibt mit deinen Karten keine Auslage."),
    "claim_needs_joker": ("It makes no meld without a joker.", "Die Karte ergibt ohne Joker keine Auslage."),
    "drew": ("You drew from the stock.", "Du hast vom Talon gezogen."),
    "took": ("You took {card}.", "Du hast {card} aufgenommen."),
    "threw": ("You discarded {card}.", "Du hast {card} abgeworfen."),
    "behind": (
        "Best not to go out yet: that could end the match, and you are one point behind."
        "|Best not to go out yet: that could end the match, and you are {n} points behind.",
        "Besser noch nicht Schluss machen: Das könnte die Partie beenden, und du liegst einen Punkt zurück."
        "|Besser noch nicht Schluss machen: Das könnte die Partie beenden, und du liegst {n} Punkte zurück.",
    ),
    "went_on": ("Your move let the round go on.", "Nach deinem Zug ging die Runde weiter."),
    "lighter": (
        "That leaves one penalty point in your hand instead of {m}."
        "|That leaves {n} penalty points in your hand instead of {m}.",
        "So bleibt dir ein Minuspunkt auf der Hand statt {m}.|So bleiben dir {n} Minuspunkte auf der Hand statt {m}.",
    ),
    "fewer": (
        "That leaves you one card instead of {m}.|That leaves you {n} cards instead of {m}.",
        "So bleibt dir eine Karte statt {m}.|So bleiben dir {n} Karten statt {m}.",
    ),
    "dearer": (
        "In your hand {card} costs you {n} points, and {other} only {m}.",
        "Auf der Hand kostet dich {card} {n} Punkte, {other} nur {m}.",
    ),
    "was_joker": (
        "A joker can stand for any card, and {card} cannot.",
        "Ein Joker kann für jede Karte stehen, {card} nicht.",
    ),
    "was_melded": (
        "{other} belonged to {cards}, and no meld needs {card}.",
        "{other} gehörte zu {cards}, {card} fehlt dagegen keiner Auslage.",
    ),
    "was_fitting": (
        "{other} fits a meld on the table, and {card} does not.",
        "{other} passt an eine Auslage auf dem Tisch, {card} nicht.",
    ),
    "was_single": (
        "You hold {card} twice, and had only one {other}.",
        "{card} hast du doppelt, {other} hattest du nur einmal.",
    ),
    "had_outs": (
        "Hidden cards that would complete a meld: {m} with {other}, but {n} with {card}.",
        "Verdeckte Karten, die eine Auslage ergäben: {m} mit {other}, aber {n} mit {card}.",
    ),
    "fed": (
        "Unlike {card}, {other} makes a meld with two cards that the next player has taken.",
        "Anders als {card} ergibt {other} mit zwei Karten, die die Person nach dir aufgenommen hat, eine Auslage.",
    ),
}
