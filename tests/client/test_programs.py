"""The example in the docs, and `rummy bot`, as programs against a real server."""

import re
import signal
from pathlib import Path

import pytest

from tests.processes import free_port

EXAMPLE = re.search(r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/own-bot.md").read_text(), re.S)[1]
RUMMY_BOT = ("-m", "rummy_server", "bot")


async def play_with(ada, program, name):
    await ada.sees(lambda view: view["seats"][1])
    assert ada.view["seats"][1]["name"] == name
    await ada.ok("start")
    end = await ada.play_match()
    output, errors = await program.communicate()
    assert (program.returncode, errors) == (0, b"")
    assert not any(event.get("stand_in") for event in ada.events)
    return end, output.decode()


async def test_the_example_in_the_docs_plays_a_match(host, python, tmp_path):
    (tmp_path / "tidy.py").write_text(EXAMPLE)
    ada = await host(seats=3)
    end, output = await play_with(ada, await python("tidy.py", ada.link), "Tidy")
    assert output == ("I won.\n" if end["champion"] == 1 else "I lost.\n")


@pytest.mark.parametrize("rules", ["romme", "classic", "family"])
async def test_the_example_breaks_no_rule_in_the_arena(python, tmp_path, rules):
    (tmp_path / "tidy.py").write_text(EXAMPLE)
    flags = ("--players", "tidy:Tidy,hard", "--rules", rules, "--matches", "2", "--jobs", "1")
    arena = await python("-m", "rummy_server", "arena", *flags)
    output, errors = await arena.communicate()
    assert (arena.returncode, errors) == (0, b"") and b"tidy:Tidy" in output


async def test_the_command_seats_the_expert(host, python):
    ada = await host()
    end, output = await play_with(ada, await python(*RUMMY_BOT, ada.link, "--level", "Expert"), "Expert")
    champion = end["seats"][end["champion"]]["name"]
    assert output == f"Expert sits in room {ada.room}.\n{champion} has won the match.\n"


async def test_the_command_takes_a_code_and_a_class_and_leaves_on_ctrl_c(server, host, python, tmp_path):
    (tmp_path / "tidy.py").write_text(EXAMPLE)
    ada = await host()
    flags = ("--server", f"127.0.0.1:{server.port}", "--level", "tidy:Tidy", "--name", "Zoë 🃏")
    program = await python(*RUMMY_BOT, f" {ada.room[:3]} {ada.room[3:]}".lower(), *flags)
    assert (await program.stdout.readline()).decode() == f"Zoë 🃏 sits in room {ada.room}.\n"
    await ada.ok("start")

    program.send_signal(signal.SIGINT)

    await ada.sees(lambda view: view["seats"][1]["bot"])
    assert b"Traceback" not in (await program.communicate())[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["W4XH9C"], "name the server too"),
        (["{server}/r/W4XH9C", "--level", "genius"], "There is no bot 'genius'"),
        (["{server}/r/W4XH9C"], "There is no room with that code"),
        (["{nobody}/r/W4XH9C"], "Cannot join at ws://127.0.0.1:"),
    ],
)
async def test_bad_input_gets_one_line(server, python, arguments, cause):
    places = {"server": server.url, "nobody": f"http://127.0.0.1:{free_port()}"}
    program = await python(*RUMMY_BOT, *(word.format(**places) for word in arguments))
    output, errors = await program.communicate()
    assert (program.returncode, output) == (2, b"")
    assert cause in errors.decode() and errors.count(b"\n") == 1
