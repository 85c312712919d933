"""Whatever is offered is in the manual, and whatever the manual points to exists."""

import re

import pytest
import typer

from lunisol.cli.main import app
from lunisol.web.settings import ServerSettings
from tests.docs.pages import MANUAL, PAGES, ROOT
from tests.support.api import Api


def commands(command, name):
    yield name, command
    for child_name, child in getattr(command, "commands", {}).items():
        yield from commands(child, f"{name} {child_name}")


def test_every_setting_is_documented():
    hosting = (ROOT / "docs" / "hosting.md").read_text()
    variables = [f"`LUNISOL_{name.upper()}`" for name in ServerSettings.model_fields]
    assert [it for it in variables if it not in hosting] == []


def test_every_command_and_option_is_documented():
    offered = set()
    for name, command in commands(typer.main.get_command(app), "lunisol"):
        offered.add(name)
        offered.update(it.opts[0] for it in command.params if it.opts[0].startswith("-"))
    assert sorted(it for it in offered if it not in MANUAL) == []


def test_every_route_is_documented(tmp_path):
    def without_names(text):
        return re.sub(r"\{\w+\}", "{}", text)

    with Api(data_dir=tmp_path) as api:
        paths = [without_names(it.removeprefix("/api/v1")) for it in api.app.openapi()["paths"]]
    manual = without_names(MANUAL)
    assert [path for path in paths if path not in manual] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert page == PAGES[0] or f"docs/{page.name}" in PAGES[0].read_text()
    for path, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
