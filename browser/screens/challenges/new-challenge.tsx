// `#/new-challenge`: setting a word for others, and the challenges set so far.
// `#/new-challenge/ID`: the link to one of them.

import { useState } from "preact/hooks";
import { api } from "../../lib/api.ts";
import { getLanguages, getVariants, variantName } from "../../lib/games.ts";
import type { Answer } from "../../lib/routes.ts";
import { settings } from "../../lib/settings.ts";
import { locale, t, upper } from "../../lib/text.ts";
import type { Variant } from "../../lib/types.ts";
import { go, type Route } from "../../shell/router.ts";
import { Form } from "../../ui/action.tsx";
import { Select, Tabs, TextField, VERBATIM } from "../../ui/fields.tsx";
import { LinkBox } from "../../ui/link-box.tsx";
import { LoadedPage, Page } from "../../ui/page.tsx";
import { LinkButton, Section } from "../../ui/parts.tsx";
import { useResource } from "../../ui/resource.tsx";
import { Answers } from "../comparisons/answers.tsx";

type Challenge = Answer<"GET /me/challenges">["challenges"][number];
type Offer = { variants: Variant[]; languages: Answer<"GET /languages">["languages"] };

const LONGEST_CLUE = 200;

export default function NewChallenge({ arg }: Route) {
  const load = () => Promise.all([api("GET /me/challenges"), getVariants(), getLanguages()]);
  return (
    <LoadedPage resource={useResource(load, [])}>
      {([{ challenges }, variants, languages]) => {
        const made = challenges.find(({ id }) => id === arg);
        if (made) return <Ready {...made} />;
        return (
          <Page title={t("challenges.title")}>
            <p class="muted">{t("challenges.about")}</p>
            <div class="card">
              <ChallengeForm variants={variants} languages={languages} />
            </div>
            {challenges.length > 0 && (
              <Section title={t("challenges.yours")}>
                <ul class="list">{challenges.map(row)}</ul>
              </Section>
            )}
          </Page>
        );
      }}
    </LoadedPage>
  );
}

function ChallengeForm({ variants, languages }: Offer) {
  const names = variants.filter(({ modes }) => modes.includes("challenge")).map(({ name }) => name);
  const [variant, setVariant] = useState(names[0]);
  const [language, setLanguage] = useState(settings.language);
  const [word, setWord] = useState("");
  const [clue, setClue] = useState("");
  const submit = async () => {
    const { id } = await api("POST /challenges", { body: { variant, language, word, clue } });
    go(`new-challenge/${id}`);
  };
  return (
    <Form label={t("challenges.create")} submit={submit} part="challenges">
      <Tabs
        label={t("core.game")}
        choices={names.map((name) => [name, variantName(name)])}
        value={variant}
        onChange={setVariant}
      />
      <Select
        label={t("scores.language")}
        choices={languages.map(({ code, name }) => [code, name])}
        value={language}
        onChange={setLanguage}
      />
      <TextField
        label={t("challenges.word")}
        hint={t("challenges.word_hint")}
        value={word}
        onChange={setWord}
        required
        autocomplete="off"
        autocapitalize="off"
        {...VERBATIM}
      />
      <TextField
        label={t("challenges.clue")}
        value={clue}
        onChange={setClue}
        maxLength={LONGEST_CLUE}
        autocomplete="off"
      />
    </Form>
  );
}

function Ready({ id, word, ...challenge }: Challenge) {
  return (
    <Page title={t("challenges.ready")}>
      <div class="card stack">
        <Answers answers={[word]} {...challenge} />
        <LinkBox
          label={t("challenges.link")}
          route={`challenge/${id}`}
          hint={t("challenges.link_hint")}
        />
      </div>
      <div class="actions">
        <LinkButton to={`results/challenge/${id}`} label={t("challenges.results")} />
        <LinkButton to="new-challenge" label={t("challenges.another")} />
      </div>
    </Page>
  );
}

function row({ id, word, variant, language, players, created_at }: Challenge) {
  const day = new Date(created_at).toLocaleDateString(locale(), { dateStyle: "medium" });
  const facts = [variantName(variant), day, t("scores.players", { count: players })];
  return (
    <li>
      <span class="lines">
        <span id={`word-${id}`} lang={language}>
          {upper(word)}
        </span>
        <span class="hint">{facts.join(" · ")}</span>
      </span>
      <LinkButton
        to={`results/challenge/${id}`}
        label={t("challenges.results")}
        look="small"
        about={`word-${id}`}
      />
    </li>
  );
}
