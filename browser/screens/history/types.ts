import type { Answer } from "../../lib/routes.ts";
import type { LeagueProps } from "../leagues/types.ts";

export type History = Answer<"GET /leagues/{league_id}/history">;
export type Preview = Answer<"POST /leagues/{league_id}/history/preview">;
export type Imports = Answer<"GET /leagues/{league_id}/history/imports">;

/** What each part of the history is given. `refresh` loads the history again. */
export interface HistoryProps extends Pick<LeagueProps, "league" | "path" | "ask" | "refresh"> {
  history: History;
}
