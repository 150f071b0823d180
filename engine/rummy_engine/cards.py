"""SHIM: moved."""

from rummy_engine.core.cards import *  # noqa: F403
