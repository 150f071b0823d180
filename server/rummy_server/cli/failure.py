"""How a command says that its input is wrong."""


class BadInput(Exception):
    """Becomes one line on standard error, and exit status 2."""
