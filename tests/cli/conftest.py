"""Fixtures for the commands' tests."""

from tests.cli.terminal import rummy

__all__ = ["rummy"]
