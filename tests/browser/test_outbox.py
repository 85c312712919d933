"""Moves that wait: behind a refusal, across tabs and reloads, and for their own player."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.network import Network, moves_of
from tests.browser.test_account import NAME, make_account, sign_in, who

FORBID_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("", "SecurityError"); } })"""
FILL_STORAGE = """Storage.prototype.setItem = () => {
    throw new DOMException("", "QuotaExceededError"); }"""


def question(tab):
    return tab.page.locator(".held p")


def carry_on(tab):
    """Plays on as whoever holds the cookie."""
    tab.page.get_by_role("button", name="Continue as").click()


def expect_rows(tab, played, *typed):
    """Waits for the marked rows, and those after them."""
    expect(tab.page.locator(".row:has([data-mark])")).to_have_text(played)
    rest = tab.page.locator(".row:not(:has([data-mark]))")
    expect(rest).to_have_text([*typed, *[""] * (6 - len(played) - len(typed))])


@pytest.mark.parametrize("answer", ["Send", "Drop"])
def test_guesses_behind_a_refusal_stay_in_sight(tab, answer):
    network = Network(tab.challenge("those"), "down")
    tab.type("moisy\nrinse\nnerve\n")
    network.restore()
    said = "MOISY: Not in the word list Not played: RINSE, NERVE"
    expect(question(tab)).to_have_text(said)
    expect(question(tab.reload())).to_have_text(said)
    if answer == "Send":
        assert_accessible(tab.page)
    tab.guess("noisy")
    expect(question(tab)).to_have_text("Not played: RINSE, NERVE")
    tab.button(answer).click()
    tab.guess("crane")
    expect(question(tab)).to_be_hidden()
    assert moves_of(tab.view) == ["noisy", *["rinse", "nerve"] * (answer == "Send"), "crane"]


def test_a_guess_behind_a_broken_clue_stays_in_sight(tab):
    network = Network(tab.settings(difficulty="hard").challenge("those"), "down")
    tab.type("crane\nlucky\nstone\n")
    network.restore()
    expect(question(tab)).to_have_text("LUCKY: Letter 5 must be E Not played: STONE")
    tab.button("Send").click()
    expect_rows(tab, ["CRANE", "STONE"])


def test_two_words_never_run_into_one(tab):
    network = Network(tab.challenge("those", "suns"), "down")
    tab.type("tea\ntea\npot\n")
    network.restore()
    expect(question(tab)).to_have_text("TEA: Already guessed Not played: POT")
    assert moves_of(tab.view) == ["tea"]


def test_a_second_tab_does_not_play_a_waiting_guess_again(tab):
    network = Network(tab.challenge("those"), "502")
    tab.type("crane\nlucky\n")
    expect(tab.page.get_by_text("Your move is kept")).to_be_visible()
    network.state = "up"
    second = tab.another().open(f"game/{tab.game_id}")
    network.announce()
    tab.guess("stone")
    expect_rows(second, ["CRANE", "LUCKY", "STONE"])


def test_tabs_share_the_waiting_guesses_and_one_sends_what_the_other_left(tab):
    second = tab.challenge("those").another().open(f"game/{tab.game_id}")
    network = Network(tab, "down")
    tab.type("crane\n")
    expect_rows(second, [], "CRANE")
    second.type("s")
    expect_rows(tab.reload(), [], "CRANE", "S")
    tab.page.close()
    network.state = "up"
    expect_rows(second, ["CRANE"], "S")


def test_guesses_that_another_tab_overtakes_are_asked_about(tab):
    second = tab.challenge("those").another()
    second.page.add_init_script(FORBID_STORAGE)
    second.open(f"game/{tab.game_id}")
    tab.page.route("**/moves", lambda route: route.abort())
    tab.type("crane\nlucky\n")
    second.guess("stone")
    tab.page.unroute_all(behavior="ignoreErrors")
    expect(question(tab)).to_have_text("This game moved on elsewhere Not played: CRANE, LUCKY")
    expect_rows(tab, ["STONE"])

    second.guess("those")
    expect(tab.reload().button("Drop")).to_be_visible()
    expect(tab.button("Send")).to_be_hidden()
    tab.open("games").page.get_by_role("link", name="Moves not played").click()
    tab.button("Drop").click()
    assert moves_of(tab.view) == ["stone", "those"]


def test_aids_and_giving_up_outlast_a_reload(tab):
    network = Network(tab.challenge("those", "suns"), "down")
    for aid, price, cost in [("Hint", 10, "10 of your 150"), ("Reveal", 50, "at most 50")]:
        tab.page.get_by_role("button", name=aid).click()
        expect(tab.dialog).to_contain_text(f"It costs {cost} points.")
        tab.button(f"Pay {price} points").click()
    tab.button("Give up").click()
    tab.dialog.get_by_role("button", name="Give up").click()
    waiting = tab.page.get_by_text("Waiting: Hint, Reveal, Give up")
    expect(waiting).to_be_visible()
    tab.reload()
    expect(waiting).to_be_visible()
    network.restore()
    expect(tab.toast).to_have_text("The word was THOSE")
    assert moves_of(tab.view) == ["Hint", "Reveal"]


def test_a_board_whose_connection_drops_at_once_can_be_played_to_its_end(tab):
    [word] = tab.open().wrong_words(1)
    tab.page.context.set_offline(True)
    tab.type(f"{word}\n")
    tab.page.once("dialog", lambda native: native.accept())
    tab.button("Give up").click()
    expect(tab.page.get_by_text("Waiting: Give up")).to_be_visible()
    tab.page.context.set_offline(False)
    expect(tab.page.locator(".facts")).to_have_text("Not solved")
    assert moves_of(tab.view) == [word]


def test_a_stalled_request_shows_a_sign_within_two_seconds(tab):
    tab.page.clock.install()
    network = Network(tab.challenge("those"), "stalled")
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000") + 60)
    tab.type("crane\n")
    sign = tab.page.get_by_text("Waiting for the server…")
    tab.page.clock.run_for(1000)
    expect(sign).to_be_hidden()
    tab.page.clock.run_for(999)
    expect(sign).to_be_visible()

    tab.page.clock.resume()
    expect_rows(tab.reload(), [], "CRANE")
    expect(sign).to_be_visible()
    network.restore()
    expect_rows(tab, ["CRANE"])
    expect(sign).to_be_hidden()


@pytest.mark.parametrize("script", [FORBID_STORAGE, FILL_STORAGE], ids=["forbidden", "full"])
def test_play_goes_on_without_storage(tab, script):
    tab.page.add_init_script(script)
    network = Network(tab.challenge("those"), "down")
    tab.type("moisy\nrinse\n")
    network.restore()
    tab.button("Send").click()
    tab.win()
    assert moves_of(tab.view) == ["rinse", "those"]


def test_storage_keeps_only_recent_games_and_nothing_of_a_played_move(tab):
    tab.challenge("those").page.evaluate("""() => {
        for (const kind of ["view", "move", "draft", "pad"])
            for (let game = 0; game < 1100; game++)
                localStorage[`lunisol:1:/words/:${kind}:00${game}`] = "{}";
    }""")
    tab.reload().guess("crane")
    names = [key.split(":")[3:5] for key in tab.page.evaluate("Object.keys(localStorage)")]
    kinds = [name[0] for name in names]
    assert [kinds.count(it) for it in ["view", "move", "draft", "pad"]] == [30, 1000, 1000, 1000]
    assert [name for name in names if tab.game_id in name] == [["view", tab.game_id]]


def test_waiting_moves_are_neither_shown_to_nor_sent_as_the_next_player(tab):
    context = tab.open().page.context
    game, cookies, [word] = tab.game_id, context.cookies(), tab.wrong_words(1)
    network = Network(tab, "down")
    tab.type(f"{word}\n")
    context.clear_cookies()
    tab.api("me")  # Makes another guest.
    network.restore()
    expect(tab.page.get_by_role("alert")).to_contain_text("Your unsent moves are kept")
    carry_on(tab)
    assert tab.game_id != game
    network.state = "down"
    expect_rows(tab.reload(), [])
    expect(tab.open(f"game/{game}").page.get_by_role("alert")).to_contain_text("cannot be reached")

    network.state = "up"
    context.add_cookies(cookies)
    assert moves_of(tab.api(f"games/{game}")) == []
    carry_on(tab.open())
    expect_rows(tab, [word.upper()])


def test_a_server_put_back_to_an_earlier_turn_is_believed(tab):
    tab.challenge("those").page.evaluate("""() => {
        const key = Object.keys(localStorage).find((key) => key.includes(":view:"));
        localStorage[key] = localStorage[key].replace('"turn":0', '"turn":3');
    }""")
    tab.type("crane\n")
    expect(question(tab)).to_contain_text("Not played: CRANE")
    tab.ready().button("Send").click()
    expect_rows(tab, ["CRANE"])


def test_a_page_that_answers_in_the_servers_place_takes_no_guess(tab):
    portal = {"status": 200, "content_type": "text/html", "body": "<h1>Sign in to the Wi-Fi</h1>"}
    tab.challenge("those").page.route("**/moves", lambda route: route.fulfill(**portal))
    tab.type("crane\n")
    expect(tab.page.get_by_text("Your move is kept")).to_be_visible()
    tab.page.unroute_all(behavior="ignoreErrors")
    expect_rows(tab, ["CRANE"])


def test_trying_again_without_a_connection_leaves_the_game_in_reach(tab):
    tab.challenge("those").page.context.set_offline(True)
    tab.type("crane\n")
    tab.page.locator(".brand").click()
    retry = tab.button("Try again").element_handle()
    retry.click()
    retry.wait_for_element_state("hidden")
    tab.link("Back to the game").click()
    expect_rows(tab, [], "CRANE")


def test_a_guest_who_has_only_held_moves_is_set_aside(tab):
    game, network = tab.start(length=5).game_id, Network(tab, "down")
    tab.type("moisy\nrinse\n")
    network.restore()
    expect(question(tab)).to_contain_text("Not played: RINSE")
    tab.open("leagues").link("Not you?").click()
    tab.page.get_by_role("button", name="will be set aside").click()
    tab.link("Not you?").click()
    tab.page.get_by_role("button", name="Unsent moves").click()
    expect(tab.link("Not you?")).to_be_visible()
    expect(question(tab.open(f"game/{game}"))).to_contain_text("Not played: RINSE")


def test_held_moves_follow_a_guest_into_an_account(new_tab):
    make_account(new_tab())
    tab = new_tab().start(length=5)
    game, network = tab.game_id, Network(tab, "down")
    tab.type("fuzzy\nmoisy\nrinse\n")
    network.restore()
    expect(question(tab)).to_contain_text("Not played: RINSE")
    sign_in(tab.open("account"))
    tab.page.get_by_role("button", name="Yes, add them").click()
    expect(who(tab)).to_have_text(NAME)
    expect(question(tab.open(f"game/{game}"))).to_contain_text("Not played: RINSE")
