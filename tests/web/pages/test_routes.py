import json
import re

import pytest

from tests.support.api import Api


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with Api(data_dir=tmp_path_factory.mktemp("data"), base_path="/words") as api:
        yield api.http


@pytest.fixture(scope="module")
def folder(http):
    return "/words/" + re.search(r"static/\w+/", http.get("/words/").text)[0]


@pytest.mark.parametrize("name", ["", "manifest.webmanifest", "service-worker.js"])
def test_what_names_the_release_is_checked_on_every_visit(http, folder, name):
    first = http.get(f"/words/{name}")
    assert folder.removeprefix("/words/") in first.text
    assert first.headers["cache-control"] == "no-cache"
    again = http.get(f"/words/{name}", headers={"If-None-Match": first.headers["etag"]})
    assert again.status_code == 304
    assert http.get(f"/words/{name}", headers={"If-None-Match": 'W/"old"'}).status_code == 200
    assert http.head(f"/words/{name}").status_code == 200


def test_all_that_the_page_names_is_there_and_cached_for_ever(http):
    page = http.get("/words/")
    assert "unsafe" not in page.headers["content-security-policy"]
    addresses = re.findall(r'(?:href|src)="(static[^"]+)"', page.text)
    assert addresses
    for address in addresses:
        assert "immutable" in http.get(f"/words/{address}").headers["cache-control"]


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip, br", "gzip"), ("gzip;q=0.5", "gzip"), ("gzip;q=0, br", None), ("identity", None)],
)
def test_compression_is_for_those_who_accept_it(http, folder, accepted, encoding):
    response = http.get(f"{folder}text/bg/core.json", headers={"Accept-Encoding": accepted})
    assert response.headers.get("content-encoding") == encoding
    assert response.json()["bg"]["core"]["menu"] == "Меню"


def test_nothing_else_is_served(http, folder):
    names = ["index.html", "text/en/terminal.json", "text/en/..%2Fanswers.txt", "..%2F..%2Fapp.py"]
    for address in ["/words/static/0123456789/main.js", *(folder + name for name in names)]:
        response = http.get(address)
        assert (response.status_code, response.headers["cache-control"]) == (404, "no-store")


@pytest.mark.parametrize(
    ("accepted", "code"),
    [("bg-BG,bg;q=0.9,en;q=0.8", "bg"), ("ja, DE-at;q=0.5", "de"), ("ja", "en"), ("*;,", "en")],
)
def test_the_page_is_in_the_browsers_language_and_makes_no_guest(http, accepted, code):
    page = http.get("/words/", headers={"Accept-Language": accepted})
    assert f'<html lang="{code}"' in page.text
    assert "Accept-Language" in page.headers["vary"]
    assert "set-cookie" not in page.headers
    carried = json.loads(re.search(r'id="carried">(.*?)</script>', page.text)[1])
    language = http.get(f"/words/api/v1/languages/{code}").json()
    assert carried[f"languages/{code}"] == language | {"layouts": language["layouts"][:1]}


def test_a_page_kept_in_one_language_does_not_pass_for_another(http):
    tag = http.get("/words/", headers={"Accept-Language": "de"}).headers["etag"]
    page = http.get("/words/", headers={"Accept-Language": "fr", "If-None-Match": tag})
    assert page.status_code == 200
