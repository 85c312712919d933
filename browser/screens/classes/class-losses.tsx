import type { Answer } from "../../lib/routes.ts";
import { isolate, t } from "../../lib/text.ts";

/** What becomes of each class that a player owns, if they delete their account. */
export function ClassLosses({ classes }: Answer<"GET /classes">) {
  const owned = classes.filter(({ owner }) => owner);
  return (
    <>
      {owned.map(({ id, title, size, co_taught }) => {
        const blanks = { title: isolate(title), count: size };
        return (
          <p key={id}>
            {co_taught ? t("classes.passes_on", blanks) : <b>{t("classes.delete_loss", blanks)}</b>}
          </p>
        );
      })}
    </>
  );
}
