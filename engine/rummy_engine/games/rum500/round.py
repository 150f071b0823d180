"""A round of 500 Rum: the shared one, and the ledger."""

from rummy_engine.games.rum500.ledger import Ledger
from rummy_engine.games.rum500.rules import Rum500Rules
from rummy_engine.round import Round


class Rum500Round(Round, frozen=True, tag="rum500"):
    rules: Rum500Rules
    ledger: Ledger = Ledger()
    earlier: tuple[Ledger, ...] = ()  # one for each entry of `undo`
