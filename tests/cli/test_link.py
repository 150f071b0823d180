"""`rummy rooms CODE --link NAME`, beside a running server."""

import asyncio

from tests.cli.terminal import complaint
from tests.processes import Server


async def test_a_host_who_has_lost_every_secret_gets_a_new_link(tmp_path, rummy, connect, monkeypatch):
    monkeypatch.setattr("rummy_server.logs.configure", lambda: None)
    there = ("--data-dir", tmp_path / "data")
    with Server(tmp_path, *there) as server:
        oma, again = await connect(server), await connect(server)
        await oma.ok("create", name="Oma")
        await oma.ok("start")
        await oma.sees(lambda view: view["hand"])

        said = await asyncio.to_thread(rummy, "rooms", oma.room, "--link", "oma ", "--public-url", server.url, *there)

        link, token = said.out.strip().split("#me=")
        assert link == f"{server.url}/r/{oma.room}"
        await again.ok("resume", room=oma.room, token=token)
        view = await again.sees()
        assert view["me"] == view["host_person"] and view["hand"] == oma.view["hand"]
        await (await connect(server)).ok("resume", room=oma.room, token=oma.token)
        assert "It has: Oma." in complaint(await asyncio.to_thread(rummy, "rooms", oma.room, "--link", "Opa", *there))
