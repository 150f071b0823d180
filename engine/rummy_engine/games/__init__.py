"""The games, one folder each. This is the only module of the engine that names them all."""

from rummy_engine.actions import Action
from rummy_engine.game import AnyGame
from rummy_engine.games.gin.game import Gin
from rummy_engine.games.gin.round import GinRound
from rummy_engine.games.gin.rules import GinRules
from rummy_engine.games.romme.game import Romme
from rummy_engine.games.romme.round import RommeRound
from rummy_engine.games.romme.rules import RommeRules
from rummy_engine.games.rum500.game import Rum500
from rummy_engine.games.rum500.round import Rum500Round
from rummy_engine.games.rum500.rules import Rum500Rules
from rummy_engine.refusal import Code, Refusal
from rummy_engine.round import R
from rummy_engine.rules import Rules
from rummy_engine.turn import Played

GAMES: dict[str, AnyGame] = {game.name: game for game in (Romme(), Gin(), Rum500())}
# Whoever stores rules or a round decodes them as these.
AnyRules = RommeRules | GinRules | Rum500Rules
AnyRound = RommeRound | GinRound | Rum500Round

PRESETS: dict[str, AnyRules] = {
    rules.preset: rules for game in GAMES.values() for rules in game.presets if isinstance(rules, AnyRules)
}
DEFAULT_PRESET = "romme"
SEATS = range(2, 7)


def game_of(rules: Rules) -> AnyGame:
    return GAMES[rules.game]


def play(round: R, action: Action) -> Played[R]:
    """The round after the seat on turn has made this action, and what everyone saw; or a Refusal."""
    game = GAMES[round.rules.game]
    if type(action) not in game.actions:
        raise Refusal(Code.NO_SUCH_ACTION, f"{game.title} has no action {action.__struct_config__.tag!r}.")
    if round.phase == "over":
        raise Refusal(Code.WRONG_PHASE, "The round is over.")
    return game.play(round, action)
