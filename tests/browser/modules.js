// Prints a script that gives the page's modules to tests: node modules.js LANGUAGE
// The socket and the state are the running page's own. Every other module is a second copy.

import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { wordsIn } from "../../scripts/build-page.js";

const resolveDir = fileURLToPath(new URL("../../web-client", import.meta.url));
const names = readdirSync(resolveDir, { recursive: true }).filter((name) => /^(?!built).*\/.*\.js$/.test(name));
const contents = `
  import * as games from "./games/index.js";
  import { loadGame, registerGames } from "./table/games.js";
  const modules = {
    preact: () => import("preact"),
    ${names.map((name) => `"${name}": () => import("./${name}")`)}
  };
  registerGames(games);
  const loading = Promise.all(Object.keys(games).map(loadGame));
  window.loadModule = (name) => loading.then(modules[name]);`;

const shared = {
  name: "shared",
  setup(bundler) {
    bundler.onResolve({ filter: /\/(socket|state)\.js$/ }, ({ path }) => ({
      path: path.endsWith("/socket.js") ? "socket" : "store",
      namespace: "page",
    }));
    bundler.onLoad({ filter: /./, namespace: "page" }, ({ path }) => ({ contents: `module.exports = rummy.${path};` }));
  },
};

const plugins = [wordsIn(process.argv[2]), shared];
const { outputFiles } = await build({ stdin: { contents, resolveDir }, bundle: true, write: false, plugins });
process.stdout.write(outputFiles[0].text);
