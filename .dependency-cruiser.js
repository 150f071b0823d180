// The page's layers, from the top. Each may import only those below it, types included.
const LAYERS = ["main\\.js", "games/", "screens/", "features/", "table/", "state/", "net/", "ui/", "i18n/"];

const inPage = (...paths) => paths.map((path) => `^web-client/${path}`);
const rule = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    rule("no-circle", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    rule("no-missing-file", {}, { couldNotResolve: true }),
    ...LAYERS.slice(1).map((layer, at) =>
      rule("no-arrow-upward", { path: inPage(layer) }, { path: inPage(...LAYERS.slice(0, at + 1)) }),
    ),
    rule("games-use-the-tables-index", { path: inPage("games/") }, { path: inPage("screens/", "table/(?!index)") }),
    rule("no-game-uses-another", { path: inPage("games/(\\w+)/") }, { path: inPage("games/(?!$1/|parts/)") }),
  ],
  options: { exclude: ["^web-client/built/", "node_modules"], detectJSDocImports: true },
};
