// `#/assign/CLASS`: a teacher sets a kept list, or one of its groups.

import { useState } from "preact/hooks";
import { api } from "../../lib/api.ts";
import { isFinal } from "../../lib/errors.ts";
import { t } from "../../lib/text.ts";
import { go, type Route } from "../../shell/router.ts";
import { Form } from "../../ui/action.tsx";
import { Toggle } from "../../ui/fields.tsx";
import { getOffer, VariantPicker } from "../../ui/offer.tsx";
import { LoadedPage, Page } from "../../ui/page.tsx";
import { LinkButton } from "../../ui/parts.tsx";
import { useRequestId } from "../../ui/request-id.ts";
import { useLiveResource, type Refresh } from "../../ui/resource.tsx";
import { classRequest, getClass } from "../classes/loading.ts";
import { ClueChoice, editorRoute, ListChooser, takeNewList } from "../lists/choosing.tsx";
import { NEW } from "../lists/stored-drafts.ts";
import { BackToClass } from "./back-to-class.tsx";
import { LONGEST_TITLE, TermsFields, termsToSend, type Terms } from "./fields.tsx";

const SWITCHES = ["first_letter", "show_list", "accents_count", "dictionary_only"] as const;

type Choices = Awaited<ReturnType<typeof loadChoices>>;

async function loadChoices(class_id: string) {
  const [schoolClass, earlier, { lists }, offer] = await Promise.all([
    getClass(class_id),
    api("GET /classes/{class_id}/assignments", classRequest(class_id)),
    api("GET /lists"),
    // A challenge, too, is one word that somebody has chosen.
    getOffer("challenge"),
  ]);
  return { schoolClass, earlier, lists, offer };
}

export default function Assign({ arg }: Route) {
  const choices = useLiveResource(() => loadChoices(arg), [arg]);
  return (
    <LoadedPage resource={choices}>
      {(loaded) => (
        <Page title={t("assignments.set")}>
          <BackToClass schoolClass={loaded.schoolClass} />
          {loaded.lists.length ? (
            <AssignForm {...loaded} refresh={choices.refresh} />
          ) : (
            <div class="card stack">
              <p>{t("assignments.no_lists")}</p>
              <NewList {...loaded} look="primary" />
            </div>
          )}
        </Page>
      )}
    </LoadedPage>
  );
}

function NewList({ schoolClass, look }: Choices & { look: string }) {
  const to = editorRoute(NEW, schoolClass.language);
  return <LinkButton look={look} to={to} label={t("lists.new")} />;
}

/** A class mostly works the same way every week, so its last assignment's options come first. */
function firstOptions({ earlier }: Choices) {
  const last = earlier.assignments.at(0);
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, last?.[name] ?? false]));
  return {
    variant: last?.variant ?? "classic",
    clue_after: last ? last.clue_after : 0,
    ...(switches as Record<(typeof SWITCHES)[number], boolean>),
  };
}

function AssignForm(props: Choices & { refresh: Refresh }) {
  const { schoolClass, earlier, lists, offer, refresh } = props;
  const [chosen, setChosen] = useState(() => ({
    list: takeNewList() ?? "",
    group: null as string | null,
  }));
  const [options, setOptions] = useState(() => firstOptions(props));
  const [unusual] = useState(options.clue_after !== 0 || SWITCHES.some((name) => options[name]));
  const [typed, setTyped] = useState<Partial<Terms>>({});
  // Another tab may have deleted the list or the group that was chosen.
  const list =
    lists.find(({ id }) => id === chosen.list) ??
    lists.find(({ language }) => language === schoolClass.language) ??
    lists[0];
  const group = list.groups.find(({ name }) => name === chosen.group)?.name ?? null;
  const title = (group ?? list.title).slice(0, LONGEST_TITLE);
  const terms = { title, starts: earlier.today, ends: "", pupils: null, ...typed };
  const form = { list: list.id, group, ...options, ...termsToSend(terms, schoolClass) };
  const request_id = useRequestId(form);
  const submit = async () => {
    const path = { class_id: schoolClass.id };
    const request = { path, body: { ...form, request_id }, gone: t("assignments.list_gone") };
    try {
      const { id } = await api("POST /classes/{class_id}/assignments", request);
      go(`report/${schoolClass.id}/${id}`, { replace: true });
    } catch (error) {
      if (isFinal(error)) await refresh({ quietly: true });
      throw error;
    }
  };
  const option = <Name extends keyof typeof options>(name: Name) => ({
    value: options[name],
    onChange: (value: (typeof options)[Name]) => setOptions({ ...options, [name]: value }),
  });
  return (
    <Form kind="card" label={t("assignments.submit")} submit={submit} part="assignments">
      <div class="columns">
        <ListChooser
          lists={lists}
          languages={offer.languages}
          value={{ list: list.id, group }}
          onChange={setChosen}
        />
      </div>
      <div class="actions">
        <NewList {...props} look="small" />
        <LinkButton look="small" to={editorRoute(list.id)} label={t("lists.edit")} />
      </div>
      <TermsFields
        schoolClass={schoolClass}
        terms={terms}
        onChange={(change) => setTyped({ ...typed, ...change })}
      />
      <details open={unusual}>
        <summary>{t("assignments.options")}</summary>
        <div class="stack">
          <VariantPicker names={offer.names} {...option("variant")} />
          <ClueChoice {...option("clue_after")} />
          {SWITCHES.map((name) => (
            <Toggle
              label={t(`assignments.option.${name}`)}
              hint={t(`assignments.option.${name}.hint`)}
              {...option(name)}
            />
          ))}
        </div>
      </details>
    </Form>
  );
}
