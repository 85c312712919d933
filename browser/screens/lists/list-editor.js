// Pasting or choosing a list, seeing what the server made of it, and keeping it.

/** @import {Choices} from "../../legacy/controls.js" */
/** @import {League, ListPreview} from "../leaderboards/types.js" */
import { timezone } from "../../lib/api.ts";
import { ApiError } from "../../lib/errors.ts";
import { attempt, field, select } from "../../legacy/controls.js";
import { fill, h } from "../../lib/dom.ts";
import { getLanguages } from "../../lib/games.ts";
import { t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import { showScreen } from "../../shell/router.ts";
import { VERBATIM } from "../../legacy/form.js";
import { latestGames } from "../leagues/common.js";
import { listFault, listPreview } from "./list-preview.js";

/** @typedef {{bytes: Blob, name: string, encoding?: string}} Draft */

const LARGEST_LIST = 2 * 1024 * 1024;
const ENCODINGS = [
  "windows-1252",
  "windows-1251",
  "mac-roman",
  "mac-cyrillic",
  "koi8-r",
  "utf-8",
  "utf-16",
];

/**
 * @param {League} league
 * @param {string[]} current
 */
export async function listEditor(league, current) {
  const area = h("textarea", { rows: 6, autocapitalize: "off", ...VERBATIM }, current.join("\n"));
  const file = h("input", { type: "file", class: "unseen", accept: ".txt,.csv,.tsv,.json,text/*" });
  const outcome = h("div", { class: "stack list-outcome", tabindex: -1, hidden: true });
  const languages = await languageChoices(league);
  const language = select(
    languages,
    league.word_list?.language ?? "",
    () => (outcome.hidden = true),
  );

  const preview = async (/** @type {Draft} */ draft) => {
    const send = (/** @type {string} */ method, /** @type {string} */ path) =>
      sendList(method, `leagues/${league.id}/${path}`, draft, language.value);
    const keep = attempt(async () => {
      await send("PUT", "list");
      await showScreen();
      toast(t("lists.saved"));
    }, "leagues");
    try {
      /** @type {ListPreview} */
      const understood = await send("POST", "list/preview");
      fill(
        outcome,
        listPreview(draft.name, understood),
        h("button", { class: "button primary", onclick: keep }, t("lists.use")),
      );
    } catch (error) {
      fill(
        outcome,
        listFault(error),
        encodingChoice(error, (encoding) => preview({ ...draft, encoding })),
      );
    }
    outcome.hidden = false;
    outcome.focus();
  };

  area.addEventListener("input", () => (outcome.hidden = true));
  const previewFile = attempt(async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    // A copy, so that what is kept is what was shown, even if the file is saved again.
    const bytes = chosen.size > LARGEST_LIST ? chosen : new Blob([await chosen.arrayBuffer()]);
    file.value = "";
    await preview({ bytes, name: chosen.name });
  });
  file.addEventListener("change", previewFile);
  const previewText = attempt(() => preview({ bytes: new Blob([area.value]), name: "" }));
  return [
    languages.length > 1 && field(t("scores.language"), language),
    field(t("lists.paste"), area, t("lists.paste_hint")),
    h(
      "div",
      { class: "actions" },
      h("button", { class: "button", onclick: previewText }, t("lists.preview")),
      h("label", { class: "button file-button" }, file, t("lists.file")),
    ),
    outcome,
  ];
}

/**
 * @param {League} league
 * @returns {Promise<Choices>}
 */
async function languageChoices(league) {
  const played = latestGames(league).map(({ language }) => language);
  return (await getLanguages())
    .filter(({ code }) => played.includes(code))
    .map(({ code, name }) => [code, name]);
}

/**
 * The bytes go as they are, for the server to decode.
 * @param {string} method
 * @param {string} path
 * @param {Draft} draft
 * @param {string} language
 */
async function sendList(method, path, { bytes, encoding }, language) {
  if (bytes.size > LARGEST_LIST) throw new ApiError(413, { code: "too_large" });
  const query = new URLSearchParams({ language, timezone, ...(encoding && { encoding }) });
  const headers = { "Content-Type": "application/octet-stream" };
  const response = await fetch(`api/v1/${path}?${query}`, { method, headers, body: bytes }).catch(
    () => {
      throw new ApiError(0, { code: "offline" });
    },
  );
  const answer = await response
    .json()
    .catch(() => ({ code: response.status === 413 ? "too_large" : "unavailable" }));
  if (!response.ok) throw new ApiError(response.status, answer);
  return answer;
}

/**
 * @param {unknown} error
 * @param {(encoding: string) => unknown} onChoose
 */
function encodingChoice(error, onChoose) {
  if (!(error instanceof ApiError && ["which_encoding", "bad_bytes"].includes(error.problem.kind)))
    return null;
  const list = select(
    ENCODINGS.map((name) => [name, name]),
    ENCODINGS[0],
  );
  const retry = h(
    "button",
    { class: "button", onclick: () => onChoose(list.value) },
    t("core.retry"),
  );
  return h("div", { class: "columns" }, field(t("lists.encoding"), list), retry);
}
