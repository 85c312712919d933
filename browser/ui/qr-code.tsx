import { t } from "../lib/text.ts";

const QUIET_ZONE = 4;

/** Black on white in every theme, for the camera's sake. */
export function QrCode({ rows }: { rows: string[] }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1/g)].map(({ index }) => `M${index + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("account.link.qr")}
    >
      <rect width={size} height={size} fill="white" />
      <path d={squares.join("")} fill="black" shape-rendering="crispEdges" />
    </svg>
  );
}
