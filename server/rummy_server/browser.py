"""Opens the page in this computer's browser."""

import threading
import urllib.request
import webbrowser
from http.client import HTTPException

from rummy_server.sharing import banner

_START_TIMEOUT = 30


def show(url: str) -> None:
    # In a thread, since the command of some browsers returns only when they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def show_running(url: str) -> bool:
    """Whether it is a Rummy Table that runs there. One that is still starting is waited for."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with direct.open(url, timeout=_START_TIMEOUT) as response:
            if b"<title>Rummy Table</title>" not in response.read(10_000):
                return False
    except (OSError, HTTPException):
        return False
    banner.show(f"Rummy Table is already running at {url}")
    webbrowser.open(url)
    return True
