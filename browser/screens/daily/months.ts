// A month is written "2026-07", and a date "2026-07-06".

/** `day` counts from 1, and may run over into other months. */
function dateOf(month: string, day: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCDate(day);
  return date.toISOString().slice(0, 10);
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
  const dates = Array.from({ length: 31 }, (_, day) => dateOf(month, day + 1));
  return dates.filter((date) => date.startsWith(month));
}

/** Weeks begin on Monday. The days before the first are null. */
export function weeksOf(month: string): (string | null)[][] {
  const blanks = (new Date(`${month}-01`).getUTCDay() + 6) % 7;
  const days = [...Array<null>(blanks).fill(null), ...datesOf(month)];
  const weeks = [];
  while (days.length) weeks.push(days.splice(0, 7));
  return weeks;
}
