"""How the client says that it cannot play on."""


class Stopped(Exception):
    """The bot cannot get a seat, has lost it, or has broken a rule. The text is one sentence that says why."""
