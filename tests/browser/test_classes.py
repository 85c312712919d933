"""A teacher makes a class and runs it."""

import re

from playwright.sync_api import expect

from lunisol.features.classes.pictures import PICTURES
from tests.browser.axe import assert_accessible
from tests.browser.classroom import (
    CHROMEBOOK,
    choose_sign_in,
    describe_class,
    projected_class,
    quick_class,
)

REGISTER = [
    "Ada Byron",
    "Ben King",
    "Ben Okafor",
    "Cleo",
    *(f"Pupil {n}" for n in range(24)),
]


def confirm(tab, action):
    tab.button(action).click()
    tab.dialog.get_by_role("button", name=action).click()


def test_five_steps_lead_from_a_first_visit_to_the_projector(new_tab):
    teacher = new_tab(viewport=CHROMEBOOK).open()
    page, made = teacher.page, teacher.sent("POST", "classes")
    steps = [
        teacher.button("Menu").click,
        teacher.link("Teach a class").click,
        lambda: describe_class(teacher, "Year 4", REGISTER),
        lambda: choose_sign_in(teacher, "Ms Reed"),
        lambda: teacher.double_tap(teacher.button("Make the class")),
    ]
    assert len(steps) <= 5
    for step in steps[:-1]:
        step()
    expect(page.locator(".name-chips bdi").nth(2)).to_have_text("Ben O.")
    assert_accessible(page)
    steps[-1]()
    school = projected_class(teacher)
    assert len(made) == 1

    expect(page.locator(".class-code")).to_have_text(school.code)
    expect(page.locator(".arrivals li").last).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    pupil = new_tab(viewport=CHROMEBOOK)
    pupil.page.goto(f"http://{page.locator('.address').inner_text()}")
    expect(pupil.page.get_by_label("Class code")).to_be_focused()
    pupil.type(f"{school.code[:3].lower()} {school.code[3:]}\n")
    school.tap_in(pupil, "Cleo")
    expect(page.locator(".arrivals .good bdi")).to_have_text(["Cleo"])

    teacher.link("Print cards").click()
    expect(page.locator(".pupil-card")).to_have_count(28)
    for paper in ("A4", "Letter"):  # Eight to a page.
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 4
    teacher.open(f"cards/{school.id}?pupil={school.pupil('Ada')['id']}")
    shown = [it.replace("-", " ").capitalize() for it in school.pupil("Ada")["pictures"]]
    expect(page.locator(".pupil-card .picture")).to_have_text(shown)
    assert_accessible(page)

    teacher.open(f"{school.link}/{school.pupil('Ada')['id']}")
    expect(page.locator(".picture-keys button")).to_have_text(
        [it.replace("-", " ") for it in PICTURES], ignore_case=True
    )


def test_the_projector_shows_though_its_answer_is_slower_than_its_polling(new_tab):
    teacher = new_tab(viewport=CHROMEBOOK)
    school, held = quick_class(teacher, ["Ada"]), []
    teacher.page.clock.install()
    teacher.page.route(f"**/api/v1/{school.path}", lambda route: held.append(route))
    with teacher.page.expect_request(f"**/api/v1/{school.path}"):
        teacher.page.goto(f"{teacher.server.url}#/projector/{school.id}")
    teacher.page.clock.run_for(7000)
    held[0].continue_()
    expect(teacher.page.locator(".arrivals li")).to_have_text(["Ada"])


def test_a_class_is_run_handed_over_and_deleted(new_tab):
    teacher = new_tab(viewport=CHROMEBOOK)
    school, page = quick_class(teacher, ["Ada", "Bum"]), teacher.page
    names = page.locator(".pupil-list bdi")
    teacher.open(f"{school.route}/pupils").button("Add pupils").click()
    sheet = b"Surname;Forename\nLaine;Cleo\nReed;Ms\nKing;Ada\n"
    page.locator("[type=file]").set_input_files(
        {"name": "new.csv", "mimeType": "text/csv", "buffer": sheet}
    )
    page.get_by_role("button", name=re.compile("Leave out .Ms")).click()
    teacher.button("Add to the class").click()
    expect(names).to_have_text(["Ada", "Ada K.", "Bum", "Cleo"])

    teacher.button("Bum").click()
    before = school.pupil("Bum")["pictures"]
    confirm(teacher, "New pictures")
    expect(teacher.button("New pictures")).to_have_count(1)
    expect(teacher.button("New pictures")).to_be_enabled()
    after = school.pupil("Bum")["pictures"]
    assert after != before
    expect(page.locator(".picture")).to_have_text(
        [it.replace("-", " ") for it in after], ignore_case=True
    )
    page.get_by_label("Name", exact=True).fill("cleo")
    teacher.button("Rename").click()
    expect(page.get_by_role("alert")).to_contain_text("Two pupils would be called")
    assert_accessible(page)
    page.get_by_label("Name", exact=True).fill("Ben <b>K")
    teacher.button("Rename").click()
    teacher.button("Ada K.").click()
    confirm(teacher, "Remove from the class")
    expect(names).to_have_text(["Ada", "Ben <b>K", "Cleo"])

    old_link = school.link
    teacher.link("Settings").click()
    page.get_by_label("Pupils can sign in").click()
    expect(page.locator(".class-head")).to_contain_text("Sign-in is closed")
    other = new_tab(viewport=CHROMEBOOK).open(old_link)
    expect(other.page.get_by_role("alert")).to_contain_text("closed just now")
    confirm(teacher, "Change the code")
    expect(page.locator(".class-code")).not_to_have_text(old_link[-6:])
    other.button("Try again").click()
    expect(other.page.get_by_role("alert")).to_contain_text("Ask your teacher for the new one")

    teacher.button("Invite a co-teacher").click()
    other.page.goto(page.get_by_label("Invite link").input_value())
    choose_sign_in(other, "Mr Ash")
    other.button("Teach this class").click()
    expect(other.page.locator(".class-page")).to_be_visible()
    expect(teacher.reload().button("Hand over")).to_be_visible()
    assert_accessible(page)
    account = teacher.another().open("account")
    teacher.api("classes", {"title": "Year 5", "pupils": ["Dan", "Eve"]})
    account.button("Delete account").click()
    expect(account.dialog).to_contain_text(re.compile("Year 4.” passes to a co-teacher"))
    expect(account.dialog).to_contain_text(re.compile("Year 5.”, its 2 pupils"))
    account.page.close()
    confirm(teacher, "Hand over")
    expect(teacher.button("Delete the class")).to_have_count(0)
    confirm(other.open(f"{school.route}/settings"), "Delete the class")
    expect(other.page.locator("h1")).to_have_text("New class")
    teacher.link("Pupils").click()
    expect(page.get_by_role("alert")).to_contain_text("has been deleted")
