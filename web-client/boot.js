// Runs first, from inside index.html: opens the socket, fetches the modules as the server joins them, and links them.
// net/bundles.py writes the other half: each module as a generator, which yields its exports and then runs its body.

/**
 * @typedef {object} Loader
 * @property {"en" | "de"} language
 * @property {Record<string, any>} words by the names that `wordsOf` takes
 * @property {() => WebSocket} takeSocket the one opened here, and after that a new one
 * @property {(sources: Record<string, (load: Loader["load"]) => ModuleBody>) => void} define
 * @property {(path: string) => Promise<any> | undefined} load
 */
/**
 * @typedef {object} Module
 * @property {Imports} imports
 * @property {object} exports its functions, and once it has run, `all`
 * @property {() => object} all
 * @property {ModuleBody} body
 * @property {Bind[]} importers
 * @property {boolean} started
 */
/** @typedef {(exports: any) => void} Bind assigns what one `import` names */
/** @typedef {[path: string, bind: Bind][]} Imports */
/** @typedef {Generator<{imports: Imports, functions: object, all: () => object}>} ModuleBody */

/** @type {Loader} */
// biome-ignore lint/correctness/noUnusedVariables: a global, which the modules use
let rummy;

(() => {
  if (document.documentElement.className === "too-old") return;

  const RETRY_MS = 1000;
  const { edition } = document.documentElement.dataset;
  const wishes = [chosenLanguage(), ...navigator.languages].map((tag) => tag.slice(0, 2));
  const language = wishes.find((wish) => wish === "en" || wish === "de") ?? "en";
  document.documentElement.lang = language;

  /** @type {Map<string, Module>} */
  const modules = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  const loading = new Map();

  const moduleAt = (/** @type {string} */ path) => /** @type {Module} */ (modules.get(path));

  function chosenLanguage() {
    try {
      return String(JSON.parse(localStorage["rummy/1/language"]));
    } catch {
      return "";
    }
  }

  /** @type {Loader["define"]} */
  function define(sources) {
    const fresh = Object.keys(sources).filter((path) => !modules.has(path));
    for (const path of fresh) {
      const body = sources[path]((relative) => load(new URL(relative, `file:///${path}`).pathname.slice(1)));
      const { imports, functions, all } = body.next().value;
      modules.set(path, { imports, exports: functions, all, body, importers: [], started: false });
    }
    // As with native modules, declared functions can be called across a cycle of imports before any body has run.
    for (const path of fresh) {
      for (const [from, bind] of moduleAt(path).imports) {
        moduleAt(from).importers.push(bind);
        bind(moduleAt(from).exports);
      }
    }
  }

  /** @param {string} path */
  function run(path) {
    const module = moduleAt(path);
    if (!module.started) {
      module.started = true;
      for (const [from] of module.imports) run(from);
      module.body.next();
      Object.assign(module.exports, module.all());
      for (const bind of module.importers) bind(module.exports);
    }
    return module.exports;
  }

  /** Resolves to whether it came. @param {string} path @returns {Promise<boolean>} */
  const download = (path) =>
    new Promise((resolve) => {
      const script = document.createElement("script");
      script.src = `/static/${edition}/joined/${language}/${path}`;
      script.onload = () => resolve(true);
      script.onerror = () => {
        script.remove();
        resolve(false);
      };
      document.head.append(script);
    });

  /** @param {string} path */
  async function keepTrying(path) {
    while (!modules.has(path) && !(await download(path))) await new Promise((then) => setTimeout(then, RETRY_MS));
    return run(path);
  }

  /** What `import()` does. @param {string} path */
  function load(path) {
    if (!loading.has(path)) loading.set(path, keepTrying(path));
    return loading.get(path);
  }

  const openSocket = () => new WebSocket(`${location.origin.replace("http", "ws")}/ws`, "rummy.v1.json");
  const early = [openSocket()];

  function takeSocket() {
    const socket = early.pop();
    return socket && socket.readyState <= WebSocket.OPEN ? socket : openSocket();
  }

  rummy = { language, words: {}, takeSocket, define, load };

  // During an upgrade, one node may send the page and another be asked for files that it does not have.
  let incomplete = false;
  /** @param {Event} event */
  const noteFailure = ({ target }) => {
    if (target instanceof HTMLLinkElement && target.rel === "stylesheet") incomplete = true;
  };
  addEventListener("error", noteFailure, true);
  download("main.js");
  addEventListener("load", () => {
    if (modules.has("main.js") && !incomplete) run("main.js");
    else setTimeout(() => location.reload(), 2 * RETRY_MS);
  });
})();
