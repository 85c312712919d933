import { BackLink } from "../../ui/back-link.tsx";
import type { SchoolClass } from "./types.ts";

export function BackToClass({ schoolClass }: { schoolClass: SchoolClass }) {
  return <BackLink to={`class/${schoolClass.id}`} title={schoolClass.title} />;
}
