"""Runs a command until it ends or this process's input does, so that it outlives no server, even a killed one."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import psutil


def _end_with_input() -> None:
    os.read(sys.stdin.fileno(), 1)
    # Its children too: some package managers install a program behind a wrapper.
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            process.kill()


def main() -> None:
    # Ctrl-C and a closed terminal reach this process too. The server answers both by closing the input.
    for number in signal.Signals:
        if number.name in ("SIGINT", "SIGTERM", "SIGHUP"):
            signal.signal(number, lambda *_: None)
    try:
        child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"Cannot run {sys.argv[1]}: {error.strerror}")
    threading.Thread(target=_end_with_input, daemon=True).start()
    child.wait()


if __name__ == "__main__":
    main()
