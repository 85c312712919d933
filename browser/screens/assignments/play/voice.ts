// Reads a clue aloud. Only a voice on the device itself is used: any other sends the text away.

import { iconButton } from "../../../lib/dom.ts";
import { interfaceLanguage } from "../../../lib/settings.ts";
import { t } from "../../../lib/text.ts";

const SPEAKING = "M4 5h16v11h-9l-4 4v-4H4zM9 9v3m3-4v5m3-4v3";
const BLANKS = /_{2,}/g;

/** A sentence with a blank is in the word's language. Any other clue explains it to the pupil. */
const languageOf = (clue: string, words: string) =>
  clue.match(BLANKS) ? words : interfaceLanguage();

function offlineVoice(language: string) {
  const tagOf = (voice: SpeechSynthesisVoice) => voice.lang.replace("_", "-");
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language);
  return voices.find((voice) => navigator.languages.includes(tagOf(voice))) ?? voices.at(0);
}

/** A button that shows while the device has a voice for the clue. */
export function speakButton(clue: string, words: string): HTMLElement | null {
  if (!("speechSynthesis" in window)) return null;
  const voice = () => offlineVoice(languageOf(clue, words)) ?? null;
  const button = iconButton(t("assignments.speak"), SPEAKING, () => {
    const speech = new SpeechSynthesisUtterance(clue.replace(BLANKS, "…"));
    speech.voice = voice();
    speechSynthesis.cancel();
    if (!speech.voice) return;
    speech.lang = speech.voice.lang;
    speechSynthesis.speak(speech);
  });
  const showIfAble = () => void (button.hidden = !voice());
  showIfAble();
  // Chromium lists its voices a moment after it is first asked.
  speechSynthesis.onvoiceschanged = showIfAble;
  return button;
}
