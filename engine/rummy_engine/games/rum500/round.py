"""A round of 500 Rum: the shared one with the ledger, and its result."""

from rummy_engine.core.result import Result
from rummy_engine.core.round import Round
from rummy_engine.games.rum500.ledger import Ledger
from rummy_engine.games.rum500.rules import Rum500Rules


class Rum500Result(Result, frozen=True):
    credit: tuple[int, ...] = ()  # what each seat has laid


class Rum500Round(Round, frozen=True, tag="rum500"):
    rules: Rum500Rules
    result: Rum500Result | None = None
    ledger: Ledger = Ledger()
    earlier: tuple[Ledger, ...] = ()  # one for each entry of `undo`
