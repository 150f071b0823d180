"""What 500 Rum's coach can say. tests/bots/truth/rum500.py states what each sentence claims."""

from rummy_bots.coach.words import Sentences

SENTENCES: Sentences = {
    "stock": ("Best to draw from the stock.", "Am besten vom Talon ziehen."),
    "pass": (
        "Best to pass, which ends the round with {n} for you.",
        "Am besten passen: Die Runde endet dann mit {n} für dich.",
    ),
    "nothing": (
        "No card of the pile can be laid at once.",
        "Keine Karte der Ablage lässt sich gleich auslegen.",
    ),
    "although": (
        "You could also take {card} and lay it.|You could lay {card}, but would have to take {n} cards for it.",
        "Du könntest auch {card} aufnehmen und auslegen."
        "|{card} könntest du auslegen, müsstest dafür aber {n} Karten nehmen.",
    ),
    "take_lays": (
        "Best to take {card}: you can lay it at once.",
        "Am besten {card} aufnehmen: Du kannst die Karte gleich auslegen.",
    ),
    "take_keeps": (
        "Best to take {card} for later: the top card need not be laid.",
        "Am besten {card} für später aufnehmen: Die oberste Karte musst du nicht auslegen.",
    ),
    "take_deep": (
        "Best to take {n} cards, down to {card}, which you can lay at once.",
        "Am besten {n} Karten bis {card} aufnehmen: Die unterste kannst du gleich auslegen.",
    ),
    "undo": (
        "You must lay {card} in this turn, and cannot: take your last move back.",
        "{card} musst du in diesem Zug auslegen, doch das geht nicht: Nimm den letzten Schritt zurück.",
    ),
    "lays_down": ("Lay down {melds}.", "Leg {melds} aus."),
    "lays_off": ("Lay off {cards}.", "Leg {cards} an."),
    "scores": (
        "That scores one point.|That scores {n} points.",
        "Das bringt dir einen Punkt.|Das bringt dir {n} Punkte.",
    ),
    "keep": ("Best to keep {cards} for now.", "{cards} besser noch behalten."),
    "keep_joker": (
        "A joker in hand lets you take from deep in the pile.",
        "Mit einem Joker auf der Hand kannst du tief in die Ablage greifen.",
    ),
    "risk": (
        "That is a risk: somebody has only one card left.|That is a risk: somebody has only {n} cards left.",
        "Das ist riskant: Jemand hat nur noch eine Karte.|Das ist riskant: Jemand hat nur noch {n} Karten.",
    ),
    "last_card": ("Discard {card}.", "Wirf {card} ab."),
    "out": ("That empties your hand and ends the round.", "Damit bist du alle Karten los, und die Runde endet."),
    "discard": ("Best to discard {card}.", "Am besten {card} abwerfen."),
    "discard_alone": (
        "Best to discard {card}: it has no partner in your hand.",
        "Am besten {card} abwerfen: Die Karte hat in deinem Blatt keinen Partner.",
    ),
    "costs": (
        "In your hand it would cost you {n} points.",
        "Auf der Hand würde dich die Karte {n} Punkte kosten.",
    ),
    "feeds": ("The next player could lay off {card}.", "{card} könnte die Person nach dir anlegen."),
    "behind": (
        "Best not to go out yet: that could end the match, and by what is laid you would be one point behind."
        "|Best not to go out yet: that could end the match, and by what is laid you would be {n} points behind.",
        "Besser noch nicht Schluss machen: Das könnte die Partie beenden, und mit dem Ausgelegten"
        " lägst du einen Punkt zurück."
        "|Besser noch nicht Schluss machen: Das könnte die Partie beenden, und mit dem Ausgelegten"
        " lägst du {n} Punkte zurück.",
    ),
    "drew": ("You drew from the stock.", "Du hast vom Talon gezogen."),
    "passed": ("You passed.", "Du hast gepasst."),
    "took": (
        "You took {card}.|You took {n} cards, down to {card}.",
        "Du hast {card} aufgenommen.|Du hast {n} Karten bis {card} aufgenommen.",
    ),
    "threw": ("You discarded {card}.", "Du hast {card} abgeworfen."),
    "lays_more": (
        "That gets one card of the pile onto the table, and your draw got {m}."
        "|That gets {n} cards of the pile onto the table, and your draw got {m}.",
        "So kannst du eine Karte der Ablage auslegen statt {m}.|So kannst du {n} Karten der Ablage auslegen statt {m}.",
    ),
    "left_more": (
        "Your draw left you {m} cards that you could not lay, instead of at most {n}.",
        "Dir blieben {m} Karten, die du nicht auslegen konntest, statt höchstens {n}.",
    ),
    "useless": (
        "You could not lay {card}, and it had no partner in your hand.",
        "{card} konntest du nicht auslegen, und die Karte hatte in deinem Blatt keinen Partner.",
    ),
    "partner": ("{card} is a partner for {other}.", "{card} ist ein Partner für {other}."),
    "scores_more": (
        "That scores one point instead of {m}.|That scores {n} points instead of {m}.",
        "Das bringt dir einen Punkt statt {m}.|Das bringt dir {n} Punkte statt {m}.",
    ),
    "laid_joker": (
        "You laid a joker, which in your hand lets you take from deep in the pile.",
        "Du hast einen Joker ausgelegt, mit dem du sonst tief in die Ablage greifen könntest.",
    ),
    "dearer": (
        "In your hand {card} costs you {n} points, and {other} only {m}.",
        "Auf der Hand kostet dich {card} {n} Punkte, {other} nur {m}.",
    ),
    "had_partner": (
        "{other} had a partner in your hand, and {card} has none.",
        "{other} hatte in deinem Blatt einen Partner, {card} hat keinen.",
    ),
    "fed_pile": (
        "Unlike {card}, {other} makes a meld with two cards of the pile, for anyone to take.",
        "Anders als {card} ergibt {other} mit zwei Karten der Ablage eine Auslage, die sich jeder nehmen kann.",
    ),
}
