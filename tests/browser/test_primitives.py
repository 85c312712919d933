"""Resources, actions and confirmations, as the archive and the board use them."""

from playwright.sync_api import expect


def test_a_month_that_fails_to_load_does_not_show_the_one_before(tab):
    tab.open("archive")
    tab.page.route("**/me/games?*", lambda route: route.abort())
    tab.button("Previous month").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(tab.page.get_by_label("Month", exact=True)).to_have_value("2026-06")
    expect(tab.page.locator("td button")).to_have_count(0)
    tab.page.unroute_all()
    tab.button("Try again").click()
    expect(tab.button("10 June 2026")).to_be_visible()


def test_a_slow_answer_for_an_earlier_choice_is_dropped(tab):
    tab.start("classic", "archive", date="2026-06-10").win()
    tab.open("archive/suns?month=2026-06")
    held = []
    tab.page.route("**/me/games?variant=classic*", lambda route: held.append(route))
    tab.page.get_by_role("radio", name="Classic").check()
    expect(tab.page.get_by_text("Loading…")).to_be_visible()
    expect(tab.page.locator("td button")).to_have_count(0)
    tab.page.get_by_role("radio", name="Moons and Suns").check()
    expect(tab.button("10 June 2026")).to_be_visible()
    with tab.page.expect_request_finished():
        held[0].continue_()
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    expect(tab.button("10 June 2026")).to_be_visible()


def test_an_action_stays_busy_until_the_screen_that_it_opens_is_there(tab):
    tab.open("archive?month=2026-06")
    started, held = tab.sent("POST", "games"), []
    tab.page.route("**/api/v1/games/*", lambda route: held.append(route))
    with tab.page.expect_request("**/api/v1/games/*"):
        tab.double_tap(tab.button("10 June 2026"))
    tab.page.wait_for_timeout(600)
    tab.button("11 June 2026").click()
    held[0].continue_()
    expect(tab.page.locator(".brand")).to_contain_text("10 Jun 2026")
    assert len(started) == 1


def test_an_actions_error_stays_beside_its_control_until_the_next_try(tab):
    tab.open("archive?month=2026-06").page.route("**/api/v1/games", lambda route: route.abort())
    tab.button("10 June 2026").click()
    expect(tab.page.locator(".calendar").get_by_role("alert")).to_contain_text("cannot be reached")
    tab.page.unroute_all()
    tab.button("10 June 2026").click()
    expect(tab.draft).to_be_visible()


def test_a_confirmation_ignores_taps_in_its_first_half_second(tab):
    tab.open().page.clock.install(time=0)
    tab.page.clock.pause_at(60)
    moves = tab.sent("POST", f"games/{tab.game_id}/moves")
    tab.double_tap(tab.button("Give up"))
    expect(tab.dialog).to_contain_text("ends as a loss")
    yes = tab.dialog.get_by_role("button", name="Give up")
    tab.page.clock.run_for(499)
    yes.click(force=True)
    tab.page.mouse.click(1, 1)
    expect(tab.page.locator("dialog[open]")).to_have_count(1)
    assert moves == []
    tab.page.clock.resume()
    tab.double_tap(yes)
    expect(tab.dialog).to_contain_text("Not this time")
    assert len(moves) == 1


def test_a_second_tap_does_not_reach_what_the_first_has_brought_under_the_finger(new_tab):
    tab = new_tab(has_touch=True).open("daily")
    tab.page.evaluate("""() => {
      window.reached = [];
      const buttonOf = (event) => event.composedPath().find((it) => it.localName === "button");
      addEventListener("click", (event) => reached.push(buttonOf(event)?.ariaLabel));
      Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.now });
    }""")

    def tap(box, milliseconds):
        tab.page.evaluate("now => { window.now = now }", milliseconds)
        tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def double_tap(button, start, dialogs):
        box = button.bounding_box()
        tap(box, start)
        expect(tab.dialog).to_have_count(dialogs)
        tap(box, start + 200)

    double_tap(tab.button("Settings"), 0, dialogs=1)
    double_tap(tab.button("Close"), 1000, dialogs=0)
    double_tap(tab.button("Mute"), 2000, dialogs=0)
    double_tap(tab.button("L"), 3000, dialogs=0)
    expect(tab.draft).to_have_text("LL")
    assert tab.page.evaluate("reached") == ["Settings", "Close", "Mute", "Mute", None, None]
