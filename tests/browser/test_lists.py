"""The editor of word lists corrects what was read, and loses nothing that was typed."""

import re

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.leagues import League, keep_list
from tests.words.lists.office_files import xlsx

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


def paste(tab, text, language="en"):
    tab.open(f"list/new?language={language}").page.get_by_label("paste words").fill(text)
    tab.button("Continue").click()


def column(tab, number, role):
    return tab.page.get_by_role("group", name=f"Column {number}").get_by_role("button", name=role)


def for_row(tab, action, name):
    return tab.page.get_by_role("button", name=re.compile(f"^{action} .{name}"))


def guessed(tab):
    return tab.page.locator(".list-table b")


def add(tab, word):
    tab.page.get_by_label("Word", exact=True).fill(word)
    tab.page.keyboard.press("Enter")


def saved(tab):
    """The entries of the list that was saved last."""
    expect(tab.link("New list")).to_be_visible()
    entries = tab.api(f"lists/{tab.api('lists')['lists'][0]['id']}")["entries"]
    return [(it["spelling"], it["clue"], it["group"]) for it in entries]


def test_corrections_outlast_a_change_of_column_and_a_reload(tab):
    text = "Hund\tdog\nPferd\thorse\nPets\t\nKaninchen\trabbbit\nMaus\tmouse\nOchse\tox\n"
    tab.open("list/new").page.evaluate(DROP, ["My_animals.tsv", text])
    expect(tab.page.get_by_label("Title")).to_have_value("My animals")
    column(tab, 1, "Words").click()
    tab.button("Hund").click()
    tab.dialog.get_by_label("Clue").fill("hound")
    tab.page.keyboard.press("Enter")
    expect(tab.button("Hund")).to_be_focused()
    for_row(tab, "Drop", "Pferd").click()
    for_row(tab, "Drop", "Maus").click()
    for_row(tab, "Bring back", "Maus").click()
    for_row(tab, "Heading:", "Pets").click()
    tab.button("Pets").click()
    tab.dialog.get_by_role("textbox").fill("Week 2")
    tab.button("Done").click()
    add(tab, "donkey")
    column(tab, 2, "Words").click()
    tab.reload()
    expect(guessed(tab)).to_have_text(["hound", "rabbbit", "mouse", "donkey"])
    assert_accessible(tab.page)

    tab.page.get_by_role("radio", name="2 left out").check()
    expect(tab.page.locator("tbody tr")).to_contain_text(["Not in the list", "3 to 12 letters"])
    tab.page.get_by_role("radio", name="1 to check").check()
    tab.button("rabbit").click()
    made = tab.sent("POST", "lists")
    tab.double_tap(tab.button("Save"))
    assert saved(tab) == [
        ("hound", "Hund", None),
        ("rabbit", "Kaninchen", "Week 2"),
        ("mouse", "Maus", "Week 2"),
        ("ox", "Ochse", "Week 2"),
        ("donkey", None, None),
    ]
    assert len(made) == 1


def test_a_late_answer_does_not_undo_a_later_tap(tab):
    paste(tab, "apple\tApfel\nlemon\tZitrone\ngrape\tTraube")
    held = []
    tab.page.route("**/preview/table", lambda route: held.append(route), times=1)
    with tab.page.expect_request("**/preview/table"):
        column(tab, 2, "Words").click()
    column(tab, 1, "Words").click()
    expect(tab.page.locator(".list-tools")).to_have_attribute("aria-busy", "false")
    with tab.page.expect_response("**/preview/table"):
        held[0].continue_()
    expect(guessed(tab)).to_have_text(["apple", "lemon", "grape"])


def test_a_sheet_is_chosen_and_what_is_not_in_a_table_is_shown(tab):
    unit = [["Unité 3"], ["Famille"], ["la sœur", "sister"], ["Ville"], ["l'écolle", "school"]]
    book = xlsx(Old=[["chat"], ["chien"], ["lapin"]], New=unit)
    chooser = tab.open("list/new?language=fr").page.get_by_label("Choose a file")
    chooser.set_input_files({"name": "term.xlsx", "mimeType": "", "buffer": book})
    expect(guessed(tab)).to_have_text(["chat", "chien", "lapin"])
    tab.page.get_by_label("Sheet").select_option("New")
    expect(tab.page.get_by_label("Title")).to_have_value("Unité 3")
    tab.button("l'école").click()
    tab.button("Save").click()
    assert saved(tab) == [("la sœur", "sister", "Famille"), ("l'école", "school", "Ville")]

    paste(tab, "apple\n// ask Jo\nlemon")
    tab.page.get_by_text("1 part of the file is not in the table").click()
    expect(tab.page.get_by_text("ask Jo")).to_be_visible()


def test_a_file_that_is_not_read_says_why_and_a_failed_save_makes_one_list(tab):
    def lose_answer(route):
        route.fetch()
        route.abort()

    chooser = tab.open("list/new").page.get_by_label("Choose a file")
    file = {"name": "words.txt", "mimeType": "text/plain"}
    chooser.set_input_files(file | {"buffer": b"a" * (4 * 1024 * 1024 + 1)})
    expect(tab.page.get_by_role("alert")).to_contain_text("words.txt: The file is too large")
    assert_accessible(tab.page)
    chooser.set_input_files(file | {"buffer": b"apple\nlemon\n"})
    tab.page.route("**/api/v1/lists", lose_answer, times=1)
    tab.button("Save").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("cannot be reached")
    tab.reload().button("Save").click()
    assert len(saved(tab)) == 2
    assert len(tab.api("lists")["lists"]) == 1


def test_edits_outlast_another_tabs_save_and_the_deletion_of_their_list(tab):
    kept = keep_list(tab, "cell")
    other = tab.open(f"list/{kept}").another().open(f"list/{kept}")
    add(tab, "axon")
    add(other, "enzyme")
    other.button("Save").click()
    assert [entry[0] for entry in saved(other)] == ["cell", "enzyme"]
    tab.reload().button("Save").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("changed elsewhere")
    expect(guessed(tab)).to_have_text(["cell", "axon"])

    tab.api(f"lists/{kept}", method="DELETE")
    tab.button("Replace the other version").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("has been deleted")
    tab.open("lists").link("Biology").click()
    tab.button("Save").click()
    tab.button("Save as a new list").click()
    assert [entry[0] for entry in saved(tab)] == ["cell", "axon"]


def test_a_draft_is_not_shown_to_the_next_player_of_a_device(tab):
    tab.open("list/new").page.get_by_label("paste words").fill("secret")
    expect(tab.open("lists").page.get_by_text("Not saved")).to_be_visible()
    tab.page.context.clear_cookies()
    tab.api("me", {"name": "Next"}, "PATCH")
    tab.open("list/new").page.get_by_role("button", name="Continue as").click()
    expect(tab.page.get_by_label("paste words")).to_have_value("")


def test_a_list_is_searched_renamed_downloaded_and_deleted(tab):
    words = [f"{first}{second}x" for first in "bcdfgh" for second in "abcdefghij"]
    kept = keep_list(tab, *words, {"spelling": "École", "clue": "<b>school</b>"}, language="fr")
    league = League(tab)
    league.use_words(tab, "cell")
    tab.open(f"list/{kept}").button("Next page").click()
    expect(tab.page.locator("tbody tr")).to_have_count(11)
    tab.page.get_by_label("Find an entry").fill("ecole")
    expect(tab.page.locator("tbody tr")).to_have_text(["École<b>school</b>"])
    expect(guessed(tab)).to_have_text(["École"])

    tab.link("Close").click()
    cards = tab.page.locator(".kept-lists > li")
    used, spare = cards.filter(has_text="Used by Family"), cards.filter(has_text="61 entries")
    used.get_by_role("button", name="Delete").click()
    expect(used.get_by_role("alert")).to_contain_text("in use")
    assert_accessible(tab.page)
    spare.get_by_role("button", name="Rename").click()
    tab.dialog.get_by_label("Title").fill("Week 1")
    tab.page.keyboard.press("Enter")
    expect(spare).to_contain_text("Week 1")
    with tab.page.expect_download() as download:
        spare.get_by_role("link", name="Download CSV").click()
    assert "École,<b>school</b>" in download.value.path().read_text("utf-8")
    spare.get_by_role("button", name="Delete").click()
    expect(tab.dialog).to_contain_text(re.compile("Week 1.* and its 61 entries"))
    tab.dialog.get_by_role("button", name="Delete the list").click()
    expect(cards).to_have_count(1)
