import { getLanguages, getVariants } from "../../lib/games.ts";

export type Offer = Awaited<ReturnType<typeof getOffer>>;

/** The variants and languages that have daily games, and so can be ranked. */
export async function getOffer() {
  const [variants, languages] = await Promise.all([getVariants(), getLanguages()]);
  return { variants: variants.filter(({ modes }) => modes.includes("daily")), languages };
}
