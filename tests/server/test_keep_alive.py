"""HTTP as such: several requests on one connection, codings, large heads, and the security policy's sockets."""

import socket
import time
from email.utils import parsedate_to_datetime
from http.client import HTTPConnection

import pytest


def test_one_connection_carries_several_requests(server):
    connection = HTTPConnection("127.0.0.1", server.port)
    sockets = set()
    for method, path in (("GET", "/"), ("HEAD", "/"), ("GET", "/config.json")):
        connection.request(method, path)
        sockets.add(connection.sock)
        response = connection.getresponse()
        assert response.status == 200 and bool(response.read()) == (method == "GET")
    assert sockets == {connection.sock}
    connection.close()


@pytest.mark.parametrize(
    "sent",
    [
        b"GET /healthz HTTP/1.0\r\n\r\n",
        b"GET /healthz HTTP/1.1\r\nConnection: Close\r\n\r\n",
        b"GET /nothing HTTP/1.1\r\n\r\n",
        b"GET /healthz HTTP/1.1\r\n\r\n" * 2,
    ],
)
def test_the_connection_ends_when_asked_to_after_an_error_and_after_a_pipelined_request(server, sent):
    with socket.create_connection(("127.0.0.1", server.port), timeout=8) as client:
        client.sendall(sent)
        answer = client.makefile("rb").read()
    assert answer.count(b"HTTP/1.1 ") == 1 and b"Connection: close\r\n" in answer


@pytest.mark.parametrize(
    ("host", "sockets"),
    [
        ("192.168.1.5:8000", "ws://192.168.1.5:* wss://192.168.1.5:*"),
        ("rummy.example", "ws://rummy.example:* wss://rummy.example:*"),
        ("[::1]:8000", "ws: wss:"),
        ("x; script-src *", "ws: wss:"),
    ],
)
def test_the_policy_names_the_socket_and_a_host_header_adds_nothing_else(server, host, sockets):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", "/", headers={"Host": host})
    assert f"; connect-src 'self' {sockets}; " in connection.getresponse().getheader("Content-Security-Policy")
    connection.close()


def answer_to(server, path, headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


@pytest.mark.parametrize("path", ["/", "/nothing", "/ws"])
def test_every_answer_is_dated(server, path):
    assert abs(parsedate_to_datetime(answer_to(server, path, {}).getheader("Date")).timestamp() - time.time()) < 600


@pytest.mark.parametrize(
    ("accepted", "coding"),
    [("br, GZIP", "gzip"), ("gzip; q=0.05", "gzip"), ("gzip;q=1.0", "gzip"), ("gzip;q=0", None), ("gzip;q=0.00", None)],
)
def test_gzip_is_sent_only_if_it_is_wanted(server, accepted, coding):
    assert answer_to(server, "/", {"Accept-Encoding": accepted}).getheader("Content-Encoding") == coding


def test_many_cookies_are_taken_and_too_many_are_named(server):
    assert answer_to(server, "/", {"Cookie": "; ".join(["other=" + "x" * 4000] * 15)}).status == 200
    refusal = answer_to(server, "/", {"Cookie": "; ".join(["other=" + "x" * 4000] * 40)})
    assert refusal.status == 431 and b"cookies" in refusal.body
