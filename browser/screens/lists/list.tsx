// `#/list/new` and `#/list/ID`: a word list's editor. `?next=ROUTE` is where saving leads.

import { api } from "../../lib/api.ts";
import { unless } from "../../lib/errors.ts";
import { getLanguages } from "../../lib/games.ts";
import { settings } from "../../lib/settings.ts";
import { t } from "../../lib/text.ts";
import { LoadedPage, Page, type ScreenProps } from "../../ui/page.tsx";
import { LinkButton } from "../../ui/parts.tsx";
import { useResource } from "../../ui/resource.tsx";
import { BLANK, draftOf, type Draft } from "./draft.ts";
import { Editor } from "./editor.tsx";
import { Start } from "./start.tsx";
import { NEW, recallDraft } from "./stored-drafts.ts";
import { useDraft } from "./use-draft.ts";
import { useFile } from "./use-file.ts";

export const needs = () => ({ languages: getLanguages() });

type Props = ScreenProps<typeof needs>;

export default function ListScreen(props: Props) {
  const { arg: list_id, query, languages } = props;
  const first = useResource(async (): Promise<Draft | null> => {
    if (list_id !== NEW) {
      const list = await unless("not_found", api("GET /lists/{list_id}", { path: { list_id } }));
      // Edits outlast their list, and can be saved as a new one.
      return list ? draftOf(list) : recallDraft(list_id);
    }
    const { lists } = await api("GET /lists");
    const asked = languages.find(({ code }) => code === query.get("language"));
    return { ...BLANK, language: asked?.code ?? lists.at(0)?.language ?? settings.language };
  }, []);
  return (
    <LoadedPage resource={first}>
      {(draft) => (draft ? <Editing {...props} first={draft} /> : <Gone />)}
    </LoadedPage>
  );
}

function Editing({ arg: id, query, signal, languages, first }: Props & { first: Draft }) {
  const drafting = useDraft(id, () => first);
  const shared = { ...drafting, file: useFile(drafting), languages };
  const { begun } = drafting.draft;
  return (
    <Page title={t(id === NEW ? "lists.new" : "lists.edit")} kind={begun ? "list-editor" : ""}>
      {begun ? (
        <Editor {...shared} {...{ id, signal }} next={query.get("next")} />
      ) : (
        <Start {...shared} />
      )}
    </Page>
  );
}

function Gone() {
  return (
    <Page title={t("core.failed")}>
      <p role="alert">{t("lists.error.not_found")}</p>
      <div class="actions">
        <LinkButton to="lists" label={t("menu.lists")} />
      </div>
    </Page>
  );
}
