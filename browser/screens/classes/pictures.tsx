// The pictures that stand in for a pupil's password.

import { t } from "../../lib/text.ts";
import { DRAWINGS, INK } from "./drawings.ts";

export const IN_A_SECRET = 3;
export const PICTURE_NAMES = Object.keys(DRAWINGS);

/** A picture with its name below. */
export function Picture({ name }: { name: string }) {
  return (
    <span class="picture">
      <svg viewBox="0 0 48 48" stroke={INK} aria-hidden="true">
        {DRAWINGS[name].map(([fill, path]) => (
          <path fill={fill} d={path} />
        ))}
      </svg>
      {t(`classes.picture.${name}`)}
    </span>
  );
}

/** A secret in its order, with a number in each place that is still empty. */
export function PictureRow({ names }: { names: string[] }) {
  return (
    <ol class="picture-row">
      {Array.from({ length: IN_A_SECRET }, (_, place) => (
        <li>{names[place] ? <Picture name={names[place]} /> : <b>{place + 1}</b>}</li>
      ))}
    </ol>
  );
}
