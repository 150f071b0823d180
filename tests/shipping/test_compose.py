"""What Compose makes of docker-compose.yml and a host's `.env`. No engine is needed for that."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from rummy_server.net.addresses import is_trusted, read_address, read_networks

pytestmark = pytest.mark.extended

COMPOSE_FILE = Path(__file__).parents[2] / "docker-compose.yml"


def services(folder, *flags, env=None):
    return configuration(folder, *flags, env=env)["services"]


def configuration(folder, *flags, env=None):
    shutil.copy(COMPOSE_FILE, folder)
    if env:
        (folder / ".env").write_text(env)
    command = ["docker-compose", *flags, "config", "--format", "json"]
    printed = subprocess.check_output(command, cwd=folder, env={"PATH": os.environ["PATH"], "HOME": str(folder)})
    return json.loads(printed)


def published(services):
    return {(name, port["published"], port["target"]) for name in services for port in services[name].get("ports", ())}


def test_by_default_only_the_server_is_published(tmp_path):
    found = services(tmp_path)
    assert published(found) == {("server", "8000", 8000)}
    assert found["server"]["environment"]["RUMMY_REDIS_URL"] == "redis://redis:6379"


def test_with_https_only_caddy_is_published(tmp_path):
    found = services(tmp_path, "--profile", "https", env="DOMAIN=rummy.example.org")
    assert published(found) == {("caddy", "80", 80), ("caddy", "443", 443)}
    assert found["node"]["environment"]["RUMMY_PUBLIC_URL"] == "https://rummy.example.org"


def test_the_servers_back_up_into_a_folder_of_the_host_that_their_user_owns(tmp_path):
    user = re.search(r"--uid (\d+)", COMPOSE_FILE.with_name("Dockerfile").read_text())[1]
    for name, flags in (("server", ()), ("node", ("--profile", "https"))):
        found = services(tmp_path, *flags)
        folder = (str(tmp_path / "backups"), found[name]["environment"]["RUMMY_BACKUP_DIR"])
        for service in (name, "backup-folder"):
            assert folder in [(volume.get("source"), volume["target"]) for volume in found[service]["volumes"]]
        assert f"chown {user} {folder[1]}" in found["backup-folder"]["entrypoint"][-1]
        assert "backup-folder" in found[name]["depends_on"]


def test_the_settings_in_dot_env_arrive(tmp_path):
    found = services(tmp_path, env="RUMMY_PORT=9000\nRUMMY_REDIS_URL=redis://example.org\nRUMMY_MAX_ROOMS=7")
    assert published(found) == {("server", "9000", 8000)}
    inside = {"RUMMY_PORT": "8000", "RUMMY_REDIS_URL": "redis://example.org", "RUMMY_MAX_ROOMS": "7"}
    assert inside.items() <= found["server"]["environment"].items()


@pytest.mark.parametrize(("flags", "server"), [((), "server"), (("--profile", "https"), "node")])
def test_visitors_over_ipv6_or_cloudflare_keep_their_addresses(tmp_path, flags, server):
    found = configuration(tmp_path, *flags)
    assert all(network["enable_ipv6"] is True for network in found["networks"].values())
    settings = found["services"][server]["environment"]
    assert settings["RUMMY_HOST"] == "::"
    assert is_trusted(read_address("2606:4700::1"), read_networks(settings["RUMMY_TRUSTED_PROXY"]))
    without = configuration(tmp_path, *flags, env="IPV6=false")["networks"]
    assert not any(network.get("enable_ipv6") for network in without.values())
