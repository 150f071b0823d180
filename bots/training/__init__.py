"""Learns the expert's weights from play. Not shipped; `python -m bots.training --help` says how to run it."""
