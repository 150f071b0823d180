"""The one list of games, and the types on the wire that are built from it."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any

from msgspec import Struct, defstruct
from msgspec.structs import fields

from rummy_engine.core.moves import Move
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.core.round import R, Round
from rummy_engine.core.rules import Rules
from rummy_engine.games.contract.game import Contract
from rummy_engine.games.gin.game import Gin
from rummy_engine.games.raeuber.game import Raeuber
from rummy_engine.games.romme.game import Romme
from rummy_engine.games.rum500.game import Rum500
from rummy_engine.parts.game import AnyGame
from rummy_engine.parts.turn import Played

_LIST: tuple[AnyGame, ...] = (
    Romme(),
    Gin(),
    Rum500(),
    Contract(),
    Raeuber(),
)

GAMES = {game.name: game for game in _LIST}
PRESETS = {rules.preset: rules for game in _LIST for rules in game.presets}
DEFAULT_PRESET = _LIST[0].presets[0].preset
SEATS = range(2, 7)


def union(kinds: Iterable[type]) -> Any:
    return reduce(or_, kinds)


def widened(name: str, module: str, base: type[Struct], kinds: Iterable[type[Struct]]) -> Any:
    """`base` with the further fields of all these structs, for a map on the wire that has no tag."""
    own = {each.name: each for kind in kinds for each in fields(kind) if each.name not in base.__struct_fields__}
    return defstruct(name, [(f.name, f.type, f.default) for f in own.values()], bases=(base,), module=module)


# Whoever decodes an action, rules or a round names these. To a type checker, each is the base of its members.
if TYPE_CHECKING:
    Action = Move
    AnyRules = Rules
    AnyRound = Round
else:
    Action = union(action for game in _LIST for action in game.actions)
    AnyRules = union(map(type, PRESETS.values()))
    AnyRound = union(game.round_type for game in _LIST)


def game_of(rules: Rules) -> AnyGame:
    return GAMES[rules.game]


def play(round: R, action: Move) -> Played[R]:
    """The round after the seat on turn has made this action, and what everyone saw; or a Refusal."""
    game = GAMES[round.rules.game]
    if type(action) not in game.actions or action.aside:
        raise action.foreign_to(game.title)
    if round.phase == "over":
        raise Refusal(Code.WRONG_PHASE, "The round is over.")
    return game.play(round, action)
