import type { Answer } from "../../lib/routes.ts";
import type { View } from "../../lib/types.ts";

export type { SchoolClass } from "../classes/types.ts";

export type Report = Answer<"GET /classes/{class_id}/assignments/{assignment_id}/report">;
export type Assignment = Report["assignment"];
export type OwnAssignment = Answer<"GET /me/assignments">["assignments"][number];
export type Note = NonNullable<View["assignment"]>;

/** The blanks of an assignment's routes. */
export type Path = { class_id: string; assignment_id: string };
