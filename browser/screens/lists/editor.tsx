// A draft's title and language, its rows, and saving it.

import { isolate, t } from "../../lib/text.ts";
import { confirm } from "../../ui/dialog.tsx";
import { Select, TextField } from "../../ui/fields.tsx";
import { LanguagePicker, type Offer } from "../../ui/offer.tsx";
import { Failure } from "../../ui/resource.tsx";
import { LONGEST, type Edit } from "./draft.ts";
import { Rows } from "./rows.tsx";
import { SaveBar } from "./save-bar.tsx";
import { FileProgress } from "./start.tsx";
import { NEW } from "./stored-drafts.ts";
import { useCheck } from "./use-check.ts";
import type { Drafting } from "./use-draft.ts";
import type { FileReading } from "./use-file.ts";
import { useSaving, type Target } from "./use-saving.ts";

type Props = Drafting & Target & Pick<Offer, "languages"> & { file: FileReading };

export function Editor(props: Props) {
  const { id, draft, edit, file, languages } = props;
  const { lines, checking } = useCheck(draft, file.shown?.preview);
  const saving = useSaving(props, Boolean(file.busy));
  const { shown } = file;
  const asked = file.busy ? file.asked : undefined;
  const correct: Edit = (change, how) => {
    // Trying a failed reading again would undo the correction.
    if (file.error) file.cancel();
    edit(change, how);
  };

  const setLanguage = (language: string) => {
    // Another language may have its words in another column, but corrections come first.
    if (shown && !draft.corrected) void file.read({ ...(asked ?? shown), language });
    else edit((it) => ({ ...it, language }));
  };
  const setSheet = async (sheet: string) => {
    const question = { loss: t("lists.sheet_warning"), action: t("lists.change_sheet") };
    if (shown && (!draft.corrected || (await confirm(question))))
      await file.read({ ...shown, language: asked?.language ?? draft.language, sheet });
  };
  return (
    <>
      {props.resumed && <p class="coming">{t("lists.resumed")}</p>}
      <fieldset class="columns list-fields" disabled={saving.sending}>
        <TextField
          id="list-title"
          label={t("lists.name")}
          placeholder={t("lists.untitled")}
          maxLength={LONGEST.title}
          autocomplete="off"
          value={draft.title}
          onChange={(title) => edit((it) => ({ ...it, title }))}
        />
        {id === NEW && (
          <LanguagePicker
            label={t("lists.language")}
            languages={languages}
            value={asked?.language ?? draft.language}
            onChange={setLanguage}
          />
        )}
        {shown && shown.preview.sheets.length > 1 && (
          <Select
            label={t("lists.sheet")}
            choices={shown.preview.sheets.map((name) => [name, name])}
            value={asked?.sheet ?? draft.sheet}
            onChange={setSheet}
          />
        )}
      </fieldset>
      <FileProgress file={file} />
      {draft.skipped.length > 0 && (
        <details>
          <summary>{t("lists.skipped", { count: draft.skipped.length })}</summary>
          <ul class="bullets hint" translate={false}>
            {draft.skipped.map(({ line, text }) => (
              <li>{line ? t("lists.line", { line, note: isolate(text) }) : text}</li>
            ))}
          </ul>
        </details>
      )}
      <fieldset class="stack list-rows" disabled={file.busy || saving.sending}>
        <Rows
          {...{ draft, lines }}
          edit={correct}
          settled={checking.state === "ready"}
          key={draft.sheet}
        />
      </fieldset>
      <SaveBar {...props} saving={saving}>
        {checking.state === "failed" && !saving.error && (
          <Failure resource={checking} error={checking.error} part="lists" children={() => null} />
        )}
      </SaveBar>
    </>
  );
}
