"""A real Chromium, a real server, and tabs that fail the test if the page reports a fault."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import PHONE, launch
from tests.browser.tab import PATIENCE_MS, Tab
from tests.support.live import LiveServer

expect.set_options(timeout=PATIENCE_MS)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="module")
def browser():
    # Playwright keeps an event loop running, which other modules' tests must not inherit.
    with sync_playwright() as playwright:
        chromium = launch(playwright.chromium)
        yield chromium
        chromium.close()


@pytest.fixture
def base_path():
    """Under a prefix, where a URL that is not relative breaks. `at_root_too` adds the root."""
    return "/words"


@pytest.fixture
def server_settings():
    """Override it, or parametrize it, for a server with other settings."""
    return {}


@pytest.fixture
def server(tmp_path, base_path, server_settings, sqlite_template):
    shutil.copy(sqlite_template, tmp_path)
    with LiveServer(tmp_path, base_path, **server_settings) as live:
        yield live


@pytest.fixture
def new_tab(browser, server):
    """Each call is another person's browser. Options are those of Playwright's `new_context`."""
    tabs = []

    def open_browser(**options):
        defaults = {
            "viewport": PHONE,
            "locale": "en-GB",
            "timezone_id": "UTC",
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        tabs.append(Tab(browser.new_context(**defaults | options).new_page(), server))
        return tabs[-1]

    yield open_browser
    for each in tabs:
        each.page.context.close()
    assert [fault for each in tabs for fault in each.faults] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()
