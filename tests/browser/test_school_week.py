"""A class on Monday, and again on Thursday at each other's Chromebooks."""

from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.classroom import CHROMEBOOK, make_class, name_tag

LIST = """Week 1
because - I smiled because it was sunny.
friend - someone you like
Week 2
island - land in the sea
"""


def set_first_week(teacher, classroom):
    teacher.open(classroom.route).link("Set words").click()
    teacher.link("New list").click()
    teacher.page.get_by_label("paste words").fill(LIST)
    teacher.button("Continue").click()
    teacher.page.get_by_label("Title").fill("Spellings")
    teacher.button("Save").click()
    teacher.page.get_by_label("Group").select_option("Week 1")
    assert_accessible(teacher.page)
    teacher.double_tap(teacher.button("Set these words"))
    expect(teacher.page.locator("h1")).to_have_text("Week 1")
    assert len(teacher.api(f"{classroom.path}/assignments")["assignments"]) == 1


def play_word(tab, misses="friend"):
    """Misspells one word and gives it up, and finds any other. Gives the word."""
    expect(tab.draft).to_be_visible()
    [word] = tab.secrets
    if word == misses:
        tab.guess("freind")
        tab.button("Give up").click()
        tab.dialog.get_by_role("button", name="Give up").click()
    else:
        tab.guess(word)
    expect(tab.dialog.locator(".answers b")).to_have_text(word)
    return word


def cell(teacher, name):
    return teacher.page.get_by_role("button", name=name, exact=True)


def test_monday_and_thursday_on_swapped_machines(new_tab, server):
    teacher, left, right = (new_tab(viewport=CHROMEBOOK) for _ in range(3))
    server.clock.advance(timedelta(days=4))
    classroom = make_class(teacher, ["Ada", "Ben", "Cleo"])
    set_first_week(teacher, classroom)

    classroom.sign_in(left, "Ada").button("Start").click()
    first = play_word(left)
    left.page.keyboard.press("Enter")
    assert {first, play_word(left)} == {"because", "friend"}
    assert_accessible(left.page)
    classroom.sign_in(right, "Ben").button("Start").click()
    expect(right.page.locator(".own-clue")).to_contain_text("Clue")
    [begun] = right.secrets
    assert begun not in right.page.locator(".own-clue").inner_text()
    right.guess(begun[::-1])
    expect(name_tag(right)).to_be_in_viewport(ratio=1)
    expect(right.page.locator(".keyboard")).to_be_in_viewport(ratio=1)

    # The report has been open all along.
    expect(cell(teacher, f"Ben, {begun}: Begun")).to_be_visible()
    expect(teacher.page.locator(".highlights")).to_contain_text("freind → friend")
    expect(teacher.page.locator(".highlights > :last-child p")).to_have_text("Cleo")
    cell(teacher, "Ada, friend: Missed").click()
    expect(teacher.dialog.locator(".word")).to_have_text("FREIND")
    teacher.page.keyboard.press("Escape")

    server.clock.advance(timedelta(days=3))
    classroom.tap_in(left.open(), "Ben").button("Start").click()
    expect(left.page.locator(".row").first).to_have_text(begun[::-1].upper())
    classroom.tap_in(right.open(), "Ada")
    expect(right.page.get_by_text("You have found 1 of 2 words")).to_be_visible()
    assert_accessible(right.page)
    right.button("Carry on").click()
    assert play_word(right, misses=None) == "friend"
    expect(right.dialog.get_by_role("heading")).to_have_text("All found!")

    expect(cell(teacher, "Ada, friend: Missed, then found in 1")).to_be_visible()
    teacher.double_tap(teacher.button("Practise the missed words"))
    expect(teacher.page.locator("h1")).to_have_text("Practice: Week 1")
    expect(teacher.page.locator("tbody button")).to_have_count(1)
    right.link("My work").click()
    expect(right.page.get_by_role("heading", level=2).first).to_have_text("Practice: Week 1")
