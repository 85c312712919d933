"""Animation and sound, watched through the browser's own interfaces."""

import re

from playwright.sync_api import expect

from lunisol.web.pages.release import current_release

# Records each animation, and what the keys showed as it began. They run at four times their speed.
WATCH_MOTION = """
window.moves = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, options) {
  const keys = document.querySelectorAll("[data-key][data-mark]").length;
  moves.push({ text: this.textContent, frames, delay: options.delay ?? 0, keys });
  const animation = animate.call(this, frames, options);
  animation.playbackRate = 4;
  return animation;
};"""

WATCH_SOUND = """
window.tones = [];
window.contexts = 0;
window.AudioContext = class extends AudioContext { constructor() { super(); contexts += 1; } };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  tones.push(`${this.type} ${Math.round(this.frequency.value)}`);
  document.documentElement.dataset.tones = tones.length;
  start.call(this, when);
};"""


def watched(new_tab, script, **options):
    tab = new_tab(**options)
    tab.page.add_init_script(script)
    return tab.challenge("those")


def moves(tab, pattern):
    return [it for it in tab.page.evaluate("moves") if re.search(pattern, str(it["frames"]))]


def test_letters_pop_rows_shake_and_tiles_flip_before_the_keys_change(new_tab):
    tab = watched(new_tab, WATCH_MOTION, reduced_motion="no-preference")
    tab.type("sto\n")
    assert [it["text"] for it in moves(tab, "scale")] == list("STO")
    assert [it["text"] for it in moves(tab, "translateX")] == ["STO"]

    tab.type("ne\n")
    expect(tab.page.locator("[data-key][data-mark]")).to_have_count(5)
    flips = moves(tab, r"rotateX\(90")
    assert [it["text"] for it in flips] == list("STONE")
    assert [it["delay"] for it in flips] == sorted({it["delay"] for it in flips})
    assert {it["keys"] for it in moves(tab, r"rotateX\(-90")} == {0}


def test_typing_through_the_flips_ends_in_a_bounce_and_an_explosion(new_tab):
    tab = watched(new_tab, WATCH_MOTION, reduced_motion="no-preference")
    places = "tiles => tiles.map(tile => JSON.stringify(tile.getBoundingClientRect()))"
    before = tab.page.locator("[data-tile]").evaluate_all(places)
    tab.guess("crane")
    tab.guess("stone", "geese", "those")
    expect(tab.dialog).to_be_visible()

    assert [it["text"] for it in moves(tab, "translateY")] == list("THOSE")
    assert len(moves(tab, r"rotateX\(-?\d{3}.*?rotateY\(-?\d{3}")) == 30
    properties = {name for it in moves(tab, "") for frame in it["frames"] for name in frame}
    assert properties == {"transform", "opacity", "offset", "easing"}
    assert tab.page.locator("[data-tile]").evaluate_all(places) == before
    expect(tab.page.locator("[data-tile][data-shade]")).to_have_count(20)


def test_reduced_motion_moves_nothing(new_tab):
    tab = watched(new_tab, WATCH_MOTION, reduced_motion="reduce")
    tab.type("\n")
    tab.win()
    assert moves(tab, "") == []
    expect(tab.dialog).to_have_css("animation-name", "none")


def heard(tab, action):
    """The tones that begin after an action."""
    count = tab.page.evaluate("tones.length")
    action()
    expect(tab.page.locator("html")).to_have_attribute("data-tones", re.compile(f"^(?!{count}$)"))
    return tuple(tab.page.evaluate("tones")[count:])


def test_each_event_has_its_own_sound(new_tab):
    tab = watched(new_tab, WATCH_SOUND)
    sounds = [heard(tab, lambda key=key: tab.tap(key)) for key in ["s", "Enter", "Backspace"]]
    for word in ["fuzzy", "stone", "tiger"]:  # Their first letters are absent, near and exact.
        tab.type(word)
        sounds.append(heard(tab, lambda: tab.tap("Enter"))[:1])
    tab.win()
    sounds.append(tuple(tab.page.evaluate("tones")[-3:]))
    tab.challenge("crane").guess(*["fuzzy"] * 6)
    expect(tab.dialog).to_be_visible()
    sounds.append(tuple(tab.page.evaluate("tones")[-3:]))
    assert len(set(sounds)) == 8


def test_silence_until_a_gesture_and_while_muted(new_tab):
    tab = new_tab().settings(music=True)
    tab.page.add_init_script(WATCH_SOUND)
    assert tab.open().page.evaluate("contexts") == 0
    assert len(heard(tab, lambda: tab.page.locator(".facts").click())) >= 3  # The first chord.

    tab.button("Mute").click()
    tab.reload().guess(*tab.wrong_words(1))
    expect(tab.button("Mute")).to_have_attribute("aria-pressed", "true")
    assert tab.page.evaluate("[contexts, tones]") == [0, []]


def test_every_effect_is_audible_and_none_is_loud(tab):
    [effects] = [name for name in current_release().files if name.startswith("effects-")]
    peak = """async ([effects, name]) => {
      const main = document.querySelector("script[type=module]").src;
      const { playEffect } = await import(new URL(effects, main));
      const context = new OfflineAudioContext(1, 44100, 22050);
      playEffect(context, name, 0);
      return Math.max(...(await context.startRendering()).getChannelData(0));
    }"""
    tab.open()
    for name in ["key", "delete", "refusal", "exact", "near", "absent", "won", "lost"]:
        assert 0.03 < tab.page.evaluate(peak, [effects, name]) < 0.3, name
