// Pupils' names, pasted or from a file, and a preview of what will be stored.

import { useMemo, useState } from "preact/hooks";
import { api } from "../../lib/api.ts";
import { ApiError, explain } from "../../lib/errors.ts";
import { once } from "../../lib/once.ts";
import { t } from "../../lib/text.ts";
import { Button } from "../../ui/action.tsx";
import { Field, VERBATIM } from "../../ui/fields.tsx";
import { FileDrop, LARGEST_FILE } from "../../ui/file-drop.tsx";
import { useResource } from "../../ui/resource.tsx";
import {
  NameChips,
  ReadingOptions,
  type Name,
  type Preview,
  type Reading,
} from "./names-preview.tsx";

const TYPING_PAUSE_MS = 400;
const NO_NAMES: Preview = { pupils: [], left_out: [], sheet: null, sheets: [] };

interface Source extends Reading {
  pasted: string;
  file?: File;
}

/**
 * `beside` is the class that they are to join. `names` gives those that the preview shows, and
 * `asked` changes whenever they may have.
 */
export function useNamesField(language: string, beside?: string) {
  const [source, setSource] = useState<Source>({ pasted: "" });
  const change = (part: Partial<Source>) => setSource({ ...source, ...part });
  const [dropped, setDropped] = useState<string[]>([]);
  const read = useMemo(() => once(() => preview(source, language, beside)), [source]);
  const previewed = useResource(
    async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, source.pasted ? TYPING_PAUSE_MS : 0));
      return signal.aborted ? NO_NAMES : read();
    },
    [read],
  );
  const kept = ({ pupils }: Preview) => pupils.filter((it) => !dropped.includes(keyOf(it)));
  const begin = (part: Source) => {
    setDropped([]);
    change({ file: undefined, sheet: undefined, ...part });
  };
  const field = (
    <>
      {source.file ? (
        <p class="card-head">
          <bdi translate={false}>{source.file.name}</bdi>
          <Button look="small" onClick={() => begin({ pasted: "" })}>
            {t("classes.names.other")}
          </Button>
        </p>
      ) : (
        <div class="columns names-sources">
          <Field label={t("classes.names.paste")} hint={t("classes.names.paste_hint")}>
            {(control) => (
              <textarea
                {...{ ...control, ...VERBATIM }}
                rows={4}
                translate={false}
                value={source.pasted}
                onInput={(event) => change({ pasted: event.currentTarget.value })}
              />
            )}
          </Field>
          <FileDrop take={(file) => begin({ pasted: "", file })} />
        </div>
      )}
      {previewed.state === "failed" && (
        <p class="error" role="alert">
          {explain(previewed.error, "classes")}
        </p>
      )}
      {previewed.state === "loading" && <p class="hint loading">{t("core.loading")}</p>}
      {previewed.value && previewed.value !== NO_NAMES && (
        <div class="stack names-preview">
          <NameChips
            pupils={kept(previewed.value)}
            drop={(pupil) => setDropped([...dropped, keyOf(pupil)])}
          />
          <ReadingOptions reading={source} change={change} preview={previewed.value} />
        </div>
      )}
    </>
  );
  const asked = [source, source.file?.name, dropped];
  return { field, asked, names: async () => kept(await read()).map(({ name }) => name) };
}

/** It outlasts a change of the options, and tells a repeated name from the first. */
const keyOf = ({ name, read, repeated }: Name) =>
  repeated ? name : read.split(" ").sort().join(" ");

async function preview({ pasted, file, ...options }: Source, language: string, beside?: string) {
  if (!file && !pasted.trim()) return NO_NAMES;
  if (file && file.size > LARGEST_FILE) throw new ApiError(413, { code: "too_large" });
  const query = { ...options, language, beside };
  return api("POST /pupil-names/preview", { query, body: file ?? new Blob([pasted]) });
}
