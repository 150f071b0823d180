// Names each feature of JavaScript, the DOM or CSS that a folder uses and that, by MDN's data, iOS 15.4 lacks.
// Usage: node scripts/check-features.js FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse, walk } from "css-tree";
import ts from "typescript";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = 15.4;

/** What the page works without: it tests for it before use, or it is a nicety that Safari skips. */
const OPTIONAL = [
  /^api\.(Navigator\.wakeLock|WakeLock|Navigator\.vibrate)/,
  /^api\.(Push|Notification|ServiceWorkerRegistration\.(pushManager|showNotification|getNotifications))/,
  /^api\.HTMLElement\.focus\.options_preventScroll/,
  /^css\.properties\.(accent-color|cursor|overscroll-behavior|scrollbar-|text-wrap|forced-color-adjust|resize|user-select\.all)/,
  /^css\.selectors\.-/,
  /^css\.at-rules\.media\.forced-colors/,
];

const entry = (path) => path.split(".").reduce((node, name) => node?.[name], data)?.__compat;

function isLacking(path) {
  const support = entry(path)?.support.safari_ios;
  if (!support || OPTIONAL.some((pattern) => pattern.test(path))) return false;
  const plain = [support].flat().filter((way) => !way.prefix && !way.alternative_name && !way.flags);
  return !plain.some((way) => Number.parseFloat(`${way.version_added}`.replace("≤", "")) <= OLDEST);
}

/** MDN's names for a global or a member, as TypeScript's own library declares it. */
function libraryFeatures(node, checker, program) {
  const symbol = checker.getSymbolAtLocation(node);
  const declared = symbol?.declarations?.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  if (!declared) return [];
  const name = symbol.name;
  if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
    return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  }
  // A member may be declared on a mixin, where MDN lists it under each interface that has it.
  const receiver = node.parent.expression;
  const lineage = (type) => [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(lineage)];
  const owners = [
    receiver.getText(),
    declared.parent.symbol?.name.replace(/^Readonly|Constructor$/, ""),
    ...lineage(checker.getTypeAtLocation(receiver).getNonNullableType()),
  ];
  const paths = owners.flatMap((owner) => [
    `api.${owner}.${name}`,
    `api.${owner}.${name}_static`,
    `javascript.builtins.${owner}.${name}`,
    `javascript.builtins.Intl.${owner}.${name}`,
  ]);
  return paths.filter(entry).slice(0, 1);
}

function syntaxFeatures(node) {
  if (ts.isClassStaticBlockDeclaration(node)) return ["javascript.classes.static.initialization_blocks"];
  if (ts.isImportAttributes(node)) return ["javascript.statements.import.import_attributes"];
  if (!ts.isRegularExpressionLiteral(node)) return [];
  return [
    /\(\?<[=!]/.test(node.text) && "javascript.regular_expressions.lookbehind_assertion",
    /\/\w*v\w*$/.test(node.text) && "javascript.builtins.RegExp.unicodeSets",
  ].filter(Boolean);
}

function scriptFeatures(files, report) {
  const program = ts.createProgram(files, { allowJs: true, checkJs: true, target: ts.ScriptTarget.ESNext, types: [] });
  const checker = program.getTypeChecker();
  for (const file of files) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      const paths = ts.isIdentifier(node) ? libraryFeatures(node, checker, program) : syntaxFeatures(node);
      for (const path of paths) report(file, source.getLineAndCharacterOfPosition(node.getStart()).line + 1, path);
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
}

function propertyFeatures({ property }, block) {
  const prefixed = block.children.some((other) => other.property === `-webkit-${property}`);
  return prefixed ? [] : [`css.properties.${property}`];
}

/** `within` has the nearest rule, block and declaration around the node. */
function styleNodeFeatures(node, within) {
  switch (node.type) {
    case "Rule":
    case "NestingSelector":
      return within.rule ? ["css.selectors.nesting"] : [];
    case "Raw":
      return node.value.includes("{") ? ["css.selectors.nesting"] : [];
    case "Atrule":
      return within.rule ? ["css.selectors.nesting"] : [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Condition":
      // MDN has no entry for `not (…)`, which came with `or`.
      return node.children.some(({ name }) => name === "or" || name === "not") ? ["css.at-rules.media.or_syntax"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return propertyFeatures(node, within.block);
    case "Identifier":
      return within.declaration ? [`css.properties.${within.declaration.property}.${node.name}`] : [];
    case "Function": {
      const relative = node.children.first?.name === "from" ? ".relative_syntax" : "";
      return ["", "color.", "gradient.", "image.", "easing-function.", "basic-shape."].map((kind) =>
        `css.types.${kind}${node.name}${relative}`.replace(/\.linear$/, ".linear-function"),
      );
    }
    case "Dimension":
      return [`css.types.length.${node.unit.startsWith("cq") ? "container_query_length_units" : node.unit}`];
    default:
      return [];
  }
}

function styleFeatures(file, report) {
  walk(parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    for (const path of styleNodeFeatures(node, this)) report(file, node.loc.start.line, path);
  });
}

function report(file, line, path) {
  if (!isLacking(path)) return;
  console.log(`${file}:${line}: iOS ${OLDEST} lacks ${path}`);
  process.exitCode = 1;
}

const folder = process.argv[2];
const files = readdirSync(folder, { recursive: true })
  .filter((name) => !name.startsWith("built"))
  .map((name) => join(folder, name));
const scripts = files.filter((file) => file.endsWith(".js"));
scriptFeatures(scripts, report);
for (const file of files) if (file.endsWith(".css")) styleFeatures(file, report);
