"""What a room is. It is stored by position, so a new field goes last and has a default."""

import hashlib
from typing import Literal

from msgspec import Struct

from rummy_engine import Action
from rummy_engine.events import Participant
from rummy_engine.games import AnyRules
from rummy_engine.match import Match, awaited, off_turn, without_asides
from rummy_engine.record import Inputs
from rummy_server.protocol.requests import Level, Pace

Status = Literal["lobby", "playing", "round_over", "match_over"]
Loss = Literal["removed", "declined", "moved", "given_away"]  # the last only from format 2
Origin = int | None
"""Of a secret that came by the host's word: the id under which its browser came in. None for a person's own."""


class Ask(Struct, frozen=True, array_like=True):
    """A request for a seat."""

    number: int
    name: str  # as typed, which may be that of the person whom the asker claims to be
    until: int = 0  # when it lapses, while the asker is not connected


class Code(Struct, frozen=True, array_like=True):
    """A code that works once."""

    hash: bytes
    until: int
    origin: Origin = None  # of the token that it gives


class Person(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """Anyone in the room: a player, a bot or a watcher. A member is a person who has had a seat."""

    id: int
    name: str  # empty for a watcher who gave none
    face: int | None = None
    bot: Level | None = None
    member: bool = False
    tokens: tuple[bytes, ...] = ()  # hashed
    devices: tuple[bytes, ...] = ()  # hashed
    seen: int | None = None  # the last event before their last connection ended
    connection: str | None = None  # "node:number"
    last_act: tuple[str, int] | None = None  # the id and step of the last accepted one
    stand_in: bool = False
    ready: bool = False
    contribution: str | None = None  # to the next shuffle
    sits_out: bool = False  # has given up their seat, and is not offered another
    ask: Ask | None = None
    move: Code | None = None
    subscriptions: tuple[str, ...] = ()  # to notifications: their fields in the archive
    next_nudge: int = 0  # before which no nudge notifies them again
    came_as: Origin = None  # of the token with which they last came in
    dealt_to: Origin = None  # of the token to which their hand was dealt
    finished: int = 0  # matches, at this table
    vouched: dict[bytes, int] = {}  # the tokens and devices that came by the host's word, with their origins
    claims_to_be: int | None = None  # the member whom they say they are
    next_seat: int | None = None  # which becomes theirs at the next deal
    invitation: Code | None = None  # from the host, for a new browser
    only_namesake: bool = False  # `claims_to_be` rests on their name alone, which the host may have taken first

    @property
    def participant(self) -> Participant:
        return Participant(self.id, self.name, self.bot, self.face)

    @property
    def has_left(self) -> bool:
        """Such a member is remembered only so that the same browser, if it joins again, is the same person."""
        return self.member and not self.tokens

    @property
    def open_ask(self) -> Ask | None:
        """A request that has been granted stays until the seat is theirs: programs take its end for the answer."""
        return self.ask if self.next_seat is None else None

    def origin_of(self, secret: bytes | None) -> Origin:
        return self.vouched.get(secret) if secret else None

    def may_see_hand(self, origin: Origin) -> bool:
        """The host's word makes a browser this person, but gives it no hand that was dealt to another."""
        return origin is None or origin == self.dealt_to


class Former(Struct, frozen=True, array_like=True):
    """Tokens that have ended, so that their holder can be told why."""

    why: Loss
    person: int
    name: str
    tokens: tuple[bytes, ...]
    devices: tuple[bytes, ...]
    member: bool = False
    vouched: dict[bytes, int] = {}  # the origins of those devices that came by the host's word
    finished: int = 0  # matches, at this table


class Takeover(Struct, frozen=True):
    """The role was taken from a host who had long been gone. Those who were not there are told when they come."""

    event: int
    former_host: str


class Lineup(Struct, frozen=True, array_like=True):
    """Who played the match's rounds to their end, from this round on."""

    round: int
    players: tuple[Participant, ...]


class Options(Struct, frozen=True):
    bots: Level
    pace: Pace = "normal"
    turn_limit: int = 0
    hints: bool = True
    closed: bool = False
    slow: bool = False
    turn_days: int = 0


class Clocks(Struct, frozen=True, array_like=True, gc=False):
    """When each thing is due, in milliseconds since 1970; 0 while its clock stands."""

    bot: int = 0
    stand_in: int = 0
    turn: int = 0
    deal: int = 0
    host: int = 0
    stall: int = 0
    ask: int = 0
    aside: int = 0


class Marks(Struct, frozen=True, array_like=True):
    """Where in the room's log the match and the round begin: the last version and event before them."""

    match_version: int = 0
    round_version: int = 0
    round_event: int = 0


class Room(Struct, frozen=True, array_like=True, gc=False):
    """Each person is in exactly one place: `seats` or `others`."""

    code: str
    rules: AnyRules
    options: Options
    seats: tuple[Person | None, ...]
    next_secret: bytes
    title: str | None = None
    others: tuple[Person, ...] = ()
    last_person: int = 0
    host: int | None = None  # a person's id
    host_timed_out: bool = False  # missed for so long that the others have the controls too
    former: tuple[Former, ...] = ()
    last_left: int = 0  # when a member's connection last ended
    played_together: bool = False  # two people have finished a match here
    version: int = 0
    last_event: int = 0
    log_bytes: int = 0
    talk_bytes: int = 0  # the part of `log_bytes` that is chat and reactions
    marks: Marks = Marks()
    clocks: Clocks = Clocks()
    matches: int = 0
    match: Match | None = None
    lineups: tuple[Lineup, ...] = ()
    inputs: Inputs | None = None  # of the present round's deal
    step: int = 0
    turn_step: int = 0  # the step at which the present turn began
    timed_out: bool = False  # a bot finishes the present turn
    plan: tuple[Action, ...] = ()  # what the bot on turn has yet to play
    archived: int = 0  # the last match that is in the archive
    notified_step: int = 0  # the last `turn_step` for which a notification was due
    called: tuple[tuple[int, str], ...] = ()  # who has been told that the table waits for them, and for what
    daily: str | None = None  # the date, if this is a day's deal
    host_seen: int = 0  # when the host was last there
    takeover: Takeover | None = None
    hands_seen: int = 0  # how many of this round's hands people have been shown
    quiet_entries: int = 0  # in the log: those that tell nothing, since somebody only came or went
    hurried: bool = False  # bots do not pause until it is a person's turn
    match_ended: int = 0  # when the last match got its champion

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        if self.match.round.result is None:
            return "playing"
        return "round_over" if self.match.champion is None else "match_over"

    @property
    def between_matches(self) -> bool:
        return self.match is None or self.match.champion is not None

    @property
    def everyone(self) -> list[Person]:
        return [person for person in self.seats + self.others if person]

    @property
    def people(self) -> list[Person]:
        """Those in the seats who are no bots."""
        return [seat for seat in self.seats if seat and not seat.bot]

    @property
    def members(self) -> list[Person]:
        return [person for person in self.seats + self.others if person and person.member]

    @property
    def watchers(self) -> list[Person]:
        return [person for person in self.others if not person.member]

    @property
    def connections(self) -> list[str]:
        return [person.connection for person in self.seats + self.others if person and person.connection]

    @property
    def on_turn(self) -> Person | None:
        number = awaited(self.match) if self.match else None
        return None if number is None else self.seats[number]

    @property
    def off_turn(self) -> tuple[int, ...]:
        """The seats that may make an aside now: a move out of turn, for which nobody waits."""
        return off_turn(self.match) if self.match else ()

    @property
    def rules_in_force(self) -> AnyRules:
        """Those of the match, or of one that would start now. Over days an aside would go to whoever looks first."""
        if self.match:
            return self.match.round.rules
        return without_asides(self.rules) if self.options.slow else self.rules

    @property
    def bot_on_turn(self) -> Level | None:
        """The level of the bot that has to move now, in its own seat or for a person."""
        seat = self.on_turn
        if seat is None:
            return None
        return seat.bot or (self.options.bots if seat.stand_in or self.timed_out else None)

    @property
    def shared_controls(self) -> bool:
        """At a named table nobody waits for an absent host between matches."""
        if self.host_timed_out or not (self.title and self.between_matches):
            return self.host_timed_out
        host = self.person(self.host)
        return host is None or host.connection is None

    def is_in_charge(self, person: Person) -> bool:
        return person.id == self.host or (self.shared_controls and self.may_share(person))

    def may_share(self, person: Person) -> bool:
        """Once a match has been finished here, the controls are shared only with those who have finished one."""
        if person.finished or not person.member:
            return person.member
        return not (self.played_together or any(member.finished for member in self.members))

    @property
    def waiting(self) -> list[Person]:
        """Those who get a seat at the next deal."""
        return [person for person in self.others if person.next_seat is not None]

    @property
    def last_players(self) -> set[int]:
        """Who played the last finished round to its end."""
        return {player.person for player in self.lineups[-1].players} if self.lineups else set()

    def person(self, id: int | None) -> Person | None:
        for person in self.seats + self.others:
            if person and person.id == id:
                return person
        return None

    def person_with(self, token: bytes | None) -> Person | None:
        for person in self.seats + self.others:
            if person and token in person.tokens:
                return person
        return None

    def person_at(self, connection: str) -> Person | None:
        return next((person for person in self.everyone if person.connection == connection), None)

    def seat_with(self, token: bytes | None) -> int | None:
        """The seat whose hand this token may see and play."""
        for number, seat in enumerate(self.seats):
            if seat and token in seat.tokens:
                return number if seat.may_see_hand(seat.origin_of(token)) or self.status != "playing" else None
        return None

    def seat_of(self, id: int | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and seat.id == id:
                return number
        return None

    def players_of(self, round: int) -> tuple[Participant, ...]:
        """Who played that finished round of the present match to its end."""
        return next(lineup.players for lineup in reversed(self.lineups) if lineup.round <= round)


def hashed(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()[:16]


def node_of(connection: str) -> str:
    return connection.partition(":")[0]
