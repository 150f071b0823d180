"""Positions of Räuber-Rommé to stage, for either preset."""

OTHER_HANDS = ["AC 3C 8D QH", "AD 2S 7C", "2C 7D KH"]

# The hand goes out by splitting a run, turning three runs into sets, and freeing a joker for two kings.
WORKSHOP = {
    "hands": ["6H 9H 3D KC KD", *OTHER_HANDS],
    "melds": ["4H 5H 6H 7H 8H", "9C TC JC", "9D TD JD", "9S TS JS", "2D JK 4D", "5C 5D 5S"],
    "opened": [0, 1],
}

# 25 melds of 80 cards.
FULL = {
    "hands": ["4H 8H TH QH 2D 9D JD KD 3S TS QS JK", "JS", "JH", "KH"],
    "melds": [
        *("AC 2C 3C 4C 5C", "AC AD AH", "2C 2H 2S", "3C 3D 3H", "4C 4D 4S", "5C 5H 5S", "6C 6D 6H 6S", "7C 7D 7S"),
        *("8C 8D 8S", "9C 9H 9S", "TC TD TH", "JC JD JS", "QC QH QS", "KC KD KS", "AD 2D 3D", "4D JK 6D 7D"),
        *("AH 2H 3H", "5H 6H 7H", "4S 5S 6S", "7S 8S 9S TS", "6C 7C 8C", "9C TC JC", "AS 2S 3S", "7H 8H 9H"),
        "8D 9D TD",
    ],
    "opened": [0, 1, 2, 3],
}


def in_preset(preset, position):
    return {"rules": preset, **({"discard": "QD"} if preset == "raeuber" else {}), **position}
