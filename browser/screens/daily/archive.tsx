// `#/archive/VARIANT?month=2026-07`: a calendar of the daily puzzles so far.

import { api } from "../../lib/api.ts";
import { datesOf, monthsBetween, weeksOf } from "../../lib/dates.ts";
import { getToday, startGame } from "../../lib/games.ts";
import type { Answer } from "../../lib/routes.ts";
import { settings } from "../../lib/settings.ts";
import { formatDate, t } from "../../lib/text.ts";
import type { Today } from "../../lib/types.ts";
import { ActionError, useAction } from "../../ui/action.tsx";
import { Select } from "../../ui/fields.tsx";
import { useChoices } from "../../ui/hooks.ts";
import { Arrow } from "../../ui/icon.tsx";
import { getOffer, VariantPicker } from "../../ui/offer.tsx";
import { Page, type ScreenProps } from "../../ui/page.tsx";
import { Loaded, useLiveResource } from "../../ui/resource.tsx";
import { SHADES, StatusKey } from "./status-key.tsx";

type Games = Answer<"GET /me/games">["games"];

const A_MONDAY = "2024-01";

export const needs = () => ({ today: getToday(), offer: getOffer("archive") });

export default function Archive({
  arg,
  query,
  today,
  offer: { names },
}: ScreenProps<typeof needs>) {
  const months = monthsBetween(today.first_date, today.date);
  const [{ variant, month }, , field] = useChoices({
    variant: names.find((name) => name === (query.get("variant") ?? arg)) ?? names[0],
    month: months.find((each) => each === query.get("month")) ?? today.date.slice(0, 7),
  });
  const games = useLiveResource(() => gamesOf(variant, month), [variant, month]);
  return (
    <Page title={t("core.mode.archive")}>
      <VariantPicker names={names} unseenLabel {...field("variant")} />
      <div class="card stack calendar">
        <MonthPicker months={months} {...field("month")} />
        <Loaded resource={games}>
          {(played) => <Month {...{ variant, month, today, played }} />}
        </Loaded>
        <StatusKey />
      </div>
      <p class="hint">{t("games.archive")}</p>
    </Page>
  );
}

async function gamesOf(variant: string, month: string): Promise<Games> {
  const dates = datesOf(month);
  const query = { variant, language: settings.language, since: dates[0], until: dates.at(-1) };
  const games: Games = [];
  let page: Answer<"GET /me/games"> | undefined;
  do {
    page = await api("GET /me/games", { query: { ...query, limit: 100, cursor: page?.next } });
    games.push(...page.games);
  } while (page.next);
  return games.filter((game) => !game.league && game.turn > 0);
}

function MonthPicker(props: { months: string[]; value: string; onChange(month: string): void }) {
  const { months, value: month, onChange } = props;
  const to = (other?: string) => !!other && (() => onChange(other));
  const place = months.indexOf(month);
  const name = (each: string) => formatDate(`${each}-01`, { month: "long", year: "numeric" });
  return (
    <div class="months">
      <Arrow to="earlier" label={t("games.earlier")} step={to(months[place - 1])} />
      <Select
        label={t("games.month")}
        unseenLabel
        choices={months.map((each) => [each, name(each)])}
        value={month}
        onChange={onChange}
      />
      <Arrow to="later" label={t("games.later")} step={to(months[place + 1])} />
    </div>
  );
}

function Month(props: { variant: string; month: string; today: Today; played: Games }) {
  const { variant, month, today, played } = props;
  // The server makes it the daily game if that date is today.
  const open = useAction((date: string) => startGame({ mode: "archive", variant, date }), "games");
  const day = (date: string) => {
    const game = played.find((each) => each.date === date);
    const name = formatDate(date, { dateStyle: "long" });
    return (
      <button
        data-shade={game && SHADES[game.status]}
        aria-label={game ? `${name}, ${t(`core.status.${game.status}`)}` : name}
        aria-current={date === today.date ? "date" : undefined}
        disabled={date > today.date || date < today.first_date}
        onClick={() => open.run(date)}
      >
        {Number(date.slice(8))}
      </button>
    );
  };
  return (
    <>
      <table>
        <thead>
          <tr>
            {weeksOf(A_MONDAY)[0].map((date) => (
              <th scope="col">{date && formatDate(date, { weekday: "short" })}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(month).map((week) => (
            <tr>
              {week.map((date) => (
                <td>{date && day(date)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ActionError action={open} />
    </>
  );
}
