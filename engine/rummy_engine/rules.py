"""SHIM: moved."""

from rummy_engine.core.rules import *  # noqa: F403
