// How each game is played. The worked examples are part of each language's text.

import { useState } from "preact/hooks";
import { BODIES } from "../drawings/workbench/bodies.ts";
import { getVariants } from "../lib/games.ts";
import { describeRow, readMarks } from "../lib/marks.ts";
import { hasText, t } from "../lib/text.ts";
import { assignmentRules } from "../screens/assignments/play/rules.ts";
import { currentGame } from "../shell/router.ts";
import { Dialog, openDialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { AboutWord, MarkedWord } from "../ui/marks.tsx";
import { VariantPicker } from "../ui/offer.tsx";
import { Bullets } from "../ui/parts.tsx";

/** The variants that show no marks. */
const EXAMPLES: Partial<Record<string, typeof MarkExamples>> = { suns: CountExamples };

export default async function openHelp() {
  const names = (await getVariants()).map(({ name }) => name);
  void openDialog(
    () => <Help names={names.filter((name) => hasText(`help.${name}.goal`))} />,
    "help",
  );
}

function Help({ names }: { names: string[] }) {
  const [name, setName] = useState(names.find((it) => it === currentGame()?.variant) ?? names[0]);
  const Examples = EXAMPLES[name] ?? MarkExamples;
  const assignment = currentGame()?.assignment;
  const rules = assignment
    ? assignmentRules(name, assignment)
    : t(`help.${name}.rules`).split("\n");
  return (
    <Dialog title={t("core.help")} kind="help">
      {!assignment && <VariantPicker names={names} unseenLabel value={name} onChange={setName} />}
      <div class="stack" data-palette={name}>
        <p>{t(`help.${name}.goal`)}</p>
        <Examples />
        <Bullets items={rules} />
      </div>
    </Dialog>
  );
}

/** An example is written as "geese ...EE". */
function example(name: string) {
  const [word, signs] = t(`help.example.${name}`).split(" ");
  return { word, marks: readMarks(signs) };
}

function Supposition() {
  return (
    <h3>
      <AboutWord name="help.suppose" word={t("help.example.secret")} />
    </h3>
  );
}

function MarkExamples() {
  const plain = example("plain");
  return (
    <>
      <div class="example">
        <Supposition />
        <MarkedWord {...plain} />
        {readMarks("En.").map((mark) => (
          <p class="meaning">
            <MarkedWord word={[...plain.word][plain.marks.indexOf(mark)]} marks={[mark]} />
            {t(`help.mark.${mark}`)}
          </p>
        ))}
      </div>
      <div class="example">
        <MarkedWord {...example("repeated")} />
        <p>{t("help.repeated")}</p>
      </div>
    </>
  );
}

function CountExamples() {
  return (
    <>
      {["short", "repeated"].map((name, place) => (
        <div class="example">
          {place === 0 && <Supposition />}
          <Counted {...example(name)} />
          <p>{t(`help.${name}`)}</p>
        </div>
      ))}
    </>
  );
}

function Counted({ word, marks }: ReturnType<typeof example>) {
  const count = (wanted: string) => marks.filter((mark) => mark === wanted).length;
  const label = describeRow({ word, marks: null, exact: count("exact"), near: count("near") });
  return (
    <div class="counted" role="img" aria-label={label}>
      {Object.entries(BODIES).map(([mark, path]) => (
        <span class={`count ${mark}`} data-shade={count(mark) ? mark : "absent"}>
          <Icon path={path} />
          {count(mark)}
        </span>
      ))}
      <MarkedWord word={word} />
    </div>
  );
}
