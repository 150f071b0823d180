"""Positions of Contract Rummy, for the tests and the gallery."""

# The second round: a set is there, and the run is one card short.
ONE_SHORT = {
    "round": 2,
    "hands": ["9C 9H 9H 4D 5D 7D 2S JS KC QH 3C", "2C 3C 5S", "5C 6C 8C 8D 9S TS KH KC 2H 4H", "3H 3S 7C"],
    "melds": ["QC QD QS", "4H 5H JK 7H", "AS AD AC", "8S 9S TS JS"],
    "opened": [1, 3],
    "discard": "8S",
}

# Three claims have made a hand of 19, and a set has grown to nine.
FULL_HAND = {
    "round": 6,
    "hands": [
        "2C 3C 4C 5C 9C 9D 9H 9H 6D 7D 8D KD 2H JH QH 3S 6S AS JK",
        *("2D 3D", "4D 5S", "TC TD KS", "AH 2S 7S JC JD QD 4S 5H 6H KH KC TH", "AC AD 3H 4H 7C JS QS 6C 5D TS KS 2S"),
    ],
    "melds": [
        *("8C 8C 8D 8H 8H 8S 8S JK JK", "3H 4H 5H 6H", "9S TS JS QS"),
        *("QC QD QH", "AD 2D 3D 4D 5D", "4C 5C JK 7C"),
        *("7D 7H 7S", "TC JC QC KC", "3S 4S 5S 6S"),
    ],
    "opened": [1, 2, 3],
    "discard": "9D",
    "scores": [134, 12, 161, 48, 199, 87],
}

TWO_SETS = {"hands": ["7C 7H 7H KD KS KH", "AS AD AC JK JK TD QS JC 9C", "2C 5D", "9S JH", "AH 3D", "8D"]}
BOTH_SETS = {"type": "meld", "melds": [["7C", "7H", "7H"], ["KD", "KS", "KH"]]}
