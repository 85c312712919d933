// `#/archive/VARIANT?month=2026-07`: a calendar of the daily puzzles so far.

import { api } from "../../lib/api.ts";
import { datesOf, monthsBetween, weeksOf } from "../../lib/dates.ts";
import { getToday, startGame } from "../../lib/games.ts";
import type { Answer, Query } from "../../lib/routes.ts";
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
import { describeClosing, useClosing } from "./open-dates.ts";
import { SHADES, StatusKey } from "./status-key.tsx";

type Games = Answer<"GET /me/games">["games"];
type Played = (Games[number] & { late: boolean })[];

const A_MONDAY = "2024-01";

export const needs = () => ({ today: getToday(), offer: getOffer("archive") });

export default function Archive({
  arg,
  query,
  today,
  offer: { names },
  refresh,
}: ScreenProps<typeof needs>) {
  const months = monthsBetween(today.first_date, today.date);
  const [{ variant, month }, , field] = useChoices({
    variant: names.find((name) => name === (query.get("variant") ?? arg)) ?? names[0],
    month: months.find((each) => each === query.get("month")) ?? today.date.slice(0, 7),
  });
  const games = useLiveResource(() => playedIn(variant, month), [variant, month]);
  useClosing(today, () => refresh({ quietly: true }));
  return (
    <Page title={t("core.mode.archive")}>
      <VariantPicker names={names} unseenLabel {...field("variant")} />
      <div class="card stack calendar">
        <MonthPicker months={months} {...field("month")} />
        <Loaded resource={games}>
          {(played) => <Month {...{ variant, month, today, played }} />}
        </Loaded>
        <StatusKey>
          <span class="actions">
            <i data-open />
            {t("games.counts")}
          </span>
          {games.value?.some(({ late }) => late) && (
            <span class="actions">
              <i data-shade="exact" data-late />
              {t("games.late")}
            </span>
          )}
        </StatusKey>
      </div>
      <div class="hint">
        {today.still_open?.map((it) => (
          <p>
            <b>{t("games.still_open", describeClosing(it))}</b>
          </p>
        ))}
        <p>{t("games.archive")}</p>
      </div>
    </Page>
  );
}

/** A win is `late` if it came after its date had closed. */
async function playedIn(variant: string, month: string): Promise<Played> {
  const dates = datesOf(month);
  const query = { variant, language: settings.language, since: dates[0], until: dates.at(-1) };
  const games = await allGames(query);
  const { days } = await api("GET /me/stats/calendar", { query });
  const counted = new Set(days.filter((day) => day.status === "won").map((day) => day.game));
  return games.map((game) => ({ ...game, late: game.status === "won" && !counted.has(game.id) }));
}

async function allGames(query: Query<"GET /me/games">): Promise<Games> {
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

function Month(props: { variant: string; month: string; today: Today; played: Played }) {
  const { variant, month, today, played } = props;
  // The server makes it the daily game if that date is today.
  const open = useAction((date: string) => startGame({ mode: "archive", variant, date }));
  const day = (date: string) => {
    const game = played.find((each) => each.date === date);
    const isOpen = date === today.date || today.still_open?.some((it) => it.date === date);
    const counts = isOpen && (game?.status ?? "playing") === "playing";
    const said = [
      formatDate(date, { dateStyle: "long" }),
      game && t(game.late ? "games.late" : `core.status.${game.status}`),
      counts && t("games.counts"),
    ];
    return (
      <button
        data-shade={game && SHADES[game.status]}
        data-open={counts || undefined}
        data-late={game?.late || undefined}
        aria-label={said.filter(Boolean).join(", ")}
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
