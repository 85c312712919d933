// The page carries the text and the usual keyboard of the language that the browser asks for, which
// saves the first board two requests.

import { find } from "./dom.ts";

const CARRIED: Record<string, unknown> = JSON.parse(find("#carried").textContent);

export function carried<Value>(name: string): Value | undefined {
  return CARRIED[name] as Value | undefined;
}
