// What a host has chosen for a new room, and the request that it becomes.

import type { Body } from "../../../lib/routes.ts";
import type { Offer } from "../../../ui/offer.tsx";
import type { ListChoice } from "../../lists/choosing.tsx";
import type { ListSummary } from "../../lists/types.ts";
import type { Room } from "../types.ts";
import { readTyped } from "./typed-words.tsx";

export interface Choices {
  /** The league or class that the room is for, if any. */
  group: { title?: string; language: string; league?: string; class_id?: string };
  lists: ListSummary[];
  offer: Offer;
}

type Settings = "variant" | "language" | "format" | "rounds" | "seconds" | "boards" | "scores";

export interface Plan extends Pick<Room, Settings | "generated_names" | "hide_grids">, ListChoice {
  source: "language" | "list" | "typed";
  length: number;
  typed: string;
  clue_after: number | null;
}

export const USUAL = {
  rounds: { rounds: 3, seconds: 120 },
  sprint: { rounds: 10, seconds: 300 },
};

export function firstPlan({ group, offer }: Choices, newList?: string): Plan {
  return {
    variant: offer.names[0],
    boards: offer.variants[0].boards[0],
    format: "rounds",
    ...USUAL.rounds,
    source: newList ? "list" : "language",
    language: group.language,
    length: 5,
    list: newList ?? "",
    group: null,
    typed: "",
    clue_after: 0,
    scores: group.class_id ? "top" : "all",
    generated_names: false,
    hide_grids: false,
  };
}

/** Another tab may have deleted the one that was chosen. */
export function chosenList(plan: Plan, { lists }: Choices): ListSummary | undefined {
  return (
    lists.find(({ id }) => id === plan.list) ??
    lists.find(({ language }) => language === plan.language) ??
    lists.at(0)
  );
}

/** Typed words are all played, and a list may have too few for the rounds that were asked for. */
export function roundsOf(plan: Plan, choices: Choices): number {
  const { source, typed, group, boards, rounds } = plan;
  if (source === "typed") return Math.floor(readTyped(typed).length / boards);
  const list = source === "list" ? chosenList(plan, choices) : undefined;
  const words = (list?.groups.find(({ name }) => name === group) ?? list)?.size ?? Infinity;
  return Math.min(rounds, Math.floor(words / boards));
}

export function requestFor(plan: Plan, choices: Choices): Body<"POST /rooms"> {
  const { source, language, length, list: _, group, typed, rounds, ...settings } = plan;
  const list = chosenList(plan, choices);
  const words = {
    language: { language, length, rounds },
    list: { list: list?.id, group: list?.groups.find(({ name }) => name === group)?.name, rounds },
    typed: { language, words: readTyped(typed) },
  };
  const { league, class_id } = choices.group;
  return { ...settings, ...words[source], league, class_id };
}
