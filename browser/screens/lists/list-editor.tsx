// Pasting or choosing a list, seeing what the server made of it, and keeping it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, timezone } from "../../lib/api.ts";
import { ApiError, unless } from "../../lib/errors.ts";
import { t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import { showScreen } from "../../shell/router.ts";
import { ActionButton, ActionError, Button, useAction } from "../../ui/action.tsx";
import { confirm } from "../../ui/dialog.tsx";
import { Field, VERBATIM } from "../../ui/fields.tsx";
import { AboutWords } from "../../ui/marks.tsx";
import { Loaded, useResource } from "../../ui/resource.tsx";
import type { LeagueProps } from "../leagues/types.ts";
import { ListFault, ListPreview } from "./list-preview.tsx";

/** The bytes go as they are, for the server to decode. */
interface Draft {
  bytes: Blob;
  language: string;
  fileName?: string;
  encoding?: string;
}

const LARGEST_LIST = 2 * 1024 * 1024;
/** Enough to send the largest list over a poor connection. */
const PATIENCE_MS = 120_000;
const MOST_NAMED = 8;

interface EditorProps extends LeagueProps {
  language: string;
  text: string;
  onText: (text: string) => void;
}

export function ListEditor({ language, text, onText, ...props }: EditorProps) {
  const [draft, setDraft] = useState<Draft>();

  const preview = useAction(async (file?: File) => {
    // A copy, so that what is kept is what was shown, even if the file is saved again.
    const bytes = new Blob([file ? await file.slice(0, LARGEST_LIST + 1).arrayBuffer() : text]);
    setDraft({ bytes, language, fileName: file?.name });
  });
  const edited = () => {
    setDraft(undefined);
    preview.reset();
  };
  const previewFile = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    edited();
    if (file) await preview.run(file);
    // Or choosing the same file again would be no change.
    input.value = "";
  };
  return (
    <>
      <Field label={t("lists.paste")} hint={t("lists.paste_hint")}>
        {(control) => (
          <textarea
            {...control}
            {...VERBATIM}
            rows={6}
            autocapitalize="off"
            value={text}
            onInput={(event) => {
              onText(event.currentTarget.value);
              edited();
            }}
          />
        )}
      </Field>
      <div class="actions">
        <Button busy={preview.busy} onClick={() => preview.run()}>
          {t("lists.preview")}
        </Button>
        <label class="file-button">
          <input
            type="file"
            class="unseen"
            accept=".txt,.csv,.tsv,.json,text/*"
            onChange={(event) => previewFile(event.currentTarget)}
          />
          <span class="button">{t("lists.file")}</span>
        </label>
        <ActionError action={preview} />
      </div>
      {draft && <Outcome {...props} draft={draft} onChange={setDraft} />}
    </>
  );
}

function Outcome(props: LeagueProps & { draft: Draft; onChange: (draft: Draft) => void }) {
  const { path, ask, draft, onChange } = props;
  const { bytes, language, encoding } = draft;
  const query = { language, encoding, timezone };
  const request = { path, query, body: bytes, patience: PATIENCE_MS };
  const preview = useResource(async () => {
    if (bytes.size > LARGEST_LIST) throw new ApiError(413, { code: "too_large" });
    return ask(api("POST /leagues/{league_id}/list/preview", request));
  }, [draft]);
  const keep = async (words: string[]) => {
    if (!(await mayReplace(path, language, words))) return;
    await ask(api("PUT /leagues/{league_id}/list", request));
    await showScreen();
    toast(t("lists.saved"));
  };
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (preview.state !== "loading") element.current?.focus();
  }, [preview.state]);
  return (
    <div class="stack list-outcome" tabIndex={-1} ref={element}>
      {preview.state === "failed" ? (
        <ListFault
          error={preview.error}
          onEncoding={(encoding) => onChange({ ...draft, encoding })}
        />
      ) : (
        <Loaded resource={preview}>
          {(understood) => (
            <>
              <ListPreview {...understood} fileName={draft.fileName} />
              <ActionButton look="primary" run={() => keep(understood.words)} part="leagues">
                {t("lists.use")}
              </ActionButton>
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}

/** Asks if words would be lost. It reads the list afresh, since another device may have saved one. */
async function mayReplace(path: LeagueProps["path"], language: string, words: string[]) {
  const request = api("GET /leagues/{league_id}/list", { path, query: { language } });
  const kept = new Set(words);
  const lost = (await unless("not_found", request))?.words.filter((word) => !kept.has(word)) ?? [];
  if (!lost.length) return true;
  const named = lost.length > MOST_NAMED ? [...lost.slice(0, MOST_NAMED), "…"] : lost;
  const loss = (
    <AboutWords name="lists.replace_warning" words={named} values={{ count: lost.length }} />
  );
  return confirm({ loss, action: t("lists.replace") });
}
