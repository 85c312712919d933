"""The system's Chromium, and the windows it is tried in."""

import os
import shutil

import pytest

SMALL_PHONE = {"width": 320, "height": 568}
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The address bar's own pages, opened in every new window, would double the cost of a test. This
# flag replaces Playwright's, so the rest are those of its features that matter here.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
)
FLAGS = (
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)

at_root_too = pytest.mark.parametrize("base_path", ["", "/words"], ids=["root", "prefix"])


def launch(chromium, **options):
    path = os.environ.get("LUNISOL_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    if not path:
        pytest.fail("No Chromium is on PATH. Install one, or name it in LUNISOL_CHROMIUM.")
    return chromium.launch(executable_path=path, args=FLAGS, **options)
