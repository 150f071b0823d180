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
    "behind": (
        "Best not to knock yet: this is the last round, and you are {n} points behind.",
        "Besser noch nicht klopfen: Es ist die letzte Runde, und du liegst {n} Punkte zurück.",
    ),
    "void": (
        "Without a knock, any discard now ends the round, and nobody scores.",
        "Ohne Klopfen beendet jetzt jedes Abwerfen die Runde, und niemand bekommt Punkte.",
    ),
    "last_card": ("Discard {card}.", "Wirf {card} ab."),
    "no_knock": ("You have too much deadwood to knock.", "Zum Klopfen ist dein Rest zu hoch."),
    "may_be_undercut": (
        "A knock with {n} deadwood could be undercut.",
        "Wer mit einem Rest von {n} klopft, kann unterboten werden.",
    ),
    "threw": ("You discarded {card}.", "Du hast {card} abgeworfen."),
    "knocked": ("You knocked, and let {card} go.", "Du hast geklopft und {card} abgeworfen."),
    "throw": ("Best to discard {card}.", "Am besten {card} abwerfen."),
    "just_stock": ("Best to draw from the stock.", "Am besten vom Talon ziehen."),
    "no_lower": ("Taking {card} did not lower your deadwood.", "Mit {card} wurde dein Rest nicht kleiner."),
    "leaves_less": ("That leaves you {n} deadwood instead of {m}.", "Dir bleibt dann ein Rest von {n} statt {m}."),
    "sure": (
        "Gin cannot be undercut, and ends the round at once in your favour.",
        "Gin lässt sich nicht unterbieten und entscheidet die Runde sofort für dich.",
    ),
    "last_chance": (
        "A knock with {n} deadwood could have scored, and your discard ended the round without points.",
        "Klopfen mit einem Rest von {n} hätte Punkte bringen können, so aber endete die Runde ohne Punkte.",
    ),
    "in_time": (
        "That ends the round at {n} deadwood, before your opponent can improve or knock.",
        "So endet die Runde bei einem Rest von {n}, bevor dein Gegenüber sich verbessern oder klopfen kann.",
    ),
    "risked": (
        "Your knock with {n} deadwood risked an undercut.",
        "Mit einem Rest von {n} hast du riskiert, unterboten zu werden.",
    ),
    "gave_up_gin": (
        "Your knock gave up on gin, which one hidden card would have given you."
        "|Your knock gave up on gin, which {n} hidden cards would have given you.",
        "Du hast auf Gin verzichtet, das dir eine der verdeckten Karten gebracht hätte."
        "|Du hast auf Gin verzichtet, das dir {n} der verdeckten Karten gebracht hätten.",
    ),
    "more_gin_outs": (
        "One hidden card would then give you gin, instead of {m}."
        "|{n} hidden cards would then give you gin, instead of {m}.",
        "Dann brächte dir eine der verdeckten Karten Gin, statt {m}."
        "|Dann brächten dir {n} der verdeckten Karten Gin, statt {m}.",
    ),
    "more_outs": (
        "One hidden card would then make a meld with your cards, instead of {m}."
        "|{n} hidden cards would then make a meld with your cards, instead of {m}.",
        "Dann ergäbe eine der verdeckten Karten mit deinen einen Satz oder eine Folge, statt {m}."
        "|Dann ergäben {n} der verdeckten Karten mit deinen einen Satz oder eine Folge, statt {m}.",
    ),
    "fed": (
        "Unlike {card}, {other} makes a meld with cards that your opponent has taken.",
        "Anders als {card} passt {other} zu Karten, die dein Gegenüber aufgenommen hat.",
    ),
    "safer": (
        "By the cards that you have seen, your opponent may have a use for {other}, but has no meld with {card}.",
        "Nach allem, was du gesehen hast, kann {other} deinem Gegenüber einen Satz oder eine Folge"
        " bringen, {card} aber nicht.",
    ),
}
