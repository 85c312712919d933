"""An assignment's board and its report, off the path of an ordinary week."""

import re
from datetime import timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.classroom import CHROMEBOOK, name_tag
from tests.browser.lessons import NAMES, sign_in_as, sign_in_pupil
from tests.features.assignments.lesson import Lesson
from tests.features.classes.school import School
from tests.support.api import LiveApi, ok

DAY = timedelta(days=1)

# Headless Chromium has no voices, so these stand in for a device's.
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  speechSynthesis.getVoices = () => [
    { name: "online English", lang: "en-GB", localService: false },
    { name: "online French", lang: "fr-FR", localService: false },
    { name: "French", lang: "fr_FR", localService: true },
  ];
  speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice.name]);"""


@pytest.fixture
def live(server):
    with LiveApi(server) as api:
        yield api


def begin(tab, lesson):
    tab.open("my-class").button("Start").first.click()
    expect(tab.page.locator(".bar")).to_contain_text(lesson.made["title"])
    return tab


def key_rows(tab):
    return tab.page.locator(".keyboard > div").all_text_contents()


def test_a_learner_has_their_own_keys_the_word_s_shape_and_an_offline_voice(tab, live):
    words = {"la grand-mère": "Ma grand-mère chante."}
    lesson = Lesson(live, words, language="fr", accents_count=True, first_letter=True)
    tab.page.add_init_script(VOICES)
    begin(sign_in_pupil(tab, lesson.school, "Ada"), lesson)
    assert key_rows(tab)[:2] == ["È", "QWERTYUIOP"]
    gaps = tab.draft.locator(".tile").evaluate_all("all => all.map(it => it.dataset.gap ?? '')")
    assert gaps == ["la ", "", "", "", "", "-", "", "", ""]
    expect(tab.draft.locator(".tile").first).to_have_attribute("data-first", "G")
    expect(tab.draft).to_be_in_viewport(ratio=1)
    tab.button("Read the clue aloud").click()
    assert tab.page.evaluate("spoken") == [["Ma … chante.", "French"]]
    assert_accessible(tab.page)
    tab.button("How to play").click()
    rules = [re.compile(it) for it in ("as well as you can", "Accents count", "comes back")]
    expect(tab.dialog.locator(".bullets li")).to_have_text(rules)
    tab.page.keyboard.press("Escape")
    expect(tab.dialog).to_have_count(0)
    tab.guess("grandmere")
    assert tab.marks(0) == "EEEEEE.EE"
    tab.type("grand-mère\n")
    expect(tab.dialog.locator(".answers b")).to_have_text("la grand-mère")

    options = {"title": "Stadt", "language": "de", "accents_count": True}
    german = Lesson(live, {"die Straße": "street"}, lesson.school, **options)
    begin(tab, german)
    assert key_rows(tab)[:2] == ["ÄÖÜẞ", "QWERTYUIOP"]
    expect(tab.button("Read the clue aloud")).to_be_hidden()
    tab.tap(*"straße", "Enter")
    expect(tab.dialog.locator(".answers b")).to_have_text("die Straße")

    begin(tab, Lesson(live, {"ябълка": "apple"}, lesson.school, title="Плодове", language="bg"))
    tab.type("qbylka")
    expect(tab.draft).to_have_text("ЯБЪЛКА")
    tab.button("Settings").click()
    expect(tab.dialog.get_by_label("Keyboard layout")).to_have_value("phonetic")
    expect(tab.dialog.get_by_text("Difficulty")).to_have_count(0)
    tab.dialog.get_by_label("Keyboard layout").select_option("bds")
    expect(tab.page.locator(".keyboard > div").first).to_have_text("УЕИШЩКСДЗЦ")


def test_moons_and_suns_has_only_the_accents_in_use_and_room_for_a_long_name(new_tab, live):
    name, options = "Maximiliane Sophie K.", {"language": "fr", "accents_count": True}
    title = "The words of the third week of the autumn term"
    lesson = Lesson(live, ["élève"], School(live, [name]), title=title, variant="suns", **options)
    tab = begin(sign_in_pupil(new_tab(viewport=CHROMEBOOK), lesson.school, name), lesson)
    expect(tab.page.locator(".alphabet")).to_have_text("ABCDEFGHIJKLMNOPQRSTUVWXYZÈÉ")
    brand, tag = tab.page.locator(".brand").bounding_box(), name_tag(tab).bounding_box()
    assert brand["x"] + brand["width"] <= tag["x"]
    assert name_tag(tab).evaluate("it => it.scrollWidth <= it.clientWidth")


def test_no_word_is_promised_back_after_the_last_day(tab, live):
    lesson = Lesson(live, ends=str(live.clock().date()))
    begin(sign_in_pupil(tab, lesson.school, "Ada"), lesson)
    ok(lesson.change(ends=str(live.clock().date() - DAY), starts=str(live.clock().date() - DAY)))
    tab.type(f"{tab.secrets[0]}\n")
    expect(tab.dialog).to_contain_text("The time for these words is over.")
    expect(tab.dialog.get_by_role("button", name="Next word")).to_have_count(0)


def test_a_deleted_assignment_is_explained_to_pupil_and_teacher(new_tab, live):
    lesson = Lesson(live)
    pupil = begin(sign_in_pupil(new_tab(), lesson.school, "Ada"), lesson)
    pupil.win()
    teacher = sign_in_as(new_tab(), lesson.teacher).open(f"report/{lesson.school.id}/{lesson.id}")
    stale = teacher.another().open(f"report/{lesson.school.id}/{lesson.id}")
    teacher.button("Change").click()
    teacher.button("Delete the assignment").click()
    teacher.dialog.get_by_role("button", name="Delete the assignment").click()
    expect(teacher.page.get_by_text("No words are set yet")).to_be_visible()
    expect(stale.page.get_by_role("alert")).to_contain_text("has been deleted")
    pupil.dialog.get_by_role("button", name="Next word").click()
    expect(pupil.toast).to_have_text("Your teacher has taken these words away.")
    expect(pupil.page.get_by_text("No words for you just now.")).to_be_visible()


def test_a_wide_report_is_changed_walked_by_keys_printed_and_downloaded(new_tab, live):
    words = [f"un{a}{b}able" for a in "bcdfgh" for b in "aeiouylmnr"]
    lesson = Lesson(live, words, School(live, [*NAMES, *(f"Zoe {n}" for n in range(17))]))
    lesson.play(lesson.pupil("Ada"))
    teacher = sign_in_as(new_tab(viewport=CHROMEBOOK), lesson.teacher)
    page = teacher.open(f"report/{lesson.school.id}/{lesson.id}").page
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    expect(page.locator(".clueless")).to_contain_text("unbaable, unbeable")
    page.get_by_label("The words").select_option(label="Words 51 to 60")
    page.locator("tbody button").first.focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowRight")
    expect(teacher.button(f"Amir, {words[51]}: Not yet tried")).to_be_focused()
    expect(page.locator('tbody [tabindex="0"]')).to_be_focused()

    teacher.button("Change").click()
    page.get_by_role("switch", name="For the whole class").uncheck()
    teacher.button("Save").click()
    expect(teacher.dialog.get_by_role("alert")).to_have_text("Choose at least one pupil.")
    page.get_by_role("checkbox", name="Ada").check()
    ok(lesson.change(title="Renamed by a colleague"))
    teacher.button("Save").click()
    expect(page.locator("tbody th")).to_have_text(["Ada"])
    expect(page.locator("h1")).to_have_text("Renamed by a colleague")
    assert_accessible(page)
    with page.expect_download() as download:
        teacher.link("Download CSV").click()
    assert len(Path(download.value.path()).read_bytes().splitlines()) == 1 + len(words)


def test_a_large_class_prints_legibly_and_whole_from_a_dark_screen(new_tab, live):
    lesson = Lesson(live, school=School(live, [f"Pupil {number}" for number in range(200)]))
    teacher = sign_in_as(new_tab(viewport=CHROMEBOOK, color_scheme="dark"), lesson.teacher)
    page = teacher.open(f"report/{lesson.school.id}/{lesson.id}").page
    page.emulate_media(media="print")
    assert page.locator("tbody tr").first.bounding_box()["height"] > 11
    waiting = page.locator(".highlights .card").last
    assert waiting.evaluate("it => it.scrollHeight <= it.clientHeight")
    expect(page.locator(".back-link")).to_have_css("color", "rgb(0, 0, 0)")
