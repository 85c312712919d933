// A class's pupils, for its teachers.

import type { ClassProps } from "./types.ts";

export function Pupils({ schoolClass }: ClassProps) {
  return (
    <ul class="card list">
      {schoolClass.pupils.map(({ id, name }) => (
        <li key={id}>{name}</li>
      ))}
    </ul>
  );
}
