import fs from "node:fs";
import path from "node:path";

export const SOURCE = "browser";

/** The oldest browsers that must play. index.html turns away any that are older. */
export const OLDEST = { safari: "15.4", chrome: "92", firefox: "98" };

/** The files under a folder, in an order that is the same on every machine. */
export function filesIn(root, folder = "") {
  const entries = fs.readdirSync(path.join(root, folder), { withFileTypes: true });
  const visible = entries.filter(({ name }) => !name.startsWith("."));
  const named = (wanted) => visible.filter(wanted).map(({ name }) => folder + name);
  const folders = named((entry) => entry.isDirectory()).sort();
  return [
    ...named((entry) => entry.isFile()).sort(),
    ...folders.flatMap((name) => filesIn(root, `${name}/`)),
  ];
}
