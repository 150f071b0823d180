"""Which names a reader could take for one another, and which cannot be seen at all."""

import re
import unicodedata

# Letters and symbols by their category, which yet show nothing: the Hangul fillers and the empty Braille cell.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
# Marks that only choose between shapes of the character before them.
_SELECTORS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Cyrillic, then Greek letters, and the Latin ones that they are drawn like.
_LATIN = str.maketrans(
    "АВЕЅІЈКМНОРСТУХӀаеѕіјорсухԁһԛԝӏ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαινορ" + "ıɡ",
    "ABESIJKMHOPCTYXIaesijopcyxdhqwl" + "ABEZHIKMNOPTYXaivop" + "ig",
)
_STROKES = str.maketrans("I1|0", "lllO")


def is_visible(name: str) -> bool:
    return any(unicodedata.category(character)[0] in "LNPS" for character in _shown(name))


def look_alike(one: str, other: str) -> bool:
    """True for `Ida` and each of `IDA`, `lda`, `I da` with a zero-width space, and `Idа` with a Cyrillic letter."""
    return any(a == b for a, b in zip(_outlines(one), _outlines(other), strict=True))


def _shown(name: str) -> str:
    kept = "".join(c for c in name if c not in _BLANKS and unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", _SELECTORS.sub("", kept)).split())


def _outlines(name: str) -> tuple[str, str, str]:
    """Letter case and look-alikes do not combine: `I` is a capital `i` and looks like `l`, but `i` is not `l`."""
    shown = _shown(name)
    latin = shown.translate(_LATIN)
    return shown.casefold(), latin.casefold(), latin.translate(_STROKES).casefold()
