// Editing an entry or a heading, and adding an entry. Each key goes straight into the draft.

import { useRef, useState } from "preact/hooks";
import { isolate, t } from "../../lib/text.ts";
import { Button } from "../../ui/action.tsx";
import { Dialog, openDialog } from "../../ui/dialog.tsx";
import { TextField, VERBATIM } from "../../ui/fields.tsx";
import { focusSoon } from "../../ui/hooks.ts";
import { cellKey, columnsOf, HEADING_MARK, LONGEST, NO_FIELDS } from "./draft.ts";
import { withAdded, withChange, withHeading, withRow } from "./draft.ts";
import type { Change, Draft, Edit, Fields } from "./draft.ts";
import { isHeading, TYPED_COLUMNS, type Line } from "./lines.ts";

interface Shared {
  draft: Draft;
  edit: Edit;
  groups: string[];
}

interface FieldsProps extends Shared {
  id: string;
  value: Fields;
  onChange: (change: Change) => void;
  /** The field that a dialog starts in. */
  focus?: keyof Fields;
}

function EntryFields({ id, draft, groups, value, onChange, focus }: FieldsProps) {
  const field = (name: keyof Fields) => ({
    id: `${id}-${name}`,
    label: t(`lists.field.${name}`),
    value: value[name],
    maxLength: LONGEST[name],
    autocomplete: "off",
    autofocus: name === focus,
    translate: false,
    onChange: (text: string) => onChange({ [name]: text }),
  });
  return (
    <>
      <TextField {...field("spelling")} {...VERBATIM} autocapitalize="off" lang={draft.language} />
      <TextField {...field("clue")} autocapitalize="off" />
      <TextField {...field("group")} {...{ list: `${id}-groups` }} />
      <datalist id={`${id}-groups`}>
        {groups.map((group) => (
          <option value={group} />
        ))}
      </datalist>
    </>
  );
}

export function AddEntry(props: Shared & { onAdded: () => void }) {
  const { draft, edit, onAdded } = props;
  const [added, setAdded] = useState("");
  const form = useRef<HTMLFormElement>(null);
  const add = (event: Event) => {
    event.preventDefault();
    form.current?.querySelector("input")?.focus({ preventScroll: true });
    if (!draft.adding.spelling.trim()) return;
    setAdded(draft.adding.spelling);
    edit(withAdded);
    onAdded();
    requestAnimationFrame(() => form.current?.scrollIntoView({ block: "nearest" }));
  };
  const change = (to: Change) => edit((it) => ({ ...it, adding: { ...it.adding, ...to } }));
  return (
    <form class="card add-entry" aria-label={t("lists.add_entry")} onSubmit={add} ref={form}>
      <EntryFields {...props} id="add" value={draft.adding} onChange={change} />
      <Button type="submit">{t("lists.add")}</Button>
      <span class="unseen" role="status">
        {added && t("lists.added", { name: isolate(added) })}
      </span>
    </form>
  );
}

/** Opens the heading or the entry that a tapped cell is, or belongs to. */
export async function openCell(shared: Shared, line: Line, tapped: number) {
  const words = line.typed ? [0] : columnsOf(shared.draft, "words");
  const column = isHeading(line) || words.includes(tapped) ? tapped : words.at(0);
  if (column === undefined) return;
  const holds = (line.typed ? TYPED_COLUMNS : shared.draft.columns)[tapped];
  const focus = column === tapped ? "spelling" : holds === "groups" ? "group" : "clue";
  const Form = isHeading(line) ? HeadingDialog : EntryDialog;
  // The rows behind the dialog wait for it to close: there may be thousands to check at each key.
  let changed = false;
  const edit: Edit = (change) => {
    changed = true;
    shared.edit(change, { unseen: true });
  };
  await openDialog((close) => <Form {...shared} {...{ edit, line, column, focus, close }} />);
  if (changed) shared.edit((it) => it);
  focusSoon(`entry-${cellKey({ row: line.row, column })}`);
}

type DialogProps = Shared & { line: Line; column: number; focus: keyof Fields; close(): void };

function EntryDialog(props: DialogProps) {
  const { draft, edit, line, column, close } = props;
  const place = { row: line.row, column };
  const entry = line.entries.find((it) => it.column === column);
  const [value, setValue] = useState<Fields>(entry ?? unfinished(draft, line));
  const change = (to: Change) => {
    setValue((before) => ({ ...before, ...to }));
    edit((it) => withChange(it, place, to));
  };
  const drop = () => {
    // An only entry takes its row with it, and so stays dropped if another column becomes the words.
    if (line.entries.length > 1) change({ dropped: true });
    else edit((it) => withRow(it, line.row, "unused"));
    close();
  };
  return (
    <Dialog title={t("lists.edit_entry")} kind="small">
      <form class="stack" method="dialog">
        <EntryFields {...props} id="edit" value={value} onChange={change} />
        <div class="card-head">
          <Button look="danger" onClick={drop}>
            {t("lists.drop")}
          </Button>
          <Button type="submit" look="primary">
            {t("lists.done")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

function HeadingDialog({ edit, line, column }: DialogProps) {
  const [text, setText] = useState(line.cells[column].replace(HEADING_MARK, ""));
  const change = (text: string) => {
    setText(text);
    edit((it) => withHeading(it, { row: line.row, column }, text, line.role));
  };
  return (
    <Dialog title={t("lists.edit_heading")} kind="small">
      <form class="stack" method="dialog">
        <TextField
          label={t("lists.edit_heading")}
          unseenLabel
          autofocus
          maxLength={LONGEST.group}
          value={text}
          onChange={change}
        />
        <Button type="submit" look="primary">
          {t("lists.done")}
        </Button>
      </form>
    </Dialog>
  );
}

/** What a line that has no word has besides. */
function unfinished({ columns }: Draft, { typed, cells }: Line): Fields {
  const [clue = "", group = ""] = typed
    ? cells.slice(1)
    : [cells[columns.indexOf("clues")], cells[columns.indexOf("groups")]];
  return { ...NO_FIELDS, clue, group };
}
