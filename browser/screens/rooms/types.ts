import type { Answer } from "../../lib/routes.ts";

export type Room = Answer<"GET /rooms/{room_id}">;
export type RoomPlayer = Room["players"][number];
export type RoomAnswer = Room["answers"][number];
export type OpenRoom = Answer<"GET /me/rooms">["rooms"][number];
export type RoomResults = Answer<"GET /rooms/{room_id}/results">;
export type RoomSummary = Answer<"GET /leagues/{league_id}/rooms">["rooms"][number];
