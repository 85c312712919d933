import logging
from datetime import timedelta

import pytest
from starlette.requests import Request

from lunisol.features.daily.queries import results
from lunisol.features.players.routes.visits import address
from tests.support.api import Api, ok, refusal

DAILY = {"variant": "classic", "language": "en", "mode": "daily"}


@pytest.fixture
def site(tmp_path):
    with Api(data_dir=tmp_path, base_path="words/", metrics=True, access_log=True) as api:
        yield api


def test_the_cookie_is_guarded_and_renews(site):
    for path, body in (("players", {}), ("games", DAILY)):
        site.clock.advance(timedelta(days=1))
        response = site.http.post(f"/words/api/v1/{path}", json=body)
        attributes = set(response.headers["set-cookie"].split("; ")[1:])
        assert attributes == {"HttpOnly", f"Max-Age={400 * 86400}", "Path=/words/", "SameSite=lax"}
    over_tls = site.http.post("https://testserver/words/api/v1/players", json={})
    assert "; Secure" in over_tls.headers["set-cookie"]
    assert "strict-transport-security" in over_tls.headers


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://testserver"}, 200),
        ({"Authorization": "Basic Zm9yOnByb3h5"}, 200),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://testserver:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Authorization": "Bearer wrong"}, 401),
    ],
)
def test_who_may_use_the_cookie(site, headers, status):
    site.http.post("/words/api/v1/players", json={})
    assert site.http.post("/words/api/v1/games", json=DAILY, headers=headers).status_code == status


def test_everything_is_under_the_base_path(site):
    assert ok(site.http.get("/words/healthz")) == ok(site.http.get("/words/readyz"))
    assert ok(site.http.get("/words/openapi.json"))["servers"] == [{"url": "/words"}]
    for path in ("/", "/words"):
        assert site.http.get(path, follow_redirects=False).headers["location"] == "/words/"
    for path in ("/healthz", "/wordsmith", "/words/api/v1/nothing"):
        assert refusal(site.http.get(path)) == (404, "not_found")
    made = ok(site.guest().post("/challenges", variant="suns", language="en", word="sun"))
    assert made["url"].startswith("/words/#/")


def test_even_refusals_have_security_headers(site):
    response = site.stranger().get("/me/games")
    assert response.headers["www-authenticate"] == "Bearer"
    assert response.headers["cache-control"] == "no-store"
    assert response.headers["x-content-type-options"] == "nosniff"


def test_logs_and_metrics_hold_no_token_and_no_answer(site, caplog, monkeypatch):
    caplog.set_level(logging.INFO, "lunisol")
    player = site.guest()
    site.clock.advance(timedelta(days=3))  # Sunday's word is too long to be logged by chance.
    view = player.start("suns")
    (secret,) = site.secrets(view)

    def fail(*_):
        raise KeyError(secret, player.token)

    monkeypatch.setattr(results, "save", fail)
    assert refusal(player.move(view, word="a")) == (500, "internal_error")
    assert ok(player.get(f"/games/{view['id']}")) == view

    metrics = site.http.get("/words/metrics").text
    assert '/games/{game_id}/moves",status="500"} 1.0' in metrics
    assert "raised KeyError" in caplog.text
    assert "/games 200" in caplog.text
    for private in (secret, player.token, view["id"]):
        assert private not in caplog.text + metrics


def test_metrics_are_off_by_default(tmp_path):
    with Api(data_dir=tmp_path) as api:
        assert api.http.get("/metrics").status_code == 404


@pytest.mark.parametrize(
    ("host", "counted_as"),
    [("10.0.0.7", "10.0.0.7"), ("::ffff:10.0.0.7", "10.0.0.7"), ("2001:db8::7", "2001:db8::/64")],
)
def test_addresses(host, counted_as):
    assert address(Request({"type": "http", "client": (host, 1)})) == counted_as
