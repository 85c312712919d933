import type { SchoolClass } from "./types.ts";

export function BackToClass({ schoolClass }: { schoolClass: SchoolClass }) {
  return (
    <a class="back-to-class" href={`#/class/${schoolClass.id}`} translate={false}>
      <bdi>{schoolClass.title}</bdi>
    </a>
  );
}
