// How a list of names was understood, and the ways to correct that.

import type { Answer } from "../../lib/routes.ts";
import { isolate, t } from "../../lib/text.ts";
import { Select, Toggle } from "../../ui/fields.tsx";
import { CROSS, IconButton } from "../../ui/icon.tsx";

export type Preview = Answer<"POST /pupil-names/preview">;
export type Name = Preview["pupils"][number];

export interface Reading {
  sheet?: string;
  swap?: boolean;
  whole?: boolean;
}

export function NameChips({ pupils, drop }: { pupils: Name[]; drop(pupil: Name): void }) {
  return (
    <>
      <b role="status">{t("classes.size", { count: pupils.length })}</b>
      <ul class="name-chips">
        {pupils.map((pupil) => (
          <li key={pupil.name}>
            <bdi translate={false} title={pupil.read}>
              {pupil.name}
            </bdi>
            {pupil.repeated && <span class="error">{t("classes.names.twice")}</span>}
            <IconButton
              label={t("classes.names.drop", { name: isolate(pupil.name) })}
              path={CROSS}
              onClick={() => drop(pupil)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

export function ReadingOptions(props: {
  reading: Reading;
  preview: Preview;
  change(part: Reading): void;
}) {
  const { reading, change } = props;
  const { pupils, left_out, sheet, sheets } = props.preview;
  const shortened = pupils.some(({ name, read }) => name !== read);
  const toggle = (name: "swap" | "whole") => (
    <Toggle
      label={t(`classes.names.${name}`)}
      value={!!reading[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
  return (
    <>
      {left_out.length > 0 && (
        <p class="hint">{t("classes.names.left_out", { rows: isolate(left_out.join(" · ")) })}</p>
      )}
      {sheets.length > 1 && (
        <Select
          label={t("lists.sheet")}
          choices={sheets.map((name) => [name, name])}
          value={`${sheet}`}
          onChange={(sheet) => change({ sheet })}
        />
      )}
      {(shortened || reading.swap || reading.whole) && (
        <details open={reading.swap || reading.whole}>
          <summary>{t("classes.names.shortened")}</summary>
          <div class="stack">
            {toggle("swap")}
            {toggle("whole")}
          </div>
        </details>
      )}
    </>
  );
}
