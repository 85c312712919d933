// Builds browser/ into the Python package. With --check it writes nothing, and fails if the built
// files are stale.

import fs from "node:fs";
import path from "node:path";
import * as esbuild from "esbuild";

const SOURCE = "browser";
const BUILT = "src/lunisol/web/static";
const MAIN = `${SOURCE}/main.ts`;
const BOARD_STYLES = ["style/tokens.css", "style/shell.css", "style/game.css"];
const SHARED_STYLES = ["style/parts.css", "style/forms.css", "style/dialog.css"];
const COPIED = /^icons\/|\.webmanifest$/;
const OPTIONS = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["safari15.4", "chrome92", "firefox98"],
  outdir: BUILT,
  write: false,
};

/** The files under a folder, in an order that is the same on every machine. */
function filesIn(root, folder = "") {
  const entries = fs.readdirSync(path.join(root, folder), { withFileTypes: true });
  const visible = entries.filter(({ name }) => !name.startsWith("."));
  const named = (wanted) => visible.filter(wanted).map(({ name }) => folder + name);
  const folders = named((entry) => entry.isDirectory()).sort();
  return [
    ...named((entry) => entry.isFile()).sort(),
    ...folders.flatMap((name) => filesIn(root, `${name}/`)),
  ];
}

function styleSheet(names) {
  const contents = names.map((name) => `@import "./${name}";`).join("\n");
  const stdin = { contents, loader: "css", resolveDir: SOURCE };
  return esbuild.buildSync({ ...OPTIONS, stdin }).outputFiles[0].contents;
}

/** The built files, by name. */
function build() {
  // esbuild makes a chunk for each set of importers. Every module is given the main one as an
  // import, so that all that the first board needs has the same importers, and is one chunk.
  const { outputFiles, metafile } = esbuild.buildSync({
    ...OPTIONS,
    entryPoints: [MAIN],
    inject: [MAIN],
    format: "esm",
    splitting: true,
    metafile: true,
  });
  const [main] = Object.entries(metafile.outputs).find(([, { inputs }]) => inputs[MAIN]);
  const worker = esbuild.buildSync({ ...OPTIONS, entryPoints: [`${SOURCE}/service-worker.ts`] });
  const files = new Map(
    [...outputFiles, ...worker.outputFiles].map((it) => [path.basename(it.path), it.contents]),
  );
  if (path.basename(main) !== "main.js") files.delete("main.js"); // It only imports that chunk.

  const sources = filesIn(SOURCE);
  const own = sources.filter((name) => name.endsWith(".css") && !name.startsWith("style/"));
  const read = (name) => fs.readFileSync(path.join(SOURCE, name));
  files.set("board.css", styleSheet(BOARD_STYLES));
  files.set("screens.css", styleSheet([...SHARED_STYLES, ...own]));
  files.set("index.html", `${read("index.html")}`.replace("$main", path.basename(main)));
  for (const name of sources.filter((name) => COPIED.test(name))) files.set(name, read(name));
  return files;
}

const files = build();
const present = fs.existsSync(BUILT) ? filesIn(BUILT) : [];
const isFresh = (name) =>
  files.has(name) &&
  present.includes(name) &&
  fs.readFileSync(path.join(BUILT, name)).equals(Buffer.from(files.get(name)));
const stale = [...new Set([...present, ...files.keys()])].filter((name) => !isFresh(name));

if (!process.argv.includes("--check")) {
  for (const name of stale) {
    const file = path.join(BUILT, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (files.has(name)) fs.writeFileSync(file, files.get(name));
    else fs.rmSync(file);
  }
} else if (stale.length) {
  console.error(`${BUILT} is stale: ${stale.join(", ")}. Run \`make build\`.`);
  process.exit(1);
}
