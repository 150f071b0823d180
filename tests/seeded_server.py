"""The `rummy` command with its luck fixed, so that a test is dealt the same cards on every run.

Each shuffle's secret is the hash of the file that LUCK_FILE names, and then takes that file's place. So the secrets
go on across restarts and nodes, and whoever writes the file starts them afresh.
"""

import hashlib
import os
import secrets
from pathlib import Path
from types import SimpleNamespace

from rummy_server import node
from rummy_server.background import scheduler
from rummy_server.cli import main
from rummy_server.room.daily import bots_seed


def token_bytes(length):
    """Tokens and codes have other lengths than a secret, and stay random."""
    if length != 32:
        return secrets.token_bytes(length)
    file = Path(os.environ["LUCK_FILE"])
    secret = hashlib.sha256(file.read_bytes()).digest()
    file.write_bytes(secret)
    return secret


if __name__ == "__main__":
    node.secrets = SimpleNamespace(token_hex=secrets.token_hex, token_bytes=token_bytes)
    scheduler._seed = lambda room, seen: bots_seed(room.inputs.secret, seen)
    main()
