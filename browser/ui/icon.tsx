import type { ButtonHTMLAttributes } from "preact";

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
