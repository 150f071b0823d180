"""What Gin's coach can say. tests/bots/truth/gin.py states what each sentence claims."""

from rummy_bots.coach.words import Sentences

SENTENCES: Sentences = {
    "stock_only": ("You may only draw from the stock now.", "Du darfst jetzt nur vom Talon ziehen."),
    "stock": (
        "Best to draw from the stock: {card} makes no meld with your cards.",
        "Am besten vom Talon ziehen: {card} ergibt mit deinen Karten weder Satz noch Folge.",
    ),
    "stock_although": (
        "Best to draw from the stock, although {card} would make a meld.",
        "Am besten vom Talon ziehen, auch wenn {card} zu einem Satz oder einer Folge passen würde.",
    ),
    "pass": (
        "Best to pass: {card} makes no meld with your cards.",
        "Am besten passen: {card} ergibt mit deinen Karten weder Satz noch Folge.",
    ),
    "pass_although": (
        "Best to pass, although {card} would make a meld.",
        "Am besten passen, auch wenn {card} zu einem Satz oder einer Folge passen würde.",
    ),
    "take_melds": (
        "Best to take {card}: it makes a meld with your cards.",
        "Am besten {card} aufnehmen: Die Karte passt zu einem Satz oder einer Folge.",
    ),
    "take_low": ("Best to take {card}: it is a low card.", "Am besten {card} aufnehmen: Die Karte zählt wenig."),
    "falls": ("Your deadwood can then fall from {m} to {n}.", "Dein Rest kann dann von {m} auf {n} sinken."),
    "gin": ("Knock with {card}: that is gin.", "Klopf und wirf {card} ab: Das ist Gin."),
    "knock": ("Best to knock, and to let {card} go.", "Am besten klopfen und {card} abwerfen."),
    "discard": (
        "Best to discard {card}: it makes no meld with your cards.",
        "Am besten {card} abwerfen: Die Karte passt zu keinem Satz und keiner Folge.",
    ),
    "discard_although": (
        "Best to discard {card}, although it would make a meld.",
        "Am besten {card} abwerfen, auch wenn die Karte zu einem Satz oder einer Folge passt.",
    ),
    "leaves": ("That leaves you {n} deadwood.", "Dir bleibt ein Rest von {n}."),
    "plays_on": ("You could knock, but need not.", "Du könntest klopfen, musst aber nicht."),
    "gin_outs": (
        "One hidden card would give you gin.|{n} hidden cards would give you gin.",
        "Eine der verdeckten Karten brächte dir Gin.|{n} der verdeckten Karten brächten dir Gin.",
    ),
    "undercut": (
        "With so little you may also undercut a knock.",
        "Mit so wenig kannst du auch unterbieten, wenn dein Gegenüber klopft.",
    ),
    "feeds": (
        "{card} makes a meld with cards that your opponent has taken.",
        "{card} passt zu Karten, die dein Gegenüber aufgenommen hat.",
    ),
    "safe": (
        "The cards that you have seen leave your opponent no meld with {card}.",
        "Nach allem, was du gesehen hast, bringt {card} deinem Gegenüber weder Satz noch Folge.",
    ),
}
