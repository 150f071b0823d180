"""Writes the fixture of today's stored format: `python -m tests.server.make_fixture`. A released one never changes."""

import asyncio
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from rummy_engine.games import PRESETS
from rummy_server.store.formats import FORMAT
from tests.processes import Server
from tests.server.test_stored_format import FIXTURES
from tests.sockets import Client

FLEETING = ("version", "events", "last_event", "shared_in", "countdown")


async def table(server, preset):
    """A named table in its second match, with a member whom the host let in on a tablet and an entry of a namesake."""
    ada, ben, tablet, double = [await Client.open(server) for _ in range(4)]
    rules = {"preset": "classic", "match_rounds": 1}
    await ada.ok("create", name="Zoë 🃏", seats=2, rules=rules, bots="easy", device="a phone's secret!")
    await ada.ok("configure", title="Sonntagsrommé", slow=True)
    await ben.ok("join", room=ada.room, name="Ben")
    await double.ok("join", room=ada.room, name="Ben", person=ben.view["me"])
    for person in (ben, double):
        await person.ok("leave")
    await ada.ok("configure", seats=2)
    await ada.ok("start")
    await ada.play_match()
    await ada.ok("rematch", rules=preset)
    await ada.sees(lambda view: view["match"] == 2 and view["turn"] == view["you"])
    await tablet.ok("claim", room=ada.room, code=(await ada.ok("invite", person=ben.view["me"]))["code"])
    await tablet.ok("leave")
    standings = {name: value for name, value in (await ada.ok("standings")).items() if name != "id"}
    view = {name: value for name, value in ada.view.items() if name not in FLEETING}
    for person in (ada, ben, tablet, double):
        await person.close()
    return {"code": ada.room, "token": ada.token, "vouched": tablet.token, "view": view, "standings": standings}


async def main(folder):
    with Server(folder, "--data-dir", folder / "data", "--bot-delay", 0, "--no-rate-limit") as server:
        rooms = [await table(server, preset) for preset in PRESETS]
    export = ["export", FIXTURES / f"rooms-{FORMAT}.export", "--force", "--data-dir", folder / "data"]
    subprocess.run([sys.executable, "-m", "rummy_server", *export], check=True)
    (FIXTURES / f"rooms-{FORMAT}.json").write_text(json.dumps(rooms, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(main(Path(name)))
