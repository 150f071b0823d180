"""The screens that gallery.py draws, and how to bring each about."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from tests.browser.contract_scenes import BOTH_SETS, FULL_HAND, ONE_SHORT, TWO_SETS
from tests.browser.game_scenes import ALMOST_GIN, CLAIMING, KNOCKING, SPREAD, credit_cards
from tests.browser.scenes import CROWDED, OPENING, stage_with_owners
from tests.sockets import Client
from tests.staging import rewrite

NAMES = ["Anneliese", "Ben", "Opa Hans-Joachim"]
CHAT = "Wer jetzt den Joker abwirft, spült nachher alles…"


@dataclass
class Scene:
    """The first seat looks at `position`, or a watcher does. Without a position the cards are as dealt.

    `until` stops in the "lobby", or plays on to the "result" or the "champion". A tap is a selector, or `=` and a
    pattern for a button's text. `then` is a path to go on to.
    """

    rules: str | dict
    seats: int
    position: dict | None = None
    until: str = "table"
    path: str = "/r/{room}#me={token}"
    then: str | None = None
    title: str | None = None
    watching: bool = False
    first_time: bool = False
    moves: list[tuple[int, dict]] = field(default_factory=list)
    taps: list[str] = field(default_factory=list)
    speech: list[tuple[int, str, str]] = field(default_factory=list)


def cards(written):
    return [f'#hand [data-card="{card}"]' for card in written.split()]


def one_round(preset):
    return {"preset": preset} | ({"contracts": "SS"} if preset == "contract" else {"match_rounds": 1})


TITLE = "Sonntags bei Oma"
MENU = '[data-key="menu"]'
ENTRIES = {
    "invitation": "=Invite|einladen",
    "people": "=Who is here|Wer ist",
    "settings": "=Table settings|Tisch einstellen",
    "face": "=Name and face|Name und",
    "link": "=personal link|Persönlicher Link",
    "look": "=Cards and|Karten und",
    "keys": "=Keyboard|Tastatur",
}
BY_MELDS = ['[data-key="sort"]'] * 2
TALK = [(1, "words", CHAT), (2, "feeling", "👏"), (3, "call", "Letzte Karte!")]
TWO = {
    "hands": ["4C 7H 8H 9H 2S 5S JS QD", "2C 3C"],
    "melds": ["TH JK QH KH", "AS AD AC", "4D 5D 6D 7D 8D", "KS KC KD", "6S 7S 8S"],
    "opened": [1, 0],
    "discard": "9C",
    "scores": [34, 12],
}
SPREAD_TWO = {
    "hands": ["7C 7D 2S 3S JH QH KD 5C 9H 3C 6C JS 2D", "KS QD 4D 8C 9C TC JC AC AD AH AS 4S 5S"],
    "discard": "9D 4C 7H KH",
    "phase": "draw",
}
SPREAD_SIX = CROWDED | {
    "rules": "rum500",
    "melds": [meld for meld in CROWDED["melds"] if "JK" not in meld],
    "discard": "9H 9D JS JH QD KH 7H AS 3S TS QS KS",
    "hands": ["4H 8H TH QH 2D", "5D", "JD", "KD", "6S 8D", "2S"],
    "phase": "draw",
    "credit": [125, 70, 85, 60, 110, 45],
}
LAST_CARD = {"hands": ["5H", "KS", "KD", "KC", "KH", "QS"], "opened": [0], "scores": [112, 600, 40, 150, 230, 190]}
CLAIM = [(1, {"type": "claim", "card": "9S"})]
OTHERS_TURN = CLAIMING | {"turn": 2, "hands": [OPENING["hands"][0], *CLAIMING["hands"][1:]]}

SCENES = {
    "romme-4-dealt": Scene("romme", 4, first_time=True),
    "romme-4-guided": Scene("romme", 4, OPENING, first_time=True, taps=[".pointer .primary", "#stock"]),
    "romme-4-groups": Scene("romme", 4, OPENING, taps=["#stock", *BY_MELDS, ".group"]),
    "romme-4-talk": Scene("romme", 4, OPENING, speech=TALK),
    "romme-4-chat": Scene("romme", 4, OPENING, taps=[".bar [aria-expanded]"]),
    "romme-4-watcher": Scene("romme", 4, OPENING, watching=True, speech=[(0, "words", CHAT)]),
    "romme-6-crowded": Scene("romme", 6, CROWDED, taps=cards("TS")),
    "romme-6-talk": Scene("romme", 6, CROWDED, speech=[*TALK, (0, "words", "Na gut."), (5, "words", CHAT)]),
    "romme-6-watcher": Scene("romme", 6, CROWDED, watching=True),
    "classic-2": Scene("classic", 2, TWO | {"melds": TWO["melds"][1:]}, speech=TALK[:1]),
    "classic-6-dealt": Scene("classic", 6),
    "family-2-watcher": Scene("family", 2, TWO, watching=True),
    "family-3": Scene("family", 3, OPENING | {"hands": OPENING["hands"][:3], "scores": [34, 12, 61]}),
    "family-5-dealt": Scene("family", 5),
    "klopfen-4-offer": Scene("klopfen", 4, OTHERS_TURN),
    "klopfen-4-claimed": Scene("klopfen", 4, CLAIMING, moves=CLAIM, speech=[(1, "call", "Klopf, klopf!")]),
    "klopfen-6": Scene("klopfen", 6, CROWDED | {"rules": {"preset": "klopfen", "jokers": 6}}),
    "gin-dealt": Scene("gin", 2, first_time=True),
    "gin-knock": Scene("gin", 2, KNOCKING, speech=TALK[:1]),
    "gin-hint": Scene("gin", 2, ALMOST_GIN, taps=['[data-key="hint"]']),
    "gin-watcher": Scene("gin", 2, KNOCKING, watching=True),
    "gin-showdown": Scene("gin", 2, KNOCKING, moves=[(0, {"type": "knock", "card": "9C"})]),
    "rum500-2": Scene("rum500", 2, SPREAD_TWO),
    "rum500-4-spread": Scene("rum500", 4, SPREAD, taps=['[data-depth="3"]']),
    "rum500-4-taken": Scene("rum500", 4, SPREAD, taps=['[data-depth="3"]'] * 2),
    "rum500-4-watcher": Scene("rum500", 4, SPREAD, watching=True),
    "rum500-6": Scene("rum500", 6, SPREAD_SIX),
    "contract-dealt": Scene("contract", 4, first_time=True),
    "contract-short": Scene("contract", 4, ONE_SHORT, taps=cards("9C 9H 4D 5D 7D")),
    "contract-6-full": Scene("contract", 6, FULL_HAND, taps=cards("9C 9D 9H 2C 3C 4C 5C 6D 7D")),
    "contract-sheet": Scene("contract", 6, TWO_SETS, moves=[(0, BOTH_SETS)], taps=['[data-key="sheet"]']),
    "start": Scene("romme", 4, until="lobby", path="/"),
    "start-again": Scene("romme", 4, title=TITLE, then="/"),
    "door": Scene("romme", 4, until="lobby", path="/r/{room}", title=TITLE),
    "door-late": Scene("klopfen", 4, path="/r/{room}"),
    "lobby-house-rules": Scene({"preset": "romme", "jokers": 4, "match_rounds": 5}, 6, until="lobby", title=TITLE),
    "lobby-talk": Scene("romme", 4, until="lobby", speech=[(1, "words", CHAT), (2, "feeling", "👏")]),
    "lobby-gin": Scene("gin", 2, until="lobby"),
    "lobby-watcher": Scene("rum500", 4, until="lobby", watching=True),
    "lobby-games": Scene("romme", 4, until="lobby", taps=['[data-key="games"]']),
    "dialog-menu": Scene("romme", 4, taps=[MENU]),
    "dialog-seat": Scene("romme", 4, taps=['[data-seat="1"]']),
    "dialog-discard": Scene("romme", 4, OPENING, taps=["#stock", *cards("JK"), "#discard"]),
    **{f"dialog-{name}": Scene("romme", 4, title=TITLE, taps=[MENU, entry]) for name, entry in ENTRIES.items()},
    "champion-6": Scene("romme", 6, LAST_CARD, taps=[*cards("5H"), "#discard"]),
    "champion-last-round": Scene(one_round("gin"), 2, until="champion", taps=[".last-round summary"]),
    "dialog-sheet": Scene("romme", 3, until="result", taps=['[data-key="sheet"]']),
    "dialog-standings": Scene(one_round("romme"), 3, until="champion", title=TITLE, taps=[".standings-change button"]),
}
for game, seats in {"romme": 3, "gin": 2, "rum500": 3, "contract": 3}.items():
    SCENES |= {
        f"guide-{game}": Scene(game, seats, taps=['[data-key="help"]']),
        f"editor-{game}": Scene(game, seats, until="lobby", taps=['[data-key="rules"]']),
        f"result-{game}": Scene(game, seats, until="result"),
        f"champion-{game}": Scene(one_round(game), seats, until="champion", title=TITLE),
        f"replay-{game}": Scene(game, seats, until="result", taps=["=Replay|Wiederholung", *[".replay-coach"] * 2]),
    }


async def long_turn(redis, people, scene):
    """Gives the log something to tell: the second seat takes from the pile, lays two melds, lays off and discards."""
    hands = ["2C", "5H 6H 9C 9D 9S KS KD 3C", "2D", "2H", "2S", "3D"][: scene.seats]
    pile = "4C TD 7H" if scene.rules == "rum500" else "7H"
    position = {"hands": hands, "melds": ["AC AD AH", "TS JS QS"], "opened": [0, 1], "discard": pile}
    room = await stage_with_owners(redis, people[0].room, position | {"turn": 1, "phase": "draw"})
    await people[1].sees(lambda view: view["step"] == room.step)
    await people[1].act("draw", **{"from": "discard"}, **({"depth": 3} if scene.rules == "rum500" else {}))
    await people[1].act("meld", melds=[["5H", "6H", "7H"], ["9C", "9D", "9S"]])
    await people[1].act("lay_off", meld=1, card="KS", end="high")
    await people[1].act("discard", card="KD")


@asynccontextmanager
async def staged(server, redis, scene):
    """The path at which the scene can be seen, while the others sit at it on bare sockets."""
    people = [await Client.open(server) for _ in NAMES[: scene.seats]]
    host = people[0]
    await host.ok("create", name=NAMES[0], rules=scene.rules, seats=scene.seats)
    for person, name in zip(people[1:], NAMES[1:], strict=False):
        await person.ok("join", room=host.room, name=name)
    if scene.title:
        await host.ok("configure", title=scene.title)
    if scene.until != "lobby":
        await host.ok("start")
    if scene.until == "result":
        await asyncio.gather(*(person.play_round() for person in people))
    if scene.until == "champion":
        await asyncio.gather(*(person.play_match() for person in people))
    if scene.position:
        if scene.rules not in ("gin", "contract"):
            await long_turn(redis, people, scene)
        room = await stage_with_owners(redis, host.room, scene.position)
        if scene.position is SPREAD:
            await rewrite(redis, host.room, credit_cards)
        for seat, action in scene.moves:
            await people[seat].ok("act", step=room.step, action=action)
    yield f"/r/{host.room}" if scene.watching else scene.path.format(room=host.room, token=host.token)
    for person in people:
        await person.close()
