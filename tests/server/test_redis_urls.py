"""Every kind of Redis URL reaches the right database, or says why not."""

import subprocess

import pytest
from redis import Redis as Client

from rummy_server.protocol.errors import CannotStart
from tests.processes import Redis, free_port
from tests.staging import open_store


async def test_passwords_databases_tls_and_unix_sockets(tmp_path_factory):
    folder, tls_port = tmp_path_factory.mktemp("r"), free_port()
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate]
    subprocess.run([*command, *subject], check=True, capture_output=True)
    tls = ["--tls-port", tls_port, "--tls-key-file", key, "--tls-cert-file", certificate, "--tls-auth-clients", "no"]
    with Redis(folder, *tls, "--unixsocket", folder / "s") as redis:
        redis.client.execute_command("ACL", "SETUSER", "ada", "on", ">p@ss", "~*", "&*", "+@all")
        redis.client.config_set("requirepass", "open")
        place = f"127.0.0.1:{redis.port}"
        urls = {
            1: f"redis://:open@{place}/1",
            2: f"redis://ada:p%40ss@{place}/2",
            3: f"rediss://:open@127.0.0.1:{tls_port}/3?ssl_ca_certs={certificate}",
            4: f"unix://:open@{folder}/s?db=4",
        }
        for database, url in urls.items():
            async with open_store(url) as store:
                await store.renew_lease(60_000)
            assert Client(port=redis.port, password="open", db=database).dbsize() > 0

        wrong = {
            f"redis://{place}": "NOAUTH",
            f"redis://:shut@{place}": "WRONGPASS",
            f"redis://:open@{place}/99": "out of range",
            f"rediss://:open@127.0.0.1:{tls_port}": "certificate",
        }
        for url, cause in wrong.items():
            with pytest.raises(CannotStart, match=cause):
                async with open_store(url):
                    pass
