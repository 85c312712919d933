// `#/practice/VARIANT`: a random word, of the length that the player chooses.

import { useState } from "preact/hooks";
import { practiceChoice } from "../../game/new-game.ts";
import { startGame } from "../../lib/games.ts";
import { remember } from "../../lib/storage.ts";
import { hasText, t } from "../../lib/text.ts";
import type { Variant } from "../../lib/types.ts";
import { Form } from "../../ui/action.tsx";
import { Tabs } from "../../ui/fields.tsx";
import { useField } from "../../ui/hooks.ts";
import { getOffer, VariantPicker } from "../../ui/offer.tsx";
import { Page, type ScreenProps } from "../../ui/page.tsx";

const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const USUAL_LENGTH = 5;
const ANY_LENGTH = 0;

export const needs = () => ({ offer: getOffer() });

export default function Practice({ arg, offer: { variants, names } }: ScreenProps<typeof needs>) {
  const chosen = useField(names.includes(arg) ? arg : names[0]);
  const variant = variants[names.indexOf(chosen.value)];
  return (
    <Page title={t("core.mode.practice")}>
      <p class="muted">{t("games.practice")}</p>
      <div class="card stack practice">
        <VariantPicker names={names} kind="variants" {...chosen} />
        <Shape key={variant.name} {...variant} />
      </div>
    </Page>
  );
}

function Shape({ name, boards: boardCounts, any_length }: Variant) {
  const last = practiceChoice(name);
  const [length, setLength] = useState(last.length || (any_length ? ANY_LENGTH : USUAL_LENGTH));
  const [boards, setBoards] = useState(last.boards || boardCounts[0]);
  const submit = () => {
    remember(`practice:${name}`, { length, boards });
    return startGame({ mode: "practice", variant: name, length: length || undefined, boards });
  };
  const lengths = any_length ? [...LENGTHS, ANY_LENGTH] : LENGTHS;
  return (
    <Form label={t("core.play")} submit={submit}>
      {hasText(`games.about.${name}`) && <p class="hint">{t(`games.about.${name}`)}</p>}
      <Tabs
        label={t("games.length")}
        kind="lengths"
        choices={lengths.map((it) => [it, it === ANY_LENGTH ? t("games.any_length") : `${it}`])}
        value={length}
        onChange={setLength}
      />
      {boardCounts.length > 1 && (
        <Tabs
          label={t("games.boards")}
          choices={[...boardCounts].sort((a, b) => a - b).map((count) => [count, `${count}`])}
          value={boards}
          onChange={setBoards}
        />
      )}
    </Form>
  );
}
