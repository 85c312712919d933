import type { ComponentChildren } from "preact";
import { t } from "../../lib/text.ts";

/** The colour of a calendar's day, by how its game went. */
export const SHADES = { won: "exact", playing: "near", lost: "absent" };

export function StatusKey({ children }: { children?: ComponentChildren }) {
  return (
    <p class="actions calendar-key hint">
      {Object.entries(SHADES).map(([status, shade]) => (
        <span class="actions">
          <i data-shade={shade} />
          {t(`core.status.${status}`)}
        </span>
      ))}
      {children}
    </p>
  );
}
