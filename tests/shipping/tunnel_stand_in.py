"""Stands in for `cloudflared` and `tailscale`: takes their commands and prints what they print, but stays on loopback.

Run as a script, its first argument is the program's name. `Tunnels` is the tests' side.
"""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

LASTING = "https://omas-laptop.tail1234.ts.net"


class Tunnels:
    """Puts the named stand-ins into `folder`. `env` has no other PATH, so no real program can be found."""

    def __init__(self, folder, *names):
        self.folder = folder
        folder.mkdir(exist_ok=True)
        self.env = {"PATH": str(folder), "STAND_IN": str(folder)}
        for name in names:
            self.install(name)

    def install(self, name):
        (self.folder / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" {name} "$@"\n')
        (self.folder / name).chmod(0o755)

    def set(self, trait, on=True):
        (self.folder / trait).touch() if on else (self.folder / trait).unlink()

    def runs(self):
        """Each tunnel so far, with its `pid`, `url` and `target`."""
        file = self.folder / "runs"
        return [json.loads(line) for line in file.read_text().splitlines()] if file.exists() else []

    def running(self):
        found = []
        for run in self.runs():
            with suppress(psutil.NoSuchProcess):
                if psutil.Process(run["pid"]).status() != psutil.STATUS_ZOMBIE:
                    found.append(run)
        return found


def has(trait):
    return Path(os.environ["STAND_IN"], trait).exists()


def wait_while(trait, on=True):
    while has(trait) == on:
        time.sleep(0.02)


def connect(url, target):
    """With STAND_IN_PROXY, that command carries the traffic from then on."""
    if proxy := os.environ.get("STAND_IN_PROXY"):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.Popen(json.loads(proxy), env=os.environ | {"TUNNEL": url, "TARGET": target}, **quiet)
    with Path(os.environ["STAND_IN"], "runs").open("a") as runs:
        runs.write(json.dumps({"pid": os.getpid(), "url": url, "target": target}) + "\n")


def cloudflared(*words):
    def log(text, level="INF"):
        print(time.strftime("%Y-%m-%dT%H:%M:%SZ"), level, text, file=sys.stderr, flush=True)

    assert words[:-1] == ("tunnel", "--config", os.devnull, "--no-autoupdate", "--protocol", "auto", "--url")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if has("offline"):
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    url = f"https://{os.environ.get('STAND_IN_NAME') or f'green-felt-{secrets.token_hex(3)}'}.trycloudflare.com"
    connect(url, words[-1])
    log("|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |")
    log(f"|  {url:88}  |")
    wait_while("slow")
    log("Registered tunnel connection connIndex=0 event=0 location=fra08 protocol=quic")
    wait_while("slept", on=False)
    Path(os.environ["STAND_IN"], "slept").unlink()
    while True:
        log('Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0', "ERR")
        log("Retrying connection in up to 2s connIndex=0")
        time.sleep(2)


def tailscale(command, argument):
    if (command, argument) == ("status", "--json"):
        print(json.dumps({"BackendState": "NeedsLogin" if has("signed out") else "Running"}, indent=2))
        return
    assert command == "funnel"
    if has("denied"):
        sys.exit("Access denied: serve config denied")
    if has("unapproved"):
        print("\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n")
        print("         https://login.tailscale.com/f/funnel?node=n1234\n", flush=True)
        wait_while("unapproved")
    connect(LASTING, argument)
    print(f"Available on the internet:\n\n{LASTING}/\n|-- proxy {argument}\n\nPress Ctrl+C to exit.", flush=True)
    time.sleep(600)


if __name__ == "__main__":
    {"cloudflared": cloudflared, "tailscale": tailscale}[sys.argv[1]](*sys.argv[2:])
