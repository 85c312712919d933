import { t } from "../../../lib/text.ts";
import { Select, Tabs, Toggle, type Controlled } from "../../../ui/fields.tsx";
import { LanguagePicker, VariantPicker } from "../../../ui/offer.tsx";
import { LinkButton } from "../../../ui/parts.tsx";
import { ClueChoice, editorRoute, ListChooser } from "../../lists/choosing.tsx";
import { NEW } from "../../lists/stored-drafts.ts";
import { formatSpan } from "../parts/wording.ts";
import type { Room } from "../types.ts";
import { chosenList, USUAL, type Choices, type Plan } from "./plan.ts";
import { TypedWords } from "./typed-words.tsx";

const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const ROUNDS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50];
const SECONDS = [30, 45, 60, 90, 120, 180, 240, 300, 420, 600, 900, 1200, 1800];

const numbers = (all: number[]) => all.map((it) => [it, `${it}`] as const);
const named = <const Value extends string>(text: string, all: Value[]) =>
  all.map((it) => [it, t(`rooms.${text}.${it}`)] as const);

interface Props {
  plan: Plan;
  choices: Choices;
  change(change: Partial<Plan>): void;
}

function fieldsOf({ plan, change }: Props) {
  return <Name extends keyof Plan>(name: Name) => ({
    value: plan[name],
    onChange: (value: Plan[Name]) => change({ [name]: value }),
  });
}

export function Options(props: Props) {
  const { plan, choices, change } = props;
  const { names, variants } = choices.offer;
  const field = fieldsOf(props);
  const boardsOf = (variant: string) => variants[names.indexOf(variant)].boards;
  const boards = [...boardsOf(plan.variant)].sort((a, b) => a - b);
  return (
    <div class="stack">
      <VariantPicker
        names={names}
        value={plan.variant}
        onChange={(variant) => change({ variant, boards: boardsOf(variant)[0] })}
      />
      {boards.length > 1 && (
        <Tabs label={t("games.boards")} choices={numbers(boards)} {...field("boards")} />
      )}
      <Tabs
        label={t("rooms.source")}
        choices={named("source", ["language", "list", "typed"])}
        {...field("source")}
      />
      <Words {...props} />
      <Tabs
        label={t("rooms.format")}
        hint={t(`rooms.format.${plan.format}.hint`)}
        choices={named("format", ["rounds", "sprint"])}
        value={plan.format}
        onChange={(format) => change({ format, ...USUAL[format] })}
      />
      <div class="columns">
        {plan.source !== "typed" && (
          <Select
            label={t(`rooms.count.${plan.format}`)}
            choices={numbers(ROUNDS)}
            {...field("rounds")}
          />
        )}
        <Select
          label={t(`rooms.time.${plan.format}`)}
          choices={SECONDS.map((it) => [it, formatSpan(it)])}
          {...field("seconds")}
        />
      </div>
      <ScoresChoice {...field("scores")} />
      <Switch name="generated_names" {...field("generated_names")} />
      <Switch name="hide_grids" {...field("hide_grids")} />
    </div>
  );
}

function Words(props: Props) {
  const { plan, choices, change } = props;
  const { languages } = choices.offer;
  const field = fieldsOf(props);
  const list = chosenList(plan, choices);
  const language = <LanguagePicker languages={languages} {...field("language")} />;
  const clue = <ClueChoice {...field("clue_after")} />;
  if (plan.source === "language") {
    return (
      <div class="columns">
        {language}
        <Select label={t("games.length")} choices={numbers(LENGTHS)} {...field("length")} />
      </div>
    );
  }
  if (plan.source === "typed") {
    return (
      <>
        <TypedWords required {...field("typed")} />
        <div class="columns">{[language, clue]}</div>
      </>
    );
  }
  return (
    <>
      {list && (
        <div class="columns">
          <ListChooser
            lists={choices.lists}
            languages={languages}
            value={{ list: list.id, group: plan.group }}
            onChange={change}
          />
          {clue}
        </div>
      )}
      <div class="actions">
        <LinkButton look="small" to={editorRoute(NEW, plan.language)} label={t("lists.new")} />
      </div>
    </>
  );
}

export function ScoresChoice(props: Omit<Controlled<Room["scores"]>, "label">) {
  const choices = named("scores", ["all", "top", "total"]);
  return <Tabs label={t("rooms.scores")} choices={choices} {...props} />;
}

export function Switch({ name, ...props }: Omit<Controlled<boolean>, "label"> & { name: string }) {
  return <Toggle label={t(`rooms.${name}`)} hint={t(`rooms.${name}.hint`)} {...props} />;
}
