"""What the coach says in Räuber-Rommé. A key that ends in `_tiles` takes the other's place in a game with tiles."""

from rummy_bots.coach.words import Sentences

SENTENCES: Sentences = {
    "C": ("black {n}", "Schwarz {n}"),
    "D": ("orange {n}", "Orange {n}"),
    "H": ("red {n}", "Rot {n}"),
    "S": ("blue {n}", "Blau {n}"),
    "take": (
        "Take {card}: you can lay it in this turn.",
        "Nimm {card}: Die Karte kannst du in diesem Zug auslegen.",
    ),
    "take_tiles": (
        "Take {card}: you can lay it in this turn.",
        "Nimm {card}: Den Stein kannst du in diesem Zug auslegen.",
    ),
    "take_for_opening": ("Take {card}: it will help you to open.", "Nimm {card}: Das hilft dir beim Herauskommen."),
    "take_last": ("Take {card}: the stock is empty.", "Nimm {card}: Der Talon ist leer."),
    "stock": ("Draw from the stock.", "Zieh vom Talon."),
    "stock_tiles": ("Draw a tile.", "Zieh einen Stein."),
    "opens": ("Open with {melds}, for {n} points.", "Komm mit {melds} heraus, das sind {n} Punkte."),
    "lays_down": ("Lay down {melds}.", "Leg {melds} aus."),
    "adds": (
        "Add {cards} to the table: no meld has to be taken apart.",
        "Leg {cards} dazu: Keine Auslage muss dafür zerlegt werden.",
    ),
    "adds_tiles": (
        "Add {cards} to the table: no row or group has to be taken apart.",
        "Leg {cards} dazu: Keine Reihe oder Gruppe muss dafür zerlegt werden.",
    ),
    "rearranges": (
        "Take one meld apart, and you can lay {cards}.|Take {n} melds apart, and you can lay {cards}.",
        "Zerleg eine Auslage, dann wirst du {cards} los.|Zerleg {n} Auslagen, dann wirst du {cards} los.",
    ),
    "rearranges_tiles": (
        "Take one row or group apart, and you can lay {cards}.|Take {n} rows or groups apart, and you can lay {cards}.",
        "Zerleg eine Reihe oder Gruppe, dann wirst du {cards} los."
        "|Zerleg {n} Reihen oder Gruppen, dann wirst du {cards} los.",
    ),
    "frees_joker": ("That frees a joker for another place.", "Dabei wird ein Joker für einen anderen Platz frei."),
    "nothing": ("The coach finds nothing to lay.", "Der Trainer findet nichts zum Auslegen."),
    "nothing_more": ("The coach finds nothing more to lay.", "Der Trainer findet nichts mehr zum Auslegen."),
    "no_opening": (
        "You cannot open yet: that takes melds worth {n} points.",
        "Du kannst noch nicht herauskommen: Dafür brauchst du Auslagen mit {n} Punkten.",
    ),
    "no_opening_tiles": (
        "You cannot open yet: that takes rows or groups worth {n} points.",
        "Du kannst noch nicht herauskommen: Dafür brauchst du Reihen oder Gruppen mit {n} Punkten.",
    ),
    "discard": ("Discard {card}.", "Wirf {card} ab."),
    "discard_alone": (
        "Discard {card}: it makes no pair with another of your cards.",
        "Wirf {card} ab: Die Karte passt zu keiner anderen auf deiner Hand.",
    ),
    "discard_alone_tiles": (
        "Discard {card}: it makes no pair with another of your tiles.",
        "Wirf {card} ab: Der Stein passt zu keinem anderen auf deinem Brett.",
    ),
    "done": ("Then your turn is done.", "Damit ist dein Zug zu Ende."),
    "pass": ("Pass, since there is nothing left to draw.", "Passe, denn es gibt nichts mehr zu ziehen."),
    "out": ("That empties your hand.", "Damit ist deine Hand leer."),
    "out_tiles": ("That empties your rack.", "Damit ist dein Brett leer."),
    "more": (
        "You could have laid one more card.|You could have laid {n} more cards.",
        "Du hättest eine Karte mehr auslegen können.|Du hättest {n} Karten mehr auslegen können.",
    ),
    "more_tiles": (
        "You could have laid one more tile.|You could have laid {n} more tiles.",
        "Du hättest einen Stein mehr auslegen können.|Du hättest {n} Steine mehr auslegen können.",
    ),
}
