import { formatNumber } from "./text.ts";

/** In floating point, 0.145 * 100 falls short of 14.5. */
const NOISE = 1e-9;

/** To the nearest, with halves up, except that 100% means all and 0% means none. */
export function wholePercent(share: number): number {
  const exact = share * 100;
  const nearest = Math.round(exact + NOISE);
  return exact > NOISE && exact < 100 - NOISE ? Math.min(99, Math.max(1, nearest)) : nearest;
}

export function formatPercent(share: number): string {
  return formatNumber(wholePercent(share) / 100, { style: "percent" });
}
