// A member's own result for today, while the owner lets members paste one.

import { useState } from "preact/hooks";
import { api } from "../../lib/api.ts";
import { formatDate, formatNumber, t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import { Button, Form } from "../../ui/action.tsx";
import { TextField, VERBATIM } from "../../ui/fields.tsx";
import { focusSoon, useField } from "../../ui/hooks.ts";
import type { HistoryProps } from "./types.ts";

const ID = "history-paste";

export function Paste({
  history: { pasting, today },
  path,
  refresh,
}: Omit<HistoryProps, "league" | "ask">) {
  const text = useField("");
  const [changing, setChanging] = useState(false);
  const send = async () => {
    const body = { text: text.value };
    const { date } = await api("PUT /leagues/{league_id}/history/today", { path, body });
    await refresh();
    toast(t("history.paste.saved", { date: formatDate(date) }));
    text.onChange("");
    setChanging(false);
  };
  const change = () => {
    setChanging(true);
    focusSoon(ID);
  };
  if (!pasting) return null;
  if (today && !changing)
    return (
      <p class="card-head">
        {t("history.paste.yours", { result: `${today.guesses ?? "X"}/6` })}
        <Button id={ID} look="small quiet" onClick={change}>
          {t("history.paste.change")}
        </Button>
      </p>
    );
  return (
    <Form kind="history-paste" label={t("history.paste.add")} submit={send} part="history">
      <TextField
        {...{ ...text, ...VERBATIM }}
        id={ID}
        label={t("history.paste.label")}
        placeholder={`Wordle ${formatNumber(1234)} 4/6`}
        autocomplete="off"
        maxLength={2000}
      />
    </Form>
  );
}
