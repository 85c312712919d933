// Names for the parts of the API that many modules use.

import type { Answer, Body } from "./routes.ts";

export type View = Answer<"GET /games/{game_id}">;
export type Board = View["boards"][number];
export type Row = Board["rows"][number];
export type Mark = NonNullable<Row["marks"]>[number];
export type Difficulty = View["difficulty"];
export type MoveKind = View["allowed_moves"][number];
export type GameRequest = Body<"POST /games">;
export type Language = Answer<"GET /languages/{code}">;
export type Variant = Answer<"GET /variants">["variants"][number];
export type Today = Answer<"GET /me/today">;
export type Profile = Answer<"GET /me">;
export type LeagueSummary = Answer<"GET /leagues">["leagues"][number];
