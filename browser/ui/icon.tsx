import type { ButtonHTMLAttributes } from "preact";

export const CROSS = "M6 6l12 12M18 6L6 18";

/** A decorative line icon, from SVG path data on a 24 by 24 grid. */
export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

type Props = ButtonHTMLAttributes<HTMLButtonElement> & { label: string; path: string };

export function IconButton({ label, path, ...props }: Props) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...props}>
      <Icon path={path} />
    </button>
  );
}

const ARROWS = { earlier: "M15 5l-7 7 7 7", later: "M9 5l7 7-7 7" };

/** With no step to take it keeps focus, which a disabled button would lose. */
export function Arrow(props: {
  to: "earlier" | "later";
  label: string;
  step: false | (() => void);
}) {
  const { to, label, step } = props;
  const state = { "aria-disabled": !step, onClick: step || undefined };
  return <IconButton label={label} path={ARROWS[to]} {...state} />;
}
