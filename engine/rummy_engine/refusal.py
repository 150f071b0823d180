"""SHIM: moved."""

from rummy_engine.core.refusal import *  # noqa: F403
