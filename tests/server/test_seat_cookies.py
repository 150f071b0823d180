"""The cookies in which a browser's seats and lists outlive its script storage."""

import pytest
from websockets.datastructures import Headers

from rummy_server.net import kept_cookies
from rummy_server.net.seat_cookies import MOST_COOKIES, exchange

FOR_GOOD = "Max-Age=34560000; Path=/seats; HttpOnly; SameSite=Strict"
GONE = "Max-Age=0; Path=/seats; HttpOnly; SameSite=Strict"


def test_what_is_put_is_kept_or_forgotten_and_the_rest_is_renewed():
    headers = ["keep.device=d1; put.W4XH9C=new; keep.W4XH9C=old", "keep.AAAAAA=a1; put.AAAAAA="]
    secrets, cookies = exchange(headers, secure=False)
    assert secrets == {"device": "d1", "W4XH9C": "new"}
    assert set(cookies) == {
        f"keep.device=d1; {FOR_GOOD}",
        f"keep.W4XH9C=new; {FOR_GOOD}",
        f"keep.AAAAAA=; {GONE}",
        f"put.W4XH9C=; {GONE}",
        f"put.AAAAAA=; {GONE}",
    }


def test_over_https_the_cookies_are_secure():
    assert exchange(["keep.device=d1"], secure=True)[1] == [f"keep.device=d1; {FOR_GOOD}; Secure"]


def test_other_cookies_are_neither_read_nor_repeated():
    foreign = f'session=abc; put.W4XH9C="a b"; put.AAAAAA=é; put.other=1; keep.device={"x" * 65}; ;='
    assert exchange([foreign], secure=False) == ({}, [])


def test_the_number_of_cookies_is_limited():
    many = "; ".join(f"keep.{n:06}=token" for n in range(200))
    assert len(exchange([many], secure=False)[1]) == MOST_COOKIES


def test_a_piece_of_a_list_is_set_by_a_header_and_read_from_its_cookie():
    cookie = {"Cookie": "unkept=1; kept=1.old"}
    assert kept_cookies.exchange(Headers(cookie), secure=False) == ("1.old", None)
    assert kept_cookies.exchange(Headers(cookie | {"X-Keep": "1.new"}), secure=True) == (
        "1.new",
        "kept=1.new; Max-Age=34560000; HttpOnly; SameSite=Strict; Secure",
    )


@pytest.mark.parametrize("value", ["", "a; Path=/", "é", "x" * 3001], ids=len)
def test_anything_else_is_no_piece(value):
    with pytest.raises(ValueError, match="up to 3000"):
        kept_cookies.exchange(Headers({"X-Keep": value}), secure=False)
    assert kept_cookies.exchange(Headers({"Cookie": f"kept={value.replace(';', '')}"}), secure=False) == ("", None)
