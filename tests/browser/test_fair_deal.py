"""The browser's check of the shuffle: it passes an honest deal, fails a changed one, and says when it cannot tell."""

import copy
import hashlib
import hmac
import itertools
import json
import random

from playwright.async_api import expect

from rummy_engine.core.rules import Rules
from rummy_engine.core.shuffle import hash_of, seed_of, shuffled
from rummy_engine.games import game_of
from rummy_engine.match import apply, start
from rummy_engine.switches import read_rules
from rummy_engine.view import view
from tests.browser.deals import seed_next_deal, stored
from tests.browser.modules import in_page
from tests.browser.player import button, create_room, play_now, play_round, press
from tests.browser.player import start as start_match
from tests.browser.records import as_json, next_move
from tests.browser.scenes import GOING_OUT, go_out, set_scene
from tests.browser.screens import HOME_NETWORK, PHONE, accessibility_faults, scrolls_sideways
from tests.sockets import Client

OTHER = "ab" * 32

JUDGE = """async (load, {kept, views}) => {
  const [{witness}, {fairMark}] = await Promise.all([load("features/fair/witness.js"), load("features/fair/mark.js")]);
  localStorage.clear();
  Object.assign(localStorage, kept);
  for (const view of views) await witness(view, async () => ({}));
  return (await fairMark(views.at(-1))).props["data-verdict"];
}"""


async def test_the_mark_over_plain_http_survives_a_reload_and_sees_a_changed_secret(server, redis, visit):
    page = await visit(f"http://{HOME_NETWORK}:{server.port}", **PHONE, locale="de-DE")
    assert await page.evaluate("crypto.subtle === undefined")
    await create_room(page)
    await seed_next_deal(redis, [page], seed=1)
    await start_match(page)
    await play_round(page, turns=1)
    await page.reload()
    await play_round(page)
    await press(button(page, "Fair gemischt, geprüft"))
    await expect(page.locator(".fair-findings [data-sign=checked]")).to_have_count(4)
    await press(page.get_by_text("Die Zahlen"))
    assert await accessibility_faults(page) == []
    assert not await scrolls_sideways(page)

    def changed(frame):
        message = json.loads(frame)
        if message.get("shuffle"):
            message["shuffle"]["secret"] = OTHER
        return json.dumps(message)

    await page.route_web_socket("**/ws", lambda ws: ws.connect_to_server().on_message(lambda m: ws.send(changed(m))))
    await page.reload()
    await press(button(page, "Prüfung FEHLGESCHLAGEN"))
    await expect(page.locator(".fair-findings li").first).to_contain_text("passt nicht zu dem Siegel")


async def test_each_changed_input_changes_the_verdict(server, visit):
    page = await visit(server.url)
    client = await Client.open(server)
    await client.ok("create", name="Anna", rules="family", seats=3)
    sent = []

    async def request(type, fields):
        sent.append(fields)
        await client.ok(type, **fields)

    await page.expose_function("request", request)
    thrice = """async (load, view) => {
      const {witness} = await load("features/fair/witness.js");
      await witness(view, () => Promise.reject(new Error("unavailable")));
      const answers = [];
      for (const _ of [1, 2]) witness(view, (...asked) => (answers[answers.length] = request(...asked)));
      await Promise.all(answers);
      return {...localStorage};
    }"""
    kept = await in_page(page, thrice, await client.sees())
    [mine] = sent
    await client.ok("start")
    await client.sees(lambda view: view["status"] == "playing")
    end = await client.play_round()
    await client.close()
    honest = [message for message in client.messages if message["type"] == "view" and message["status"] != "lobby"]
    assert end["shuffle"]["contributions"] == [mine["random"], None, None]

    async def verdict(views, kept=kept):
        return await in_page(page, JUDGE, {"kept": kept, "views": views})

    def with_last(**shuffle):
        return [*honest[:-1], end | {"shuffle": end["shuffle"] | shuffle}]

    def dealt_from(secret, contributions):
        """A server that shuffles by the book from other inputs, so that only the inputs can give it away."""
        pack = shuffled(Rules(preset="family", jokers=6).pack, seed_of(bytes.fromhex(secret), contributions), "deal")
        seal = {"hash": hash_of(bytes.fromhex(secret))}
        shuffle = {"secret": secret, "contributions": contributions}
        return [honest[0] | seal | {"hand": list(pack[:13])}, end | seal | {"shuffle": shuffle}]

    def another(card):
        return "2C" if card != "2C" else "3C"

    secret = end["shuffle"]["secret"]
    other_hand, other_draw = copy.deepcopy(honest), copy.deepcopy(honest)
    other_hand[0]["hand"][5] = another(other_hand[0]["hand"][5])
    drew = next(view for view in other_draw if view["drawn"] and not view["taken"])
    drew["drawn"] = another(drew["drawn"])

    assert await verdict(honest) == "checked"
    assert await verdict(dealt_from(secret, [mine["random"], None, None])) == "checked"
    assert await verdict(with_last(secret=OTHER)) == "failed"
    assert await verdict(with_last(contributions=[OTHER, None, None])) == "failed"
    assert await verdict(other_hand) == "failed"
    assert await verdict(other_draw) == "failed"
    assert await verdict(dealt_from(OTHER, [mine["random"], None, None])) == "failed"
    from_a_bot = dealt_from(secret, [mine["random"], OTHER, None])
    assert await verdict(from_a_bot) == "failed"
    assert await verdict(dealt_from(secret, [None, None, None])) == "unused"
    assert await verdict([end]) == "unseen"
    assert await verdict(honest, kept={}) == "unseen"

    left = {"type": "notice", "what": "left", "seat": 1, "name": "Ben"}
    from_a_bot[0]["events"] = [*from_a_bot[0]["events"], left]
    assert await verdict(from_a_bot) == "checked", "a person who left after the deal had every right to contribute"

    deal = {"match": 1, "round": 1, "hash": end["hash"], "random": mine["random"], "bots": [1, 2]}
    deal |= {"dealt": {"seat": 0, "hand": honest[0]["hand"]}, "draws": {}}
    as_the_first_release_kept_it = {"rummy/1/deals": json.dumps([{"room": end["room"], "deal": deal}])}
    assert await verdict([end], kept=as_the_first_release_kept_it) == "checked"


def views_of_a_round(rules, seats, you, every):
    """What a seat's connection gets in a round between bots, if it has a view for only one move in so many."""
    secret, chance = bytes(32), random.Random(3)
    match, events = start(read_rules(rules, seats), seats, seed_of(secret, [OTHER] * seats))
    room = {"room": "ROOM", "match": 1, "status": "playing", "rules": rules, "hash": hash_of(secret)}
    room["game"] = game_of(match.round.rules).name
    views = []
    sent = itertools.cycle([True] + [False] * (every - 1))
    while True:
        if next(sent) or match.round.result:
            views.append(as_json(view(match, you)) | room | {"events": as_json(events)})
            events = ()
        if match.round.result:
            views[-1]["shuffle"] = {"secret": secret.hex(), "contributions": [OTHER] * seats}
            return views
        match, more = apply(match, *next_move(match, chance))
        events = (*events, *more)


async def test_every_game_is_checked_with_its_own_deal_and_with_the_penalty_cards_of_claims(server, visit):
    page = await visit(server.url)

    async def verdict(views):
        seen = {"room": "ROOM", "next": {"match": 1, "round": 1, "hash": views[0]["hash"], "random": OTHER}}
        return await in_page(page, JUDGE, {"kept": {"rummy/1/deals": json.dumps([seen])}, "views": views})

    klopfen = {"preset": "klopfen", "first_turn": "extra_card"}
    tables = [({"preset": "gin"}, 2), ({"preset": "rum500"}, 2), ({"preset": "rum500", "jokers": 0}, 5), (klopfen, 3)]
    for rules, seats in tables:
        for you, every in [(0, 1), (1, 2), (seats - 1, 3)]:
            views = views_of_a_round(rules, seats, you, every)
            assert await verdict(views) == "checked", (rules, you)
        views[0]["hand"][-1] = "JK" if views[0]["hand"][-1] != "JK" else "2C"
        assert await verdict(views) == "failed", rules

    views = views_of_a_round(klopfen, 3, 0, 1)
    won = next(each for each in views if any(e["type"] == "claim_won" and e["seat"] == 0 for e in each["events"]))
    won["hand"][-1] = "JK" if won["hand"][-1] != "JK" else "2C"
    assert await verdict(views) == "failed"


async def test_later_rounds_and_rematches_are_checked_too_each_with_fresh_randomness(server, visit):
    page = await visit(server.url)
    client = await Client.open(server)
    await client.ok("create", name="Anna", rules={"preset": "classic", "hand_size": 6, "match_rounds": 2}, seats=4)
    await page.expose_function("request", lambda type, fields: client.ok(type, **fields))
    follow = """async (load, views) => {
      const [{witness}, {checkDeal}] = await Promise.all(
        [load("features/fair/witness.js"), load("features/fair/check.js")]);
      const answers = [];
      for (const view of views) witness(view, (...asked) => (answers[answers.length] = request(...asked)));
      await Promise.all(answers);
      const last = views.at(-1);
      return last.shuffle && checkDeal(last, last.shuffle);
    }"""

    async def catch_up():
        views = [message for message in client.messages if message["type"] == "view"]
        client.messages.clear()
        return await in_page(page, follow, views)

    checks = []

    async def play(request, **fields):
        before = client.view["step"]
        await client.ok(request, **fields)
        await client.sees(lambda view: view["step"] > before)
        await client.play_round()
        checks.append(await catch_up())

    await client.sees()
    await catch_up()
    for begin in ("start", "rematch"):
        await play(begin)
        while client.view["status"] == "round_over":
            await play("ready")
    await client.ok("rematch", lobby=True)
    await client.ok("arrange", order=[1, 0, 2, 3])
    await client.sees(lambda view: view["you"] == 1)
    await catch_up()
    await play("start")
    await client.close()
    assert {check["verdict"] for check in checks} == {"checked"}
    assert len({check["random"] for check in checks}) == len(checks) >= 5


async def test_the_pages_hashes_and_shuffle_agree_with_pythons(server, visit):
    chance = random.Random(1)
    messages = [chance.randbytes(length) for length in range(200)]
    key = chance.randbytes(32)
    packs = [
        (decks, jokers, [chance.choice([None, chance.randbytes(32).hex()]) for _ in range(6)])
        for decks in (1, 2, 3)
        for jokers in range(7)
    ]
    hashes, macs, orders = await in_page(
        await visit(server.url),
        """async (load, [messages, key, secret, packs]) => {
          const [{sha256, hmac}, {shuffledPack}] = await Promise.all(
            [load("features/fair/sha256.js"), load("features/fair/shuffle.js")]);
          return [messages.map(sha256), messages.map(bytes => hmac(key, "x".repeat(bytes.length))),
            packs.map(([decks, jokers, contributions]) => shuffledPack({secret, contributions}, decks, jokers))];
        }""",
        [[list(message) for message in messages], list(key), key.hex(), [list(pack) for pack in packs]],
    )
    assert hashes == [list(hashlib.sha256(message).digest()) for message in messages]
    assert macs == [list(hmac.digest(key, b"x" * len(message), "sha256")) for message in messages]
    for (decks, jokers, contributions), order in zip(packs, orders, strict=True):
        pack = Rules(preset="romme", decks=decks, jokers=jokers).pack
        assert tuple(order) == shuffled(pack, seed_of(key, contributions), "deal")


async def test_the_deal_after_a_match_that_was_ended_between_rounds_is_witnessed(server, redis, visit):
    page = await visit(server.url)
    await play_now(page)
    await set_scene(redis, page, GOING_OUT)
    await go_out(page)
    await in_page(page, "() => rummy.socket.request('end_match')")
    await start_match(page)
    [seen] = await page.evaluate("JSON.parse(localStorage['rummy/1/deals'])")
    inputs = (await stored(redis, page)).inputs
    assert (seen["deal"]["hash"], seen["deal"]["random"]) == (hash_of(inputs.secret), inputs.contributions[0])
