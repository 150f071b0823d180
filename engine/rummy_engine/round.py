"""SHIM: moved."""

from rummy_engine.core.round import *  # noqa: F403
