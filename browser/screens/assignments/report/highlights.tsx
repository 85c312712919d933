// What a teacher wants first: the hardest words, the commonest misspellings, and who has not begun.

import type { ComponentChildren } from "preact";
import { formatNumber, t } from "../../../lib/text.ts";
import { Section } from "../../../ui/parts.tsx";
import type { Report } from "../types.ts";

export function Highlights({ report }: { report: Report }) {
  const { hardest, misspellings, pupils, words, assignment } = report;
  const figures = new Map(words.map((it) => [it.word, it]));
  const waiting = pupils.filter(({ started }) => !started).map(({ name }) => name);
  const Line = (props: { about: string; children: ComponentChildren }) => (
    <li>
      <span lang={assignment.language} translate={false}>
        {props.children}
      </span>
      <span class="hint">{props.about}</span>
    </li>
  );
  return (
    <div class="highlights">
      <Lines title={t("assignments.hardest")}>
        {hardest
          .flatMap((word) => figures.get(word) ?? [])
          .map((word) => (
            <Line about={describeWord(word)}>
              <b>{word.spelling}</b>
            </Line>
          ))}
      </Lines>
      <Lines title={t("assignments.misspellings")}>
        {misspellings.map(({ word, guess, pupils }) => (
          <Line about={t("assignments.by_pupils", { count: pupils })}>
            <b>{guess}</b> → {figures.get(word)?.spelling}
          </Line>
        ))}
      </Lines>
      <Section title={t("assignments.not_started")}>
        {waiting.length ? (
          <p translate={false}>
            {waiting.map((name, place) => [place ? ", " : "", <bdi>{name}</bdi>])}
          </p>
        ) : (
          <p class="muted">
            {t(pupils.length ? "assignments.all_started" : "assignments.no_pupils")}
          </p>
        )}
      </Section>
    </div>
  );
}

function describeWord({ missed, tried, average }: Report["words"][number]) {
  if (missed) return t("assignments.missed_by", { missed, tried });
  return t("assignments.average", { guesses: formatNumber(average ?? 0) });
}

function Lines({ title, children }: { title: string; children: ComponentChildren[] }) {
  return (
    <Section title={title}>
      {children.length ? <ul>{children}</ul> : <p class="muted">{t("assignments.nothing_yet")}</p>}
    </Section>
  );
}
