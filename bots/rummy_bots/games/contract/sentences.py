"""What Contract Rummy's coach can say. tests/bots/truth/contract.py states what each sentence claims."""

from rummy_bots.coach.words import Sentences

SENTENCES: Sentences = {
    # What is best
    "take": ("Best to take {card}.", "Am besten {card} aufnehmen."),
    "stock": ("Best to draw from the stock.", "Am besten vom Talon ziehen."),
    "claim": ("Best to claim {card}.", "Am besten für {card} klopfen."),
    "no_claim": ("Best not to claim {card}.", "Am besten nicht für {card} klopfen."),
    "open": ("Lay down the contract: {melds}.", "Leg die Aufgabe aus: {melds}."),
    "swap": ("Win a joker with {card}.", "Tausch {card} gegen einen Joker."),
    "lay_off": ("Lay off {cards}.", "Leg {cards} an."),
    "discard": ("Discard {card}.", "Wirf {card} ab."),
    "way_back": (
        "The joker that you owe has no place: take a step back.",
        "Für den getauschten Joker ist kein Platz: Geh einen Schritt zurück.",
    ),
    # What a discard would do for the hand, or did
    "opens": ("With {card} you can lay down the contract.", "Mit {card} kannst du die Aufgabe auslegen."),
    "lays": ("With {card} you can lay off more cards.", "Mit {card} kannst du mehr Karten anlegen."),
    "lays_no_more": (
        "With {card} you can lay off no more than without.",
        "Mit {card} kannst du nicht mehr anlegen als ohne.",
    ),
    "joker": ("A joker can stand for any card.", "Ein Joker kann jede Karte ersetzen."),
    "completes": ("With {card} your hand holds the contract.", "Mit {card} hast du die Aufgabe auf der Hand."),
    "nearer": (
        "With {card} you are one card short of the contract instead of {m}."
        "|With {card} you are {n} cards short of the contract instead of {m}.",
        "Mit {card} fehlt dir zur Aufgabe noch eine Karte statt {m}."
        "|Mit {card} fehlen dir zur Aufgabe noch {n} Karten statt {m}.",
    ),
    "no_nearer": ("{card} brings you no nearer to the contract.", "{card} bringt dich der Aufgabe nicht näher."),
    "although": (
        "That is although {card} would bring you nearer to the contract.",
        "Und das, obwohl {card} dich der Aufgabe näher bringen würde.",
    ),
    "goes_with": (
        "{card} and {other} could be in one meld of the contract.",
        "{card} und {other} können in der Aufgabe zusammengehören.",
    ),
    "for_later": (
        "{card} fits a meld on the table, for when you may lay off.",
        "{card} passt an den Tisch, sobald du anlegen darfst.",
    ),
    "cheaper": (
        "{card} counts less in your hand than {other}.",
        "{card} zählt auf der Hand weniger als {other}.",
    ),
    "claim_opened": (
        "You have opened, and a claim gives you two more cards to get rid of.",
        "Du hast schon ausgelegt, und mit dem Klopfen musst du zwei Karten mehr loswerden.",
    ),
    "claim_whole": (
        "The contract must take your whole hand, and a claim adds two cards to it.",
        "Die Aufgabe muss deine ganze Hand aufnehmen, und mit dem Klopfen kommen zwei Karten dazu.",
    ),
    "claim_price": ("A claim adds two cards to your hand.", "Mit dem Klopfen hast du zwei Karten mehr auf der Hand."),
    "take_price": ("Taking it cost you the draw from the stock.", "Dafür hast du auf die Karte vom Talon verzichtet."),
    # The rest of a turn
    "out": ("That empties your hand.", "Damit ist deine Hand leer."),
    "spare": (
        "With it or without, you are one card short of the contract."
        "|With it or without, you are {n} cards short of the contract.",
        "Auch ohne diese Karte fehlt dir zur Aufgabe nur eine Karte."
        "|Mit dieser Karte wie ohne sie fehlen dir zur Aufgabe {n} Karten.",
    ),
    "too_many": (
        "The contract must take your whole hand, and no run has so many cards.",
        "Die Aufgabe muss deine ganze Hand aufnehmen, und so viele Karten hat keine Folge.",
    ),
    "sheds": (
        "That takes you further from the contract, but the card costs one point if somebody else goes out."
        "|That takes you further from the contract, but the card costs {n} points if somebody else goes out.",
        "Das wirft dich bei der Aufgabe zurück, aber die Karte kostet einen Punkt, falls jemand vor dir fertig wird."
        "|Das wirft dich bei der Aufgabe zurück, aber die Karte kostet {n} Punkte, falls jemand vor dir fertig wird.",
    ),
    "no_fit": ("It fits no meld on the table.", "Die Karte passt nirgends an den Tisch."),
    "could_open": (
        "You could have laid down the contract: {melds}.",
        "Du hättest die Aufgabe auslegen können: {melds}.",
    ),
    "could_go_out": ("You could have gone out.", "Du hättest die Runde beenden können."),
    "could_lay": (
        "You could have ended the turn with one card instead of {m}."
        "|You could have ended the turn with {n} cards instead of {m}.",
        "Du hättest nach dem Zug nur eine Karte statt {m} haben können."
        "|Du hättest nach dem Zug nur {n} Karten statt {m} haben können.",
    ),
    "needed": (
        "Without {card} you were {m} cards short of the contract, and without {other} only one."
        "|Without {card} you were {m} cards short of the contract, and without {other} only {n}.",
        "Ohne {card} fehlten dir zur Aufgabe {m} Karten, ohne {other} nur eine."
        "|Ohne {card} fehlten dir zur Aufgabe {m} Karten, ohne {other} nur {n}.",
    ),
    "feeds": (
        "The next player can lay {card}, while {other} fits no meld on the table.",
        "Wer nach dir dran ist, kann {card} gebrauchen, {other} passt dagegen nirgends an den Tisch.",
    ),
}
