"""A room with no Redis, socket or clock: the test says who asks, and when."""

import random
from functools import partial

import msgspec
import pytest
from msgspec.structs import replace

from rummy_engine.core.refusal import Refusal
from rummy_engine.view import hand_view
from rummy_server.protocol.requests import Request
from rummy_server.room import changes, deadlines, play, views
from rummy_server.room.draft import Caller, World
from rummy_server.store import formats


class PureRoom:
    """People are known by name, which is also their connection."""

    def __init__(self, *names, start=True, seed=1, most_bytes=2**30, **options):
        self.world = World(random.Random(seed).randbytes, bot_delay=1, most_watchers=3, most_bytes=most_bytes)
        self.now = 1_000_000
        self.bots_claim = False
        self.callers, self.tokens, self.entries = {}, {}, []
        request = self._request("create", name=names[0], **{"seats": max(2, len(names))} | options)
        self._keep(changes.create(self.world, Caller(names[0], None), request, self.now), names[0])
        for name in names[1:]:
            self.ask(name, "join", room="", name=name)
        if start:
            self.ask(names[0], "start")

    def _request(self, type, /, **fields):
        return msgspec.convert({"type": type, "id": "1"} | fields, Request)

    def _keep(self, draft, who=None):
        if draft:
            # Every test's every change checks the key by which the broadcaster reuses the setting.
            if self.entries and views.setting_key(draft.room) == views.setting_key(self.room):
                assert views.setting(draft.room) == views.setting(self.room)
            self.room = replace(draft.room, log_bytes=draft.room.log_bytes + len(formats.pack(bytes(16), draft.entry)))
            self.entries.append(draft.entry)
            if draft.caller:
                self.callers[who] = draft.caller
                self.tokens[who] = draft.reply.get("token") or self.tokens.get(who, "")
        return draft

    def ask(self, who, type, /, **fields):
        caller = self.callers.get(who, Caller(who, None))
        draft = changes.apply(self.world, caller, self._request(type, **fields), self.room, self.now)
        return self._keep(draft, who) and draft.reply

    def refused(self, who, type, /, **fields):
        with pytest.raises(Refusal) as caught:
            self.ask(who, type, **fields)
        return caught.value.code

    def tries(self, request):
        """The refusal, if there is one."""
        try:
            request()
        except Refusal as refusal:
            return refusal
        return None

    def act(self, type, **action):
        self.ask(
            self.room.on_turn.connection or self.on_turn, "act", step=self.room.step, action={"type": type, **action}
        )

    def pass_turn(self):
        if self.room.bot_on_turn:
            on_turn = self.room.on_turn
            while self.room.on_turn == on_turn:
                self.now = deadlines.next_deadline(self.room)
                self.tick()
            return
        self.act("draw", **{"from": "stock"})
        self.act("discard", card=self.room.match.round.hand[0])

    def until_turn_of(self, name):
        while self.on_turn != name:
            self.pass_turn()

    def finish_round(self):
        while self.room.status == "playing":
            self.pass_turn()

    def next_round(self):
        for person in self.room.people:
            if person.connection and self.room.status == "round_over":
                self.ask(person.connection, "ready")

    def finish_match(self):
        while self.room.status != "match_over":
            self.next_round()
            self.finish_round()

    def hand(self, who):
        """What that connection's view shows."""
        return tuple(views.hand(self.room, self.room.seat_with(self.callers[who].token)).hand)

    def drops(self, *names):
        self._keep(changes.presence(self.world, (), names, self.room, self.now))

    def returns(self, name):
        return self.ask(name, "resume", room="", token=self.tokens[name])

    def tick(self):
        """What the scheduler does, with bots that have no plan and so make simple moves."""
        think = partial(changes.bot_plays, self.world, self.room.step, ())
        if deadlines.aside_is_due(self.room, self.now):
            think = partial(changes.bots_answer, self.world, self.room.turn_step, self._aside())
        return self._keep(changes.tick(self.world, self.room, self.now) or think(self.room, self.now))

    def _aside(self):
        for seat in play.bots_off_turn(self.room) if self.bots_claim else ():
            return seat, hand_view(self.room.match, seat).legal[0]
        return None

    def wait(self, seconds):
        """Lets time pass on a server that meets every deadline."""
        end = self.now + int(seconds * 1000)
        while (deadline := deadlines.next_deadline(self.room)) and deadline <= end:
            self.now = max(self.now, deadline)
            assert self.tick(), "a deadline came and nothing happened"
        self.now = end

    def asks(self, who, **fields):
        self.ask(who, "watch", room="")
        return self.ask(who, "ask_seat", **fields)["ask"]

    def why_token_ended(self, who):
        with pytest.raises(Refusal) as caught:
            self.returns(who)
        assert caught.value.code == "bad_token"
        return caught.value.details["why"]

    def id(self, name):
        return next(person.id for person in self.room.everyone if person.name == name)

    @property
    def host(self):
        return self.room.person(self.room.host).name

    @property
    def view(self):
        """What all see."""
        parts = msgspec.to_builtins([views.setting(self.room), *views.moment(self.room, (), self.now)])
        return {name: value for part in parts for name, value in part.items()}

    @property
    def on_turn(self):
        return self.room.on_turn.name

    @property
    def names(self):
        return [seat and seat.name for seat in self.room.seats]

    @property
    def events(self):
        return [event for entry in self.entries for event in entry.events]

    @property
    def notices(self):
        return [(e.what, e.name) for e in self.events if hasattr(e, "what")]
