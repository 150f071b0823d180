"""SHIM: moved."""

from rummy_engine.parts.preview import is_quick
from rummy_engine.solver import preview

__all__ = ["is_quick", "preview"]
