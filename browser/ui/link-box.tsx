import type { ComponentChildren } from "preact";
import { t } from "../lib/text.ts";
import { Button } from "./action.tsx";
import { Field } from "./fields.tsx";
import { canShare, copyText, onLoopback, shareText } from "./share.tsx";

/** The whole address of a route such as "join/CODE". */
export function linkTo(route: string): string {
  return new URL(`./#/${route}`, location.href).href;
}

interface Props {
  label: string;
  route: string;
  hint: string;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A link to hand to others. */
export function LinkBox({ label, route, hint, children }: Props) {
  const url = linkTo(route);
  return (
    <div class="stack link-box">
      <Field label={label} hint={hint}>
        {(control) => (
          <input {...control} readOnly value={url} onFocus={(it) => it.currentTarget.select()} />
        )}
      </Field>
      {onLoopback && <p class="hint">{t("scores.loopback")}</p>}
      <div class="actions">
        <Button look="primary" onClick={() => copyText(url)}>
          {t("scores.copy")}
        </Button>
        {canShare && <Button onClick={() => shareText(url)}>{t("scores.share")}</Button>}
        {children}
      </div>
    </div>
  );
}
