"""The game server. Its public surface is the `rummy` command and docs/protocol.md; it exports no Python names."""
