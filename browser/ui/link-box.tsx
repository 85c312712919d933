import type { ComponentChildren } from "preact";
import { t } from "../lib/text.ts";
import { Button } from "./action.tsx";
import { Field } from "./fields.tsx";
import { canShare, copyText, onLoopback, shareText } from "./share.tsx";

interface Props {
  label: string;
  /** Such as "join/CODE". */
  route: string;
  hint: string;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A link to hand to others. */
export function LinkBox({ label, route, hint, children }: Props) {
  const url = new URL(`./#/${route}`, location.href).href;
  return (
    <div class="stack link-box">
      <Field label={label} hint={hint}>
        {(control) => (
          <input {...control} readOnly value={url} onFocus={(it) => it.currentTarget.select()} />
        )}
      </Field>
      {onLoopback && (
        <p class="hint">
          {t("scores.loopback")}
          <code class="command" translate={false}>
            lunisol serve --host 0.0.0.0
          </code>
        </p>
      )}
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
