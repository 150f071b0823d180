"""SHIM: moved."""

from rummy_engine.core.shuffle import *  # noqa: F403
