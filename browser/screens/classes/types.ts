import type { Answer } from "../../lib/routes.ts";
import type { Refresh } from "../../ui/resource.tsx";

export type SchoolClass = Answer<"GET /classes/{class_id}">;
export type Pupil = SchoolClass["pupils"][number];
/** All that a class code shows. */
export type Roll = Answer<"GET /class-codes/{code}">;
/** A pupil's own class, and their name in it. */
export type OwnClass = Answer<"GET /me/class">;

/** What each of a class's pages is given. */
export interface ClassProps {
  schoolClass: SchoolClass;
  query: URLSearchParams;
  /** For the class's routes. */
  path: { class_id: string };
  /** Awaits a request that answers with the class, and shows that. */
  change(request: Promise<SchoolClass>): Promise<void>;
  refresh: Refresh;
}
