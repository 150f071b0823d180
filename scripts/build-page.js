// Bundles web-client/ into web-client/built/, once for each language.
// Usage: node scripts/build-page.js [--check | --watch]
// --check only fails if the built files are stale. --watch builds readable code with source maps, at every change.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const SOURCE = fileURLToPath(new URL("../web-client", import.meta.url));
const BUILT = join(SOURCE, "built");
const MAIN = join(SOURCE, "main.js");
/** Stylesheets apply in the order of the first of these that their path begins with, and then by name. */
const CASCADE = [
  "ui/base",
  "features/appearance/",
  "ui/",
  "screens/start/",
  "screens/room/room",
  "table/",
  "screens/",
  "",
];
/** These go into parts.css, which comes with the first part on demand. */
const LATER =
  /^(screens\/room\/(lobby|menu|result)|features\/(daily|fair|guide|house-rules|replay|standings)|games\/(?!parts)\w+)[/.]/;
const WORDS = /[./]en\.js$/;

/** The page speaks each language that has a file in i18n/. */
const LANGUAGES = {};
for (const name of readdirSync(join(SOURCE, "i18n"))
  .filter((name) => /^\w\w\.js$/.test(name))
  .sort()) {
  LANGUAGES[name.slice(0, 2)] = (await import(`../web-client/i18n/${name}`)).default.language;
}

const watching = process.argv.includes("--watch");
const options = {
  absWorkingDir: SOURCE,
  outdir: BUILT,
  bundle: true,
  write: false,
  charset: "utf8",
  target: ["es2022", "safari15.4"],
  define: { LANGUAGES: JSON.stringify(LANGUAGES) },
  minify: !watching,
  sourcemap: watching && "inline",
};

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => /\.\w+$/.test(name))
    .sort();
const read = (name) => readFileSync(join(SOURCE, name));
const single = async (more) => (await build({ ...options, ...more })).outputFiles[0].text;

/** Code imports the English words, and gets those of the language. */
export const wordsIn = (language) => ({
  name: "words",
  setup: (bundler) =>
    bundler.onResolve({ filter: WORDS }, ({ resolveDir, path }) => ({
      path: join(resolveDir, path.replace(/en\.js$/, `${language}.js`)),
    })),
});

/** esbuild makes a file for each set of entries that share code. With main.js in every part, all of that is one file. */
const mainInEveryPart = {
  name: "parts",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, resolveDir, path }) =>
      kind === "dynamic-import"
        ? { path: relative(SOURCE, join(resolveDir, path)).replaceAll(sep, "/"), namespace: "part" }
        : null,
    );
    bundler.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      contents: `import "./main.js"; export * from "./${path}";`,
      resolveDir: SOURCE,
    }));
  },
};

/** A language's scripts by name, and the one that starts the page. */
async function scriptsIn(language) {
  const plugins = [wordsIn(language), mainInEveryPart];
  const split = { entryPoints: [MAIN], format: "esm", splitting: true, metafile: true, plugins };
  const { metafile, outputFiles } = await build({ ...options, ...split });
  const outputs = Object.fromEntries(
    Object.entries(metafile.outputs).map(([path, output]) => [basename(path), output]),
  );
  const imported = (name, how) =>
    outputs[name].imports.flatMap(({ kind, path }) => (kind === how ? basename(path) : []));
  const first = Object.keys(outputs).find((name) => "main.js" in outputs[name].inputs && name !== "main.js");
  const needed = (name) => (name === first ? [] : [name, ...imported(name, "import-statement").flatMap(needed)]);

  const scripts = {};
  for (let { path, text } of outputFiles) {
    // boot.js fetches a part with all that it needs, and tries until it comes.
    for (const part of imported(basename(path), "dynamic-import")) {
      text = text.replaceAll(
        `import("./${part}")`,
        `rummy.load(${[...new Set(needed(part))].map((name) => `"${name}"`)})`,
      );
    }
    if (basename(path) !== "main.js") scripts[`${language}/${basename(path)}`] = text;
  }
  return { scripts, first };
}

function styles(later) {
  const place = (name) => CASCADE.findIndex((start) => name.startsWith(start));
  const sheets = filesIn(SOURCE).filter(
    (name) => name.endsWith(".css") && !name.startsWith("built/") && LATER.test(name) === later,
  );
  const contents = sheets.sort((a, b) => place(a) - place(b)).map((name) => `@import "./${name}";`);
  return single({ stdin: { contents: contents.join("\n"), loader: "css", resolveDir: SOURCE } });
}

/** Every built file, by its name. */
async function page() {
  const files = {
    "page.css": await styles(false),
    "parts.css": await styles(true),
    "service-worker.js": await single({ entryPoints: ["features/push/worker.js"] }),
  };
  const firsts = {};
  for (const language of Object.keys(LANGUAGES)) {
    const { scripts, first } = await scriptsIn(language);
    Object.assign(files, scripts);
    firsts[language] = first;
  }
  const boot = await single({ entryPoints: ["boot.js"], define: { SCRIPTS: JSON.stringify(firsts) } });
  files["index.html"] = `${read("index.html")}`.replace("{{boot.js}}", () => boot);
  for (const name of filesIn(join(SOURCE, "icons"))) files[`icons/${name}`] = read(`icons/${name}`);
  return { ...files, "manifest.webmanifest": read("manifest.webmanifest") };
}

function write(files) {
  rmSync(BUILT, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(BUILT, name)), { recursive: true });
    writeFileSync(join(BUILT, name), content);
  }
}

function check(files) {
  const present = existsSync(BUILT) ? filesIn(BUILT) : [];
  const isCurrent = (name) =>
    name in files && present.includes(name) && read(`built/${name}`).equals(Buffer.from(files[name]));
  if ([...present, ...Object.keys(files)].every(isCurrent)) return;
  console.error("web-client/built/ is stale. Run `npm run build`, and commit what it writes.");
  process.exitCode = 1;
}

if (watching) {
  // esbuild prints what is wrong, and the next change tries again.
  const rebuild = () =>
    page()
      .then(write)
      .then(
        () => console.log("Built."),
        () => {},
      );
  let timer = setTimeout(rebuild);
  watch(SOURCE, { recursive: true }, (_, name) => {
    if (name.startsWith("built")) return;
    clearTimeout(timer);
    timer = setTimeout(rebuild, 50);
  });
} else if (process.argv[1] === fileURLToPath(import.meta.url)) {
  (process.argv.includes("--check") ? check : write)(await page());
}
