"""Any game in a room: its seats, and moves out of turn."""

import pytest

from rummy_engine.parts.claims import Claimed, ClaimWon
from rummy_engine.verify import verify
from tests.server.pure import PureRoom


async def test_a_game_brings_its_number_of_seats_and_is_played_to_the_end(connect):
    ada = await connect()
    assert await ada.refused("create", name="Ada", rules="gin", seats=3) == "bad_rules"
    await ada.ok("create", name="Ada", rules={"preset": "gin", "match_rounds": 2})
    assert (ada.view["game"], ada.view["wins"], len(ada.view["seats"])) == ("gin", "highest", 2)
    await ada.ok("start")
    await ada.sees(lambda view: view["legal"])
    lay_off = {"type": "lay_off", "meld": 0, "card": ada.view["hand"][0]}
    assert await ada.refused("act", step=ada.view["step"], action=lay_off) == "no_such_action"
    end = await ada.play_match()
    assert ada.events[-1]["rules"] == end["rules"] and ada.events[-1]["places"] == end["places"]
    assert (await ada.ok("record"))["record"]["champion"] == end["champion"]


async def test_six_play_their_own_contracts_with_three_decks_and_the_record_verifies(connect):
    ada = await connect()
    rules = {"preset": "contract", "contracts": "s, r", "last_whole_hand": False}
    await ada.ok("create", name="Ada", rules=rules, seats=6)
    await ada.ok("start")
    dealt = await ada.sees(lambda view: view["status"] == "playing")
    assert (dealt["rules"]["contracts"], dealt["public"]["contract"]) == ("S-R", "S")
    end = await ada.play_match()
    record = (await ada.ok("record"))["record"]
    assert len(record["rounds"][0]["deal"]["stock"]) == 3 * 54 - 6 * 10 - 1
    assert (verify(record).rounds, end["public"]["contract"]) == (end["round"], "R")
    assert [match["champion"] for match in (await ada.ok("standings"))["matches"]] == [end["champion"]]


def test_a_game_for_two_drops_spare_seats_and_throws_nobody_out():
    table = PureRoom("Ada", "Ben", "Cy", seats=5, start=False)
    assert table.refused("Ada", "configure", rules="gin") == "bad_rules"
    assert table.refused("Ada", "configure", rules="gin", seats=2) == "seat_taken"
    table.ask("Cy", "sit_out")
    table.ask("Ada", "configure", rules="gin")
    assert table.names == ["Ada", "Ben"] and table.view["others"][0]["member"]


def ada_discards(*order, people=("Ada",), **options):
    """Seats in this order, with bots in those that are None, just after Ada's discard."""
    table = PureRoom(*people, seats=len(order), rules="klopfen", start=False, **options)
    spare = iter(range(len(people), len(order)))
    table.ask("Ada", "arrange", order=[people.index(name) if name else next(spare) for name in order])
    table.ask("Ada", "start")
    table.until_turn_of("Ada")
    table.pass_turn()
    return table


def claim(table, step=None, id="claim"):
    action = {"type": "claim", "card": table.room.match.round.discard[0]}
    return {"id": id, "step": table.room.step if step is None else step, "action": action}


def told(table, kind):
    return [event.name for event in table.events if isinstance(event, kind)]


THREE = ("Ada", "Ben", "Cy")


def test_a_claim_makes_no_move_stale_and_counts_once():
    table = ada_discards(*THREE, people=THREE)
    step, knock = table.room.step, claim(table)
    table.ask("Cy", "act", **knock)
    assert table.ask("Cy", "act", **knock) is None and table.view["claims"] == (2,)
    table.ask("Ben", "act", step=step, action={"type": "draw", "from": "stock"})
    assert table.ask("Cy", "act", **knock) is None
    assert told(table, Claimed) == told(table, ClaimWon) == ["Cy"]


def test_a_claim_holds_with_any_step_since_the_discard_and_no_earlier_one():
    table = ada_discards(*THREE, people=THREE)
    step = table.room.step
    table.act("draw", **{"from": "stock"})
    for stale in (step - 1, step + 2):
        assert table.refused("Cy", "act", **claim(table, stale)) == "stale_step"
    table.ask("Cy", "act", **claim(table, step))
    assert told(table, ClaimWon) == ["Cy"]


def test_a_claim_that_comes_after_the_next_discard_wins_nothing_even_if_that_is_a_twin():
    table = ada_discards("Ada", "Ben", "Cy", "Di", people=(*THREE, "Di"))
    late = claim(table)
    table.pass_turn()
    twin = claim(table, late["step"])
    assert late["action"] != twin["action"]
    assert (table.refused("Di", "act", **late), table.refused("Di", "act", **twin)) == (
        "claim_not_allowed",
        "stale_step",
    )
    assert table.view["claims"] == () and told(table, Claimed) == []


@pytest.mark.parametrize(("present", "seconds"), [(True, 5), (False, 1)])
def test_a_bot_leaves_the_card_open_only_while_a_person_may_claim_it(present, seconds):
    table = ada_discards("Ada", None, "Ben", people=("Ada", "Ben"))
    if not present:
        table.drops("Ben")
        table.until_turn_of("Ben")
        table.ask("Ada", "stand_in", seat=2)
        table.wait(30)
        table.pass_turn()
    step = table.room.step
    table.wait(seconds - 0.01)
    assert table.room.step == step
    table.wait(0.01)
    assert table.room.step == step + 1


def test_one_persons_claim_does_not_shorten_the_others_time():
    table = ada_discards("Ada", None, "Ben", "Cy", people=THREE)
    step = table.room.step
    table.ask("Cy", "act", **claim(table))
    table.wait(4.9)
    assert table.room.step == step


def test_a_bot_never_snatches_a_card_before_people_could():
    table = ada_discards("Ada", "Ben", None, "Cy", people=THREE)
    table.bots_claim = True
    table.act("draw", **{"from": "stock"})
    table.wait(4.9)
    assert told(table, Claimed) == []
    table.wait(0.1)
    assert told(table, ClaimWon) == ["Pixel"]


def test_bots_claim_after_a_moment_and_before_the_bot_on_turn_draws():
    table = ada_discards("Ada", None, None, None)
    table.bots_claim = True
    step = table.room.step
    table.wait(2.9)
    assert told(table, Claimed) == ["Robo", "Chip"] and table.room.step == step
    table.wait(0.1)
    assert told(table, ClaimWon) == ["Robo"]


def test_taking_the_card_and_putting_it_back_does_not_cheat_a_bot_of_its_claim():
    table = ada_discards("Ada", "Ben", None, people=("Ada", "Ben"))
    table.bots_claim = True
    table.wait(1)
    table.act("draw", **{"from": "discard"})
    table.act("undo")
    table.wait(1)
    assert told(table, Claimed) == ["Pixel", "Pixel"]


def test_whoever_may_claim_may_ask_for_a_hint():
    table = ada_discards(*THREE, people=THREE)
    assert table.refused("Ada", "hint") == "not_your_turn"
    table.ask("Cy", "hint")
    assert (table.events[-1].what, table.events[-1].name) == ("hint", "Cy")


async def test_a_hint_off_turn_is_about_ones_own_claim(connect):
    ada, *others = players = [await connect() for _ in THREE]
    await ada.ok("create", name="Ada", rules="contract", seats=3)
    for name, other in zip(THREE[1:], others, strict=True):
        await other.ok("join", room=ada.room, name=name)
    await ada.ok("start")
    first = (await ada.sees(lambda view: view["status"] == "playing"))["turn"]
    mover, asker = players[first], players[(first + 2) % 3]
    await mover.sees(lambda view: view["legal"])
    await mover.act("draw", **{"from": "stock"})
    await mover.act("discard", card=(await mover.sees(lambda view: view["phase"] == "play"))["hand"][0])
    legal = (await asker.sees(lambda view: view["legal"]))["legal"]
    advice = await asker.ok("hint")
    assert (advice["actions"], advice["reason"].split(" claim ")[0]) in ((legal, "Best to"), ([], "Best not to"))


def test_a_stand_in_never_claims():
    table = ada_discards(*THREE, people=THREE)
    table.bots_claim = True
    table.ask("Ada", "stand_in", seat=2)
    table.wait(30)
    assert table.view["public"]["open"] and told(table, Claimed) == []


def test_play_over_days_has_no_claims():
    table = ada_discards(*THREE, people=THREE)
    assert table.refused("Ada", "configure", slow=True) == "wrong_status"
    table.ask("Ada", "end_match")
    table.ask("Ada", "configure", slow=True)
    assert table.view["rules"] == {"preset": "klopfen"}
    table.ask("Ada", "start")
    table.until_turn_of("Ada")
    table.pass_turn()
    assert table.view["rules"] == {"preset": "klopfen", "claims": 0}
    assert table.refused("Cy", "act", **claim(table)) == "claim_not_allowed"
