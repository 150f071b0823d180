"""Every request that the socket takes, as a type. docs/protocol.md says what they do."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rummy_bots.languages import Language
from rummy_engine import Action
from rummy_engine.games import DEFAULT_PRESET, SEATS

Level = Literal["easy", "hard", "expert"]
Pace = Literal["slow", "normal", "fast", "instant"]
ReactionName = Literal["thumbs_up", "applause", "laugh", "wow", "oops", "hurry"]
SeatCount = Annotated[int, Meta(ge=SEATS[0], le=SEATS[-1])]
FACES = 24
Face = Annotated[int, Meta(ge=0, lt=FACES)]
Device = Annotated[str, Meta(min_length=16, max_length=64)]
Endpoint = Annotated[str, Meta(max_length=1000)]
WrittenRules = str | dict[str, bool | int | float | str | None]


class _Request(Struct, frozen=True, tag_field="type", gc=False):
    id: str


class Create(_Request, frozen=True, tag="create"):
    name: str
    rules: WrittenRules = DEFAULT_PRESET
    seats: SeatCount | None = None
    bots: Level = "hard"
    password: str = ""
    device: Device | None = None
    face: Face | None = None
    daily: bool = False
    pace: Pace = "normal"


class Join(_Request, frozen=True, tag="join"):
    room: str
    name: str
    device: Device | None = None
    face: Face | None = None
    person: int | None = None


class Resume(_Request, frozen=True, tag="resume"):
    room: str
    token: str
    device: Device | None = None


class Watch(_Request, frozen=True, tag="watch"):
    room: str
    name: str | None = None
    device: Device | None = None


class Claim(_Request, frozen=True, tag="claim"):
    room: str
    code: str
    device: Device | None = None


class AskSeat(_Request, frozen=True, tag="ask_seat"):
    name: str | None = None
    person: int | None = None
    device: Device | None = None


class Rename(_Request, frozen=True, tag="rename"):
    name: str


class SetFace(_Request, frozen=True, tag="set_face"):
    face: Face


class SitOut(_Request, frozen=True, tag="sit_out"):
    person: int | None = None


class MoveSeat(_Request, frozen=True, tag="move_seat"):
    pass


class Leave(_Request, frozen=True, tag="leave"):
    pass


class Act(_Request, frozen=True, tag="act"):
    step: int
    action: Action


class Hint(_Request, frozen=True, tag="hint"):
    lang: Language = "en"


class Ready(_Request, frozen=True, tag="ready"):
    pass


class Contribute(_Request, frozen=True, tag="contribute"):
    hash: str
    random: Annotated[str, Meta(pattern=r"\A[0-9a-fA-F]{64}\Z")]


class Wait(_Request, frozen=True, tag="wait"):
    person: int | None = None


class Back(_Request, frozen=True, tag="back"):
    pass


class Hurry(_Request, frozen=True, tag="hurry"):
    pass


class Say(_Request, frozen=True, tag="chat"):
    text: str


class React(_Request, frozen=True, tag="react"):
    reaction: ReactionName


class Start(_Request, frozen=True, tag="start"):
    fill: bool = True


class Configure(_Request, frozen=True, tag="configure"):
    rules: WrittenRules | None = None
    seats: SeatCount | None = None
    bots: Level | None = None
    pace: Pace | None = None
    turn_limit: int | None = None
    hints: bool | None = None
    title: str | None = None
    closed: bool | None = None
    slow: bool | None = None
    turn_days: Annotated[int, Meta(ge=0, le=7)] | None = None


class SetBot(_Request, frozen=True, tag="set_bot"):
    seat: int
    level: Level
    person: int | None = None


class Arrange(_Request, frozen=True, tag="arrange"):
    order: tuple[int, ...]


class Remove(_Request, frozen=True, tag="remove"):
    seat: int | None = None
    person: int | None = None


class StandIn(_Request, frozen=True, tag="stand_in"):
    seat: int | None = None
    person: int | None = None
    on: bool = True


class Admit(_Request, frozen=True, tag="admit"):
    ask: int
    seat: int | None = None
    person: int | None = None
    same: bool | None = None


class Decline(_Request, frozen=True, tag="decline"):
    ask: int


class Readmit(_Request, frozen=True, tag="readmit"):
    person: int


class PassHost(_Request, frozen=True, tag="pass_host"):
    person: int


class TakeHost(_Request, frozen=True, tag="take_host"):
    pass


class Invite(_Request, frozen=True, tag="invite"):
    person: int


class Merge(_Request, frozen=True, tag="merge"):
    person: int
    into: int


class Strike(_Request, frozen=True, tag="strike"):
    match: int
    struck: bool = True


class EndMatch(_Request, frozen=True, tag="end_match"):
    pass


class DeleteRoom(_Request, frozen=True, tag="delete_room"):
    pass


class Rematch(_Request, frozen=True, tag="rematch"):
    rules: WrittenRules | None = None
    lobby: bool = False


class Preview(_Request, frozen=True, tag="preview"):
    cards: tuple[str, ...] | None = None
    draft: dict[str, object] | None = None  # in the form that the game gives it


class History(_Request, frozen=True, tag="history"):
    after: int | None = None
    only: Literal["chat"] | None = None


class Expert(_Request, frozen=True, tag="expert"):
    pass


class Today(_Request, frozen=True, tag="today"):
    pass


class Sheet(_Request, frozen=True, tag="sheet"):
    pass


class Record(_Request, frozen=True, tag="record"):
    match: int | None = None


class Standings(_Request, frozen=True, tag="standings"):
    before: int | None = None
    game: Annotated[str, Meta(max_length=40)] | None = None
    period: Annotated[str, Meta(pattern=r"\A([0-9]{4}(-[0-9]{2})?)?\Z")] | None = None


class PushKeys(Struct, frozen=True):
    p256dh: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{87}=?\Z")]
    auth: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{22}(==)?\Z")]


class Subscribe(_Request, frozen=True, tag="subscribe"):
    endpoint: Endpoint
    keys: PushKeys
    lang: Language = "en"


class Unsubscribe(_Request, frozen=True, tag="unsubscribe"):
    endpoint: Endpoint


class PushKey(_Request, frozen=True, tag="push_key"):
    pass


class Review(_Request, frozen=True, tag="review"):
    round: int
    lang: Language = "en"
    match: int | None = None


class SavedSeat(Struct, frozen=True):
    room: str
    token: str


SavedSeats = Annotated[tuple[SavedSeat, ...], Meta(max_length=20)]


class Rooms(_Request, frozen=True, tag="rooms"):
    seats: SavedSeats


class Resubscribe(_Request, frozen=True, tag="resubscribe"):
    seats: SavedSeats
    replaces: Endpoint
    endpoint: Endpoint
    keys: PushKeys
    lang: Language = "en"


class Nudge(_Request, frozen=True, tag="nudge"):
    person: int


class Verify(_Request, frozen=True, tag="verify"):
    data: bytes
    offset: int = 0
    more: bool = False


class CheckRules(_Request, frozen=True, tag="check_rules"):
    rules: WrittenRules
    seats: SeatCount = SEATS[0]


class Qr(_Request, frozen=True, tag="qr"):
    text: Annotated[str, Meta(min_length=1, max_length=300)]


class Ping(_Request, frozen=True, tag="ping"):
    pass


Entrance = Join | Resume | Watch | Claim
FromAnyone = Say | React | AskSeat | Nudge | Leave
FromMember = Rename | SetFace | MoveSeat | Rematch | SitOut | Subscribe | Unsubscribe | TakeHost
FromSeat = Act | Hint | Ready | Contribute | Wait | Hurry | Back
HostsAlone = Readmit | PassHost | Merge | Invite | Strike | DeleteRoom
Control = Start | EndMatch | Configure | SetBot | Arrange | StandIn | Remove | Admit | Decline | HostsAlone
FromInside = FromAnyone | FromMember | FromSeat | Control
RoomChange = Entrance | FromInside
RoomQuestion = Preview | History | Sheet | Record | Review | Standings | Expert
OpenQuestion = Rooms | CheckRules | Qr | Ping | PushKey | Today
Request = Create | Resubscribe | Verify | RoomChange | RoomQuestion | OpenQuestion
