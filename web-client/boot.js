// Runs first, from inside index.html: chooses the language, opens the socket, and fetches the page while that connects.

/** From the build: each language's script. @type {Record<string, string>} */
const scripts = SCRIPTS;
const root = document.documentElement;
const RETRY_MS = 1000;

function chosenLanguage() {
  try {
    return String(JSON.parse(localStorage["rummy/1/language"]));
  } catch {
    return "";
  }
}

const wishes = [chosenLanguage(), ...navigator.languages].map((tag) => tag.slice(0, 2));
root.lang = wishes.find((wish) => wish in scripts) ?? "en";

const base = new URL(root.dataset.base ?? "/", location.href).href;
const address = (/** @type {string} */ file) => `${base}static/${root.dataset.edition}/${root.lang}/${file}`;
const openSocket = () => new WebSocket(`${base.replace("http", "ws")}ws`, "rummy.v1.json");

/** A browser never tries a failed `import()` again, so a file is fetched into its cache first. @param {string} file */
async function download(file) {
  const arrived = async () => {
    const response = await fetch(address(file));
    return response.ok && response.blob();
  };
  while (!(await arrived().catch(() => false))) await new Promise((then) => setTimeout(then, RETRY_MS));
}

/** The styles of all parts on demand. */
async function addStyles() {
  await download("../parts.css");
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: address("../parts.css") });
  await new Promise((onload) => document.head.append(Object.assign(link, { onload, onerror: onload })));
}

if (root.className !== "too-old") {
  const early = [openSocket()];
  /** @type {Record<string, Promise<unknown>>} */
  const parts = {};
  let incomplete = false;

  window.rummy = {
    base,
    takeSocket() {
      const socket = early.pop();
      return socket && socket.readyState <= WebSocket.OPEN ? socket : openSocket();
    },
    load(...files) {
      parts.styles ??= addStyles();
      parts[files[0]] ??= Promise.all([parts.styles, ...files.map(download)]).then(() => import(address(files[0])));
      return parts[files[0]];
    },
    // During an upgrade, one node may send the page and another be asked for files that it does not have.
    ready: new Promise((start) => {
      addEventListener("load", () => (incomplete ? setTimeout(() => location.reload(), 2 * RETRY_MS) : start(null)));
    }),
  };

  const noteFailure = (/** @type {Event} */ { target }) => {
    incomplete ||= target instanceof Element && target.matches("script, [rel=stylesheet]");
  };
  addEventListener("error", noteFailure, true);
  const src = address(scripts[root.lang]);
  document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
}
