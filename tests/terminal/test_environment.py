import os
import time

import pytest
import tzlocal

from lunisol.terminal import environment


@pytest.mark.parametrize(
    ("setting", "zone"), [("Europe/Sofia", "Europe/Sofia"), ("XYZ-3", "Etc/GMT-3")]
)
def test_the_time_zone(monkeypatch, setting, zone):
    monkeypatch.setattr(tzlocal, "get_localzone_name", lambda: os.environ["TZ"])
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", setting)
            time.tzset()
            assert environment.time_zone() == zone
    finally:
        time.tzset()


@pytest.mark.parametrize(
    ("setting", "tag", "interface"),
    [
        ("bg_BG.UTF-8", "bg-BG", "bg"),
        ("de_DE@euro", "de-DE", "de"),
        ("ja_JP.UTF-8", "ja-JP", "en"),
        ("C.UTF-8", None, "en"),
        ("POSIX", None, "en"),
    ],
)
def test_the_locale(monkeypatch, setting, tag, interface):
    monkeypatch.setenv("LC_ALL", setting)
    assert (environment.locale_tag(), environment.interface_language()) == (tag, interface)


def test_an_empty_no_color_asks_for_nothing(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "")
    assert environment.wants_colour()
    monkeypatch.setenv("NO_COLOR", "0")
    assert not environment.wants_colour()
