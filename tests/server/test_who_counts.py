"""Whom a match counts for: leavers, takeovers, matches ended early or struck, ties, and damage."""

import pytest
from msgspec.structs import replace

from rummy_server.standings import reading, writing
from rummy_server.store import formats
from tests.server.pure import PureRoom
from tests.staging import staged

RULES = {"preset": "classic", "match_points": None}


class Table(PureRoom):
    """Keeps its log and archive as a store would."""

    def __init__(self, *names, rounds=1, **options):
        self.archive, self.log = {}, []
        super().__init__(*names, rules=RULES | {"match_rounds": rounds}, **options)

    async def read_archive(self, code, names):
        return [self.archive.get(name) for name in names]

    def _keep(self, draft, who=None):
        if draft:
            folded = finish(writing.archive_match(self, draft, self.log)) if draft.ended else b""
            finish(writing.correct(self, draft))
            self.archive |= draft.archive
            entry = formats.pack(formats.new_commit_id(draft.room.version), draft.entry)
            self.log = [*([folded] if folded else self.log), entry]
        return super()._keep(draft, who)

    def wins_round(self, name):
        """Each of the others is left with more points than the one before."""
        if self.room.status == "round_over":
            for person in self.room.people:
                self.ask(person.connection, "ready")
        seats, seat = len(self.names), self.names.index(name)
        losers = iter(["KS", "QS JS", "TS 9S 8S 7S"])
        hands = ["5H" if each == seat else next(losers) for each in range(seats)]
        position = {"hands": hands, "turn": seat, "opened": list(range(seats)), "scores": self.room.match.scores}
        self.room = staged(self.room, position)
        self.act("discard", card="5H")

    def matches_won_by(self, *names):
        for name in names:
            if self.room.status == "match_over":
                self.ask(self.host, "rematch")
            self.wins_round(name)

    def takes_seat(self, name, seat):
        self.ask(self.host, "admit", ask=self.asks(name, name=name), seat=seat)

    def standings(self, **fields):
        return finish(reading.standings(self, self.room, self._request("standings", **fields)))

    def column(self, *facts, **fields):
        return {each["name"]: tuple(each[fact] for fact in facts) for each in self.standings(**fields)["people"]}


def finish(coroutine):
    """Nothing here really waits."""
    try:
        while True:
            coroutine.send(None)
    except StopIteration as done:
        return done.value


def test_whoever_leaves_after_a_finished_round_has_played_and_not_won():
    table = Table("Ada", "Ben", "Cem", rounds=2)
    table.wins_round("Ben")
    table.wins_round("Ben")
    table.ask("Ada", "rematch")
    table.wins_round("Ben")
    table.ask("Ben", "leave")
    while table.room.status != "match_over":
        table.wins_round("Ada")
    assert table.column("matches", "wins", "streak", "rounds_won")["Ben"] == (2, 1, 0, 3)
    assert [each["name"] for each in table.standings()["matches"][0]["leavers"]] == ["Ben"]
    assert table.column("against")["Ben"][0][1] == {"person": table.id("Cem"), "ahead": 1, "level": 0, "behind": 1}


@pytest.mark.parametrize(("rounds", "moves", "counted"), [(2, True, False), (1, False, False), (1, True, True)])
def test_leaving_in_the_first_round_counts_only_if_that_was_the_whole_match_and_one_had_moved(rounds, moves, counted):
    table = Table("Ada", "Ben", rounds=rounds)
    if moves:
        table.until_turn_of("Ben")
        table.pass_turn()
    table.ask("Ben", "leave")
    for _ in range(rounds):
        table.wins_round("Ada")
    assert ("Ben" in table.column()) == counted


@pytest.mark.parametrize(("missed", "counted"), [(2, True), (3, False)])
def test_whoever_takes_a_seat_over_counts_from_half_of_the_rounds(missed, counted):
    table = Table("Ada", seats=2, rounds=4)
    for _ in range(missed):
        table.wins_round("Ada")
    table.takes_seat("Cem", 1)
    for _ in range(4 - missed):
        table.wins_round("Ada")
    assert ("Cem" in table.column()) == counted
    assert [each["counts"] for each in table.standings()["matches"][0]["players"]] == [True, counted]


def test_a_match_that_was_ended_early_is_listed_and_counts_only_against_a_leaver():
    table = Table("Ada", "Ben", "Cem", rounds=3)
    table.ask("Ada", "end_match")
    assert table.standings()["matches"] == [], "nobody had made a move"
    table.ask("Ada", "start")
    table.wins_round("Ben")
    table.ask("Ada", "end_match")
    (match,) = table.standings()["matches"]
    assert (match["match"], match["ended_by"], match["champion"], match["has_record"]) == (2, "Ada", None, True)
    assert [each["score"] for each in match["players"]] == [10, 0, 20]
    assert table.column() == {} and table.standings()["played"] == 0

    table.ask("Ada", "start")
    table.wins_round("Ben")
    table.ask("Cem", "leave")
    table.ask("Ada", "end_match")
    assert table.column("matches", "wins") == {"Cem": (1, 0)}


def test_the_record_of_a_match_ended_early_holds_no_unfinished_round():
    table = Table("Ada", "Ben", rounds=3)
    table.finish_round()
    table.ask("Ada", "ready")
    table.ask("Ben", "ready")
    table.pass_turn()
    table.ask("Ada", "end_match")
    kept, finished = finish(reading.kept_match(table, table.room, 1))
    assert len(kept.unpack()[1]) == finished == 1


def test_the_host_alone_strikes_a_match_and_can_count_it_again():
    table = Table("Ada", "Ben")
    table.ask("Ada", "configure", title="Sunday")
    table.matches_won_by("Ben", "Ada", "Ben")
    before = table.standings()
    table.ask("Ada", "strike", match=2)
    assert table.column("matches", "wins", "longest_streak") == {"Ben": (2, 2, 2), "Ada": (2, 0, 0)}
    assert [match["struck"] for match in table.standings()["matches"]] == [False, True, False]
    assert table.notices[-1] == ("struck", "Ada")
    for match in (1, 3):
        table.ask("Ada", "strike", match=match)
    assert table.column() == table.column(period=before["periods"][0]) == {}
    for match in (1, 2, 3):
        table.ask("Ada", "strike", match=match, struck=False)
    assert table.standings() == before
    assert table.refused("Ada", "strike", match=4) == "no_such_match"
    table.drops("Ada")
    assert table.room.shared_controls and table.refused("Ben", "strike", match=1) == "not_host"


def test_equal_wins_are_ordered_by_fewer_matches_then_rounds_won_and_else_share_a_rank():
    table = Table("Ada", "Ben", "Cem", "Dora", rounds=3)
    for name in ("Cem", "Ada", "Ada"):
        table.wins_round(name)
    assert list(table.column("rank").items()) == [("Ada", (1,)), ("Cem", (2,)), ("Ben", (3,)), ("Dora", (3,))]


def test_joining_two_entries_or_striking_loses_no_match_that_is_no_longer_listed(monkeypatch):
    monkeypatch.setattr(writing, "SUMMARIES_KEPT", 2)
    table = Table("Ada", "Oma")
    table.ask("Ada", "configure", title="Sunday")
    table.matches_won_by("Oma", "Oma", "Ada")
    table.ask("Ada", "rematch", lobby=True)
    table.drops("Oma")
    table.ask("Omi", "join", room="", name="Omi")
    table.ask("Ada", "start")
    table.matches_won_by("Omi", "Omi", "Omi", "Ada")
    table.ask("Ada", "merge", person=table.id("Omi"), into=table.id("Oma"))
    facts = ("matches", "wins", "rounds_won", "longest_streak")
    assert table.column(*facts) == {"Oma": (7, 5, 5, 3), "Ada": (7, 2, 2, 1)}
    assert table.column("against")["Ada"] == ([{"person": table.id("Oma"), "ahead": 2, "level": 0, "behind": 5}],)
    assert table.standings()["chart"][-1]["wins"] == [5, 2]
    table.ask("Ada", "strike", match=7)
    assert table.column(*facts) == {"Oma": (6, 5, 5, 3), "Ada": (6, 1, 1, 1)}


DAMAGE = {
    "cut": lambda entry: entry[:20],
    "empty": lambda entry: b"",
    "of no known format": lambda entry: entry[:16] + b"\xff" + entry[17:],
    "readable": lambda entry: formats.pack(entry[:16], replace(formats.unpack_entries([entry])[0], events=())),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
@pytest.mark.parametrize("early", [False, True])
def test_a_match_with_a_damaged_entry_ends_and_counts_but_has_no_record(damage, early):
    table = Table("Ada", "Ben", rounds=2)
    table.pass_turn()
    table.log[-1] = damage(table.log[-1])
    table.wins_round("Ada")
    table.ask("Ada", "end_match") if early else table.wins_round("Ada")
    (match,) = table.standings()["matches"]
    assert not match["has_record"] and match["players"][0]["rounds_won"] == 2 - early
    assert table.column("wins") == ({} if early else {"Ada": (1,), "Ben": (0,)})
