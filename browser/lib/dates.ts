// A month is written "2026-07", and a date "2026-07-06".

const DAY_MS = 86_400_000;

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Weeks begin on Monday, which is 0. */
export function weekday(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export function addMonths(month: string, count: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

export function monthsBetween(first: string, last: string): string[] {
  const months = [];
  for (let month = first.slice(0, 7); month <= last; month = addMonths(month, 1))
    months.push(month);
  return months;
}

export function datesOf(month: string): string[] {
  const dates = Array.from({ length: 31 }, (_, day) => addDays(`${month}-01`, day));
  return dates.filter((date) => date.startsWith(month));
}

/** The days before the first are null. */
export function weeksOf(month: string): (string | null)[][] {
  const days = [...Array<null>(weekday(`${month}-01`)).fill(null), ...datesOf(month)];
  const weeks = [];
  while (days.length) weeks.push(days.splice(0, 7));
  return weeks;
}
