"""Generated messages: whatever is sent, there is an answer, and the room stays whole."""

import contextlib
import json
from collections import Counter
from itertools import cycle

import hypothesis
import msgpack
import msgspec
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from rummy_bots.levels import LEVELS
from rummy_engine.core.refusal import Refusal
from rummy_engine.games import GAMES
from rummy_engine.view import hand_view, view
from rummy_server.protocol import requests
from rummy_server.protocol.codec import SUBPROTOCOLS, id_of, read_request
from rummy_server.room import deadlines, views
from rummy_server.store import formats
from tests.presets import PRESETS, most_seats, with_switches
from tests.server.pure import PureRoom

KINDS = {kind.__struct_config__.tag: kind for kind in requests.Request.__args__}
CHANGES = sorted(kind.__struct_config__.tag for kind in requests.RoomChange.__args__)
ACTIONS = sorted({kind.__struct_config__.tag for game in GAMES.values() for kind in game.actions})
NAMES = ["Ada", "Ben", "Cy", "Wim"]

small = st.integers(-1, 6)
cards = st.sampled_from(["AS", "10h", "JK", "7C", "KD", "", "XX"])
anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**63)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)
PLAUSIBLE = {
    "action": st.fixed_dictionaries(
        {
            "type": st.sampled_from(ACTIONS),
            "from": st.sampled_from(["stock", "discard"]),
            "melds": st.lists(st.lists(cards, max_size=4), max_size=2),
            "meld": small,
            "card": cards,
        }
    ),
    "rules": st.sampled_from([*PRESETS, "nope", {"decks": 1}, {"match_rounds": 1}, {"jokers": 1.5}]),
    "seats": st.integers(2, 6),
    "order": st.integers(2, 4).flatmap(lambda seats: st.permutations(range(seats))),
    "cards": st.lists(cards, max_size=4),
    "random": st.just("ab" * 32),
    "reaction": st.just("wow"),
    "pace": st.just("fast"),
    "lang": st.just("de"),
    "turn_limit": st.sampled_from([0, 5, 15]),
    **dict.fromkeys(["bots", "level"], st.just("easy")),
    **dict.fromkeys(["fill", "hints", "lobby", "closed", "slow", "same", "on", "struck"], st.booleans()),
    **dict.fromkeys(["seat", "step", "ask", "after", "round", "match", "person", "into"], small),
    **dict.fromkeys(["face", "turn_days"], st.integers(0, 2)),
    "device": st.sampled_from(["one" * 6, "two" * 6]),
    "name": st.sampled_from([*NAMES, "ada", "Pixel", ""]),
    "only": st.just("chat"),
    "keys": st.just({"p256dh": "A" * 87, "auth": "A" * 22}),
}


def fields_of(kind, values):
    fields = [field for field in msgspec.structs.fields(KINDS[kind]) if field.name != "id"]
    parts = [{f.name: values(f.name) for f in fields if f.required == required} for required in (True, False)]
    return st.fixed_dictionaries(parts[0], optional=parts[1]).map(lambda given: {"type": kind} | given)


def plausible(name):
    return PLAUSIBLE.get(name, st.text(max_size=26))


wild_messages = st.one_of([fields_of(kind, lambda name: plausible(name) | anything) for kind in sorted(KINDS)])
fair_messages = st.one_of([fields_of(kind, plausible) for kind in CHANGES])
SLOW_IS_FINE = {"suppress_health_check": list(HealthCheck)}


@settings(max_examples=300, **SLOW_IS_FINE)
@given(message=wild_messages | anything, noise=st.binary(max_size=6), cut=st.integers(0, 80))
def test_the_decoder_gives_a_request_or_bad_message(message, noise, cut):
    whole = message | {"id": "7"} if isinstance(message, dict) else message
    for codec, data in zip(SUBPROTOCOLS.values(), (json.dumps(whole).encode(), msgpack.packb(whole)), strict=True):
        for sent in (data, data[:cut] + noise + data[cut + 1 :]):
            try:
                assert isinstance(read_request(codec, sent), requests.Request)
            except Refusal as refusal:
                assert refusal.code == "bad_message" and codec.encode([refusal.message, id_of(codec, sent)])


room_steps = fair_messages | st.sampled_from(["drop", "return", "move", "turns", "admit", 2, 70, 130])


def test_no_order_of_requests_breaks_a_room_of_any_game():
    played = {preset: Counter() for preset in PRESETS}

    def run(preset, seed, steps):
        turns = (None, 0, 8, 200)[seed % 4]  # in the lobby, at the deal, in mid-round, or after a round
        rules = with_switches(preset, match_points=400, stock_rebuilds=0)
        table = PureRoom(*NAMES[: most_seats(rules, 3)], start=turns is not None, seed=seed, rules=rules)
        play_turns(table, turns or 0)
        for who, step in steps:
            with contextlib.suppress(Refusal):
                take(table, who, step)
            check_whole(table)
        played[preset].update(entry.action.__struct_config__.tag for entry in table.entries if entry.action)

    steps = st.lists(st.tuples(st.sampled_from(NAMES), room_steps), min_size=15, max_size=40)
    for preset in PRESETS:
        run(preset, 3, [])
        generated = given(seed=st.integers(0, 2**32), steps=steps)(run)
        # Each preset gets other requests. Shrinking a failure would take minutes.
        quick = settings(max_examples=15, phases=[Phase.generate], **SLOW_IS_FINE)
        hypothesis.seed(preset)(quick(generated))(preset)
    assert all(played.values()) and {"knock", "pass", "claim", "meld"} <= sum(played.values(), Counter()).keys()


def play_turns(table, count):
    """The people play as the game's easy bot would, and make every aside, for as long as one of them is awaited."""
    for _ in range(count):
        for seat in table.room.off_turn[:1]:
            send(table, seat, hand_view(table.room.match, seat).legal[0])
        if not (table.room.on_turn and table.room.on_turn.connection):
            return
        seat = table.room.match.round.turn
        for action in LEVELS["easy"].choose(view(table.room.match, seat), (), table.room.step):
            send(table, seat, action)


def send(table, seat, action):
    table.ask(table.room.seats[seat].connection, "act", step=table.room.step, action=msgspec.to_builtins(action))


def take(table, who, step):
    room = table.room
    seated = any(member.connection == who for member in room.members)
    if isinstance(step, int):
        table.wait(step)
    elif step == "drop":
        table.drops(who)
    elif step == "return":
        table.ask(who, "resume", room="", token=table.tokens.get(who, ""))
    elif step == "admit":
        table.ask(who, "admit", ask=max((other.ask.number for other in room.others if other.ask), default=0))
    elif step == "turns":
        play_turns(table, 3)
    elif step == "move":
        for action in hand_view(room.match, room.match.round.turn).legal[-1:] if room.match else ():
            table.ask(who, "act", step=room.step, action=msgspec.to_builtins(action))
    elif not (seated and step["type"] in ("join", "watch")):  # the session refuses these
        fields = dict(step)
        table.ask(who, fields.pop("type"), **fields)


def check_whole(table):
    room = table.room
    assert room.version == len(table.entries)
    assert [event.n for entry in table.entries for event in entry.events] == list(range(1, room.last_event + 1))
    assert formats.unpack_room(formats.pack(bytes(16), room)) == room
    assert 2 <= len(room.seats) <= 6 and len(set(room.connections)) == len(room.connections)
    everyone = room.everyone
    assert len({person.id for person in everyone}) == len(everyone)
    assert room.host in [member.id for member in room.members if member.tokens] or not room.people
    assert all(seat.member and seat.tokens for seat in room.people)
    for kind in ([p.face for p in everyone if p.face is not None], [t for p in everyone for t in p.tokens]):
        assert len(set(kind)) == len(kind)
    names = [person.name.casefold() for person in everyone if person.name and not person.has_left]
    assert len(set(names)) == len(names)
    assert msgspec.json.encode([views.setting(room), views.moment(room, (), table.now), views.hand(room, None)])
    if room.match:
        round = room.match.round
        piles = (*round.hands, round.stock, round.discard, *(meld.cards for meld in round.melds))
        assert all(room.seats) and Counter(card for pile in piles for card in pile) == Counter(round.rules.pack)
    waits_for_absent = room.on_turn and not room.on_turn.connection and not room.options.slow
    if waits_for_absent and any(seat.connection for seat in room.people):
        assert deadlines.next_deadline(room), "the table would hang"


async def test_a_running_server_answers_every_generated_message(connect):
    messages = []

    @settings(max_examples=300, **SLOW_IS_FINE)
    @given(wild_messages)
    def collect(message):
        messages.append(message)

    collect()
    client, presets = await connect(), cycle(PRESETS)
    for message in messages:
        if message["type"] in ("leave", "create") or not client.room:
            await client.request("leave")
            await client.ok("create", name="Ada", seats=2, rules=next(presets))
        reply = await client.request(**message)
        assert reply.get("code") != "internal", message
        if message["type"] == "delete_room" and reply["type"] == "ok":
            client = await connect()
