from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import segno

from lunisol.features.players.routes.cookies import Cookie
from lunisol.features.players.routes.visits import device_label
from tests.features.players.people import account, device, is_signed_in, link, sign_in, totals
from tests.support.api import Api, ok, refusal


def redeem(visitor, code):
    return visitor.post("/sessions/link", code=code)


def new_code(player):
    return ok(player.post("/me/link-code"))["code"]


def test_a_code_brings_a_guests_games_to_one_other_device(api):
    phone = api.guest()
    phone.win(phone.start())
    code = new_code(phone)
    as_typed = code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    assert totals(device(api, redeem(api.stranger(), as_typed))) == (1, 1, 1, 1)
    assert refusal(redeem(api.stranger(), code)) == (403, "wrong_code")


def test_of_many_who_send_a_code_at_once_only_one_gets_in(api):
    code = new_code(api.guest())
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda visitor: redeem(visitor, code), [api.guest() for _ in range(6)])
    assert sorted(answer.status_code for answer in answers) == [200, 403, 403, 403, 403, 403]


def test_a_code_dies_with_time_a_newer_code_or_its_device(api):
    player = api.guest()
    replaced, in_time = new_code(player), new_code(player)
    assert refusal(redeem(api.stranger(), replaced)) == (403, "wrong_code")
    api.clock.advance(timedelta(minutes=9, seconds=59))
    second = device(api, redeem(api.stranger(), in_time))

    late = new_code(player)
    api.clock.advance(timedelta(minutes=10))
    orphaned = new_code(second)
    ok(second.request("DELETE", "/me/devices/current"))
    for code in late, orphaned:
        assert refusal(redeem(api.stranger(), code)) == (403, "wrong_code")


def test_the_qr_holds_the_link_as_the_browser_knows_the_server(tmp_path):
    with Api(data_dir=tmp_path, base_path="/words") as api:
        headers = {"Origin": "https://example.org", "Sec-Fetch-Site": "same-origin"}
        offer = ok(api.guest().request("POST", "/me/link-code", headers))
        ok(redeem(api.stranger(), offer["url"]))
    assert offer["url"] == f"/words/#/link/{offer['code']}"
    expected = segno.make_qr(f"https://example.org{offer['url']}").matrix
    assert [[int(dark) for dark in row] for row in offer["qr"]] == [list(row) for row in expected]


def test_signing_out_one_device_or_all(api):
    first, stranger = account(api), api.guest()
    second, third = (device(api, sign_in(api.stranger())) for _ in range(2))
    listed = ok(second.get("/me/devices"))["devices"]
    assert [each["current"] for each in listed] == [True, False, False]

    path = f"/me/devices/{listed[0]['id']}"
    assert refusal(stranger.request("DELETE", path)) == (404, "not_found")
    assert "set-cookie" not in first.request("DELETE", path).headers
    assert list(map(is_signed_in, [first, second, third])) == [True, False, True]

    (cookie,) = first.request("DELETE", "/me/devices").cookies.values()
    assert Cookie(*cookie.split(".")).token == ""
    assert list(map(is_signed_in, [first, third, stranger])) == [False, False, True]


def test_signing_in_over_an_account_signs_that_one_out_and_never_merges(api):
    tablet, owner = account(api, "Sibling"), api.guest()
    tablet.win(tablet.start())
    assert totals(device(api, link(tablet, owner, merge=True))) == (0, 0, 0, 0)
    assert not is_signed_in(tablet)
    assert totals(device(api, sign_in(api.stranger(), "Sibling"))) == (1, 1, 1, 1)


def test_another_site_cannot_use_the_cookie(api):
    player = api.guest()
    headers = {"Cookie": f"lunisol={player.token}", "Origin": "https://elsewhere.example"}
    for method, path in ("POST", "/me/delete"), ("PATCH", "/me"), ("DELETE", "/me/devices"):
        assert refusal(api.stranger().request(method, path, headers, json={})) == (403, "forbidden")
    assert is_signed_in(player)


@pytest.mark.parametrize(
    ("user_agent", "label"),
    [
        (
            "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0",
            "Firefox, Android",
        ),
        ("Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) Safari/604.1", "Safari, iPhone"),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/138.0 Safari/537.36 Edg/138.0", "Edge, Windows"),
        ("<script>", None),
    ],
)
def test_devices_are_labelled_in_our_own_words(user_agent, label):
    assert device_label(user_agent) == label
