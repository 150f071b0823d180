"""Runs the `rummy` command's own entry point, in this process."""

import sys
from types import SimpleNamespace

import pytest

from rummy_server.cli import main


@pytest.fixture
def rummy(monkeypatch, capsys):
    def run(*words):
        monkeypatch.setattr(sys, "argv", ["rummy", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ended.value.code or 0, out=out, err=err)

    return run


def complaint(run):
    """The one line with which the command turned down its input."""
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1), run
    return run.err
