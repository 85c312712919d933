// The variants and languages that the server offers, and the controls that choose among them.

import { getLanguages, getVariants, variantName } from "../lib/games.ts";
import { settings } from "../lib/settings.ts";
import { t } from "../lib/text.ts";
import type { Variant } from "../lib/types.ts";
import type { Route } from "../shell/router.ts";
import { Select, Tabs, type Controlled } from "./fields.tsx";
import { useChoices } from "./hooks.ts";

export type Offer = Awaited<ReturnType<typeof getOffer>>;

/** With a `mode`, only the variants that are played in it. `names` are the variants'. */
export async function getOffer(mode?: Variant["modes"][number]) {
  const [all, languages] = await Promise.all([getVariants(), getLanguages()]);
  const variants = all.filter(({ modes }) => !mode || modes.includes(mode));
  return { variants, names: variants.map(({ name }) => name), languages };
}

/** The variant and the language that the address asks for, where they are on offer. */
export function useGameChoices({ arg, query }: Route, { names, languages }: Offer) {
  const asked = languages.find(({ code }) => code === query.get("language"));
  return useChoices({
    variant: names.find((name) => name === (query.get("variant") ?? arg)) ?? names[0],
    language: asked?.code ?? settings.language,
  });
}

type Props = Omit<Controlled<string>, "label"> & { label?: string };

export function VariantPicker(props: Props & { names: string[]; dropdown?: boolean }) {
  const Control = props.dropdown ? Select<string> : Tabs<string>;
  const choices = props.names.map((name) => [name, variantName(name)] as const);
  return <Control label={t("core.game")} choices={choices} {...props} />;
}

export function LanguagePicker(props: Props & Pick<Offer, "languages">) {
  const choices = props.languages.map(({ code, name }) => [code, name] as const);
  return <Select label={t("scores.language")} choices={choices} {...props} />;
}
