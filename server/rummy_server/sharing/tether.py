"""Runs a command until it ends or this process's input does, so that it outlives no server, even a killed one."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import psutil

# The wrapper's end wakes the main thread, which must not exit before the other has ended the wrapper's children.
_ending = threading.Lock()


def _end_all() -> None:
    """The command's children too: some package managers install a program behind a wrapper."""
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)  # this process is started in a session of its own
    with _ending:
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                process.kill()


def _end_with_input() -> None:
    os.read(sys.stdin.fileno(), 1)
    _end_all()


def main() -> None:
    # On Windows, Ctrl-C reaches this process too. The server answers it by closing the input.
    signal.signal(signal.SIGINT, lambda *_: None)
    try:
        child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"Cannot run {sys.argv[1]}: {error.strerror}")
    threading.Thread(target=_end_with_input, daemon=True).start()
    child.wait()
    _end_all()


if __name__ == "__main__":
    main()
