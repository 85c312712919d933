import type { Answer } from "../../lib/routes.ts";

export type KeptList = Answer<"GET /lists/{list_id}">;
export type ListSummary = Answer<"GET /lists">["lists"][number];

/** What the server makes of a table. */
export type Preview = Answer<"POST /lists/preview">;
export type Verdict = Preview["entries"][number];
export type ColumnRole = Preview["layout"]["columns"][number];
export type RowRole = Preview["layout"]["rows"][string];
