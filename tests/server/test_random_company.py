"""A family, a stranger and their second tabs send requests at random. Nobody can peek, or be somebody else."""

import json
import random
from collections import Counter, defaultdict

import pytest
from msgspec.structs import replace

from rummy_engine.core.refusal import Refusal
from rummy_server.live.broadcast import Broadcaster, Subscriber
from rummy_server.protocol.codec import SUBPROTOCOLS
from rummy_server.room import changes, play
from rummy_server.room.draft import Caller, Draft
from rummy_server.room.state import hashed
from tests.server.pure import PureRoom
from tests.server.test_generated import check_whole

FAMILY = ["Oma", "Ben", "Cy"]
BROWSERS = [*FAMILY, "Eve", "Oma's tab", "Ben's tab", "Eve's tab"]
CONTROLS = ["remove", "readmit", "merge", "pass_host", "invite", "stand_in", "sit_out", "decline", "delete_room"]
ONWARDS = {"lobby": "start", "playing": "ask_seat", "round_over": "ready", "match_over": "rematch"}


class Screen:
    """Stands where a socket would, and keeps the last view."""

    keeps_up, view = True, None

    def send(self, data):
        self.view = json.loads(data)


class Company:
    """Keeps its own book of whose each secret and each hand is, from the requests and replies alone."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        rules = {"match_rounds": 2, "match_points": None, "decks": 2, "stock_rebuilds": 0}
        self.table = table = PureRoom(*FAMILY, seats=5, start=False, seed=seed, rules=rules)
        self.broadcaster, self.subscribers = Broadcaster(), {}
        self.links = {table.tokens[name]: name for name in FAMILY}  # each that must work, and its browser
        self.of_members = list(self.links)
        self.founders = defaultdict(set, {table.id(name): {name} for name in FAMILY})
        self.last_in = {table.id(name): name for name in FAMILY}
        self.deal, self.may_see, self.seen = None, [], Counter()
        if seed % 3:
            table.ask("Oma", "configure", title="Sunday", slow=seed % 5 == 0)
        if seed % 2:
            table.ask("Oma", "start")
        self.check_hands()

    def step(self):
        table, pick = self.table, self.random.choice
        who = pick(BROWSERS)
        me = table.room.person_at(who)
        before = table.room
        if self.random.random() < 0.2:
            self.let_time_pass(who)
            kind = "time"
        else:
            kind, fields = self.inside(who, me) if me else self.outside(who)
            if not self.send(who, me, kind, fields):
                return
        self.check_who_is_who(before, who, by_host=me is not None and me.id == before.host, kind=kind)
        self.check_hands()
        self.check_links()
        check_whole(table)

    def let_time_pass(self, who):
        table, chance = self.table, self.random.random()
        if chance < 0.5:
            table.drops(who)
        elif chance < 0.65:
            table.wait(130 if table.room.status != "playing" else 3)
        elif table.room.status == "playing":
            self.play_out_the_round()

    def play_out_the_round(self):
        """With the stock gone, the round ends within a few turns."""
        table = self.table
        match = table.room.match
        discard = match.round.stock[1:] + match.round.discard
        round = replace(match.round, stock=match.round.stock[:1], discard=discard)
        table.room = replace(table.room, match=replace(match, round=round))
        for _ in range(20):
            if table.room.status == "playing":
                draft = Draft(table.room, table.now, table.world)
                play.bot_move(draft, ())
                table._keep(changes._finished(draft, table.room))

    def outside(self, who):
        pick = self.random.choice
        mine = [token for token, browser in self.links.items() if browser == who]
        entrance = {"room": "", "device": who.ljust(16), "name": pick([who, *FAMILY])}
        if mine and self.random.random() < 0.8:
            return "resume", entrance | {"token": pick(mine)}
        return pick(["join", "watch", "watch"]), entrance

    def inside(self, who, me):
        room, pick = self.table.room, self.random.choice
        anyone = [person.id for person in room.everyone]
        asks = [person.ask.number for person in room.others if person.ask]
        if not me.member and not me.ask:
            return "ask_seat", pick([{}, {"name": pick(FAMILY)}, {"person": pick(anyone)}, {"name": who}])
        if asks and self.random.random() < 0.6:
            seat = pick([None, self.random.randrange(len(room.seats))])
            return "admit", {"ask": pick(asks), "seat": seat, "same": pick([None, True, False])}
        if me.id == room.host and self.random.random() < 0.25:
            one, other = pick(room.members), pick(room.members)
            if one != me:
                self.table.drops(one.connection)  # two who are both there cannot be joined
            return pick(["merge", "merge", "invite"]), {"person": one.id, "into": one.claims_to_be or other.id}
        if self.random.random() < (0.5 if me.id == room.host else 0.2):
            return pick(CONTROLS), {"person": pick(anyone), "into": pick(anyone), "ask": pick([0, *asks])}
        if self.random.random() < 0.1:
            return "configure", pick([{"title": "Mine"}, {"closed": False}, {"closed": True}, {"slow": False}])
        if self.random.random() < 0.3:
            return pick(["ask_seat", "ask_seat", "move_seat", "move_seat", "end_match", "leave"]), {}
        return ONWARDS[room.status], {}

    def send(self, who, me, kind, fields):
        table, before = self.table, self.table.room
        if kind == "delete_room" and me.id == before.host:
            return False
        if not me:
            table.callers.pop(who, None)
        try:
            reply = table.ask(who, kind, **fields)
            assert kind != "delete_room"
        except Refusal:
            return False
        self.seen[kind] += 1
        if kind in ("move_seat", "invite"):
            return self.use_code(who, me, kind, reply["code"], fields)
        if kind == "leave" and not before.title:
            self.forget_links(who, me)
        elif kind in ("remove", "decline"):
            gone = [p for p in before.everyone if p.id == fields["person"] or (p.ask and not p.member)]
            self.forget([token for person in gone for token in person.tokens if not table.room.person_with(token)])
        self.note(who, reply, before)
        return True

    def use_code(self, who, me, kind, code, fields):
        """A move code goes to a new window of the same browser, and an invitation to the host's own second tab."""
        table = self.table
        user = who if kind == "move_seat" else "Oma's tab"
        table.drops(user)
        table.callers.pop(user, None)
        self.check_hands()
        before = table.room
        try:
            reply = table.ask(user, "claim", room="", code=code)
        except Refusal as refusal:
            assert refusal.details == {"why": "hand"}
            return True
        if kind == "move_seat":
            self.forget_links(who, me)
        self.note(user, reply, before)
        return True

    def forget_links(self, who, person):
        """Those that a browser may end: its own, and if it is the member's own, those of the host's word."""
        ours = [t for t, browser in self.links.items() if browser == who or who in self.founders[person.id]]
        self.forget([hashed(token) for token in ours if hashed(token) in person.tokens and not self.owner(token)])

    def forget(self, ended):
        self.links = {token: browser for token, browser in self.links.items() if hashed(token) not in ended}

    def owner(self, token):
        return self.table.room.person_with(hashed(token))

    def note(self, who, reply, before):
        room = self.table.room
        if "token" in reply:
            person = self.owner(reply["token"])
            if not any(browser == who and self.owner(token) == person for token, browser in self.links.items()):
                self.links[reply["token"]] = who
            if not (before.person(person.id) and before.person(person.id).member):
                self.founders[person.id] = {who}
        for person in before.everyone:
            joined = person.tokens and not room.person(person.id) and room.person_with(person.tokens[0])
            if joined:
                self.seen["joined"] += 1
                browsers = self.founders[joined.id] if person.claims_to_be == joined.id else set()
                for allowed in self.may_see:
                    if allowed["person"] == person.id:
                        allowed["browsers"] |= browsers
                if not (before.person(joined.id).connection or person.connection):
                    self.last_in[joined.id] = self.last_in.get(person.id)

    def check_who_is_who(self, before, who, by_host, kind):
        room = self.table.room
        if by_host:
            return
        assert (room.title, room.options.closed) == (before.title, before.options.closed)
        assert room.host == before.host or before.host is None
        for person in before.everyone:
            if person.member and not person.has_left:
                assert room.person(person.id) or kind == "resume", "a membership was ended"
            for token in person.tokens:
                now = room.person_with(token)
                if now and now.id != person.id:
                    own_secret = kind == "resume" and now.connection == who
                    assert own_secret or set(person.devices) & set(before.person(now.id).devices)

    def check_links(self):
        table = self.table
        for token, browser in list(self.links.items()):
            if not self.owner(token):
                assert token not in self.of_members, f"{browser}'s link no longer works"
                del self.links[token]  # a request for a seat has ended
        self.of_members = [token for token in self.links if self.owner(token).member]
        if self.of_members:
            request = table._request("resume", room="", token=self.random.choice(self.of_members))
            refusal = table.tries(lambda: changes.apply(table.world, Caller("probe"), request, table.room, table.now))
            assert refusal is None or refusal.details == {"why": "hand"}

    def check_hands(self):
        room = self.table.room
        for person in room.everyone:
            if person.connection:
                self.last_in[person.id] = person.connection
        if room.inputs is not self.deal:
            self.deal, self.may_see = room.inputs, [self.dealt(seat) for seat in room.seats] if room.inputs else []
            self.alone = len(room.people) == 1
        for who, view in self.views().items():
            if view["hand"] and view["status"] == "playing":
                allowed = self.may_see[view["you"]]
                if self.alone and allowed["person"] is None:
                    self.alone, self.may_see[view["you"]] = False, self.dealt(room.seats[view["you"]])
                assert who in self.may_see[view["you"]]["browsers"], f"{who} sees a hand that was dealt to another"
                self.seen["hands"] += 1
            elif view["status"] == "playing" and room.seat_of(view["me"]) is not None:
                self.seen["kept from a hand"] += 1
        self.seen["waiting"] += bool(room.waiting)

    def dealt(self, seat):
        if seat.bot:
            return {"person": None, "browsers": set()}
        return {"person": seat.id, "browsers": {self.last_in.get(seat.id), *self.founders[seat.id]}}

    def views(self):
        """As the server's own broadcaster sends them."""
        room = self.table.room
        for who in BROWSERS:
            subscriber, caller = self.subscribers.get(who), self.table.callers.get(who)
            if subscriber and (who not in room.connections or subscriber.caller.token != caller.token):
                self.broadcaster.unsubscribe(self.subscribers.pop(who))
            if who in room.connections and who not in self.subscribers:
                self.subscribers[who] = Subscriber(Screen(), SUBPROTOCOLS["rummy.v1.json"], pytest.fail, caller)
                self.broadcaster.subscribe(self.subscribers[who])
        self.broadcaster.show(room)
        return {who: subscriber.socket.view for who, subscriber in self.subscribers.items()}


def test_no_hand_is_shown_to_another_only_the_host_says_who_is_who_and_every_link_works():
    seen = Counter()
    for seed in range(16):
        company = Company(seed)
        for _ in range(300):
            company.step()
        seen += company.seen
    for place_that_matters in ("joined", "kept from a hand", "waiting", "invite", "merge", "rematch"):
        assert seen[place_that_matters] >= 3, seen
