// The dialog in which a host starts from a preset and changes what differs. The server says what can be played.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { allSwitches, folderOf } from "../../net/config.js";
import { request } from "../../net/socket.js";
import { lazily } from "../../state/lazy.js";
import { presetName } from "../../table/games.js";
import { button } from "../../ui/controls.js";
import { choose, sheet, showDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { draftOf, dropDraft, keepDraft } from "./draft.js";
import words from "./en.js";
import { deleteRules, keepOrShare } from "./keeping.js";
import { sameRules, savedRules } from "./saved.js";
import { outOfRange, switchCard } from "./switch-card.js";
import {
  catalogueOf,
  changed,
  firstUnknown,
  gameWords,
  loadSwitches,
  presetOf,
  shortest,
  whyUnplayable,
  wording,
} from "./switches.js";

/** @import {Named} from "./saved.js" */
/** @import {Switch} from "./switches.js" */
/** @import {Rules} from "../../net/wire.js" */
/** @import {Close} from "../../ui/dialog.js" */

/** Resolves to the rules to use, or to null. @param {{rules: Rules, seats: number}} table @returns {Promise<Rules | null>} */
export async function editRules({ rules: given, seats }) {
  const switches = await lazily(loadSwitches(given));
  if (document.querySelector(".rules-editor")) return null;
  for (;;) {
    const editor = (/** @type {Close} */ close) => h(Editor, { given, seats, switches, close });
    const used = await showDialog(words.title, "paper wide rules-editor", editor).closed;
    if (used || !draftOf(given)) return used;
    // Back, Escape and a tap beside the dialog are easily done by mistake. Dismissing the question keeps the draft too.
    const answer = await askAboutDraft();
    if (answer === "drop") dropDraft();
    if (answer !== "edit") return null;
  }
}

const askAboutDraft = () =>
  choose({
    title: words.unusedChanges,
    body: h("p", {}, words.unusedMeans),
    choices: [
      { label: words.dropChanges, value: "drop" },
      { label: words.keepEditing, value: "edit", primary: true },
    ],
  });

/** Empty if they can be played. @param {Rules} rules @param {number} seats @returns {Promise<string>} */
async function objection(rules, seats) {
  const mistyped = firstUnknown(rules);
  if (mistyped) return `${wording(rules, mistyped).title}: ${outOfRange(rules, mistyped)}`;
  return request("check_rules", { rules, seats }).then(
    () => "",
    (refusal) => whyUnplayable(rules, refusal),
  );
}

/** @param {Rules} rules @param {(preset: string) => void} pick */
function presetTiles(rules, pick) {
  const tiles = Object.keys(catalogueOf(rules).presets).map((preset) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "preset", checked: preset === rules.preset, onchange: () => pick(preset) }),
      h("strong", {}, presetName({ preset })),
      h("small", {}, gameWords(rules).presets?.[preset]),
    ),
  );
  if (tiles.length === 1) return null;
  return h(
    "section",
    { key: "presets" },
    h("h3", { id: "rules-presets" }, words.startFrom),
    h("div", { class: "choices presets", role: "radiogroup", "aria-labelledby": "rules-presets" }, tiles),
  );
}

/** This game's kept rules.
 * @param {Named[]} saved @param {Rules} rules @param {(kept: Rules) => void} pick @param {(name: string) => void} remove */
function savedList(saved, rules, pick, remove) {
  const usable = saved.filter((kept) => folderOf(kept.rules) === folderOf(rules) && !firstUnknown(kept.rules));
  const items = usable.map(({ name, rules: kept }) =>
    h(
      "li",
      { key: name },
      h("button", { "aria-pressed": sameRules(kept, shortest(rules)), onclick: () => pick(kept) }, name),
      h(
        "button",
        { class: "round quiet", "aria-label": words.deleteNamed(name), onclick: () => remove(name) },
        icon("close"),
      ),
    ),
  );
  if (!items.length) return null;
  return h("section", { key: "saved" }, h("h3", {}, words.yours), h("ul", { class: "rules-saved" }, items));
}

/** @param {{given: Rules, seats: number, switches: Record<string, Switch>, close: Close}} props */
function Editor({ given, seats, switches, close }) {
  const [draft] = useState(() => draftOf(given));
  const [rules, setRules] = useState(allSwitches(draft ?? given));
  const [refusal, setRefusal] = useState("");
  const [saved, setSaved] = useState(savedRules);
  /** `byPreset`: looking at another preset must not lose one's changes. */
  const latest = useRef({ rules, byPreset: /** @type {Record<string, Rules>} */ ({}) }).current;
  const groups = Object.keys(gameWords(given).groups);
  const changesIn = (/** @type {string} */ group) => changed(rules).filter((name) => switches[name].group === group);
  const [unfolded] = useState(groups.filter((group, at) => at === 0 || groups.length === 2 || changesIn(group).length));
  useLayoutEffect(() => void ifPlayable(), [rules]);

  /** @param {(rules: Rules) => void} [then] */
  async function ifPlayable(then) {
    const why = await objection(shortest(rules), seats);
    if (rules !== latest.rules || !document.querySelector(".rules-editor[open]")) return;
    setRefusal(why);
    if (!why) then?.(shortest(rules));
  }

  /** @param {Rules} sound */
  function finish(sound) {
    dropDraft();
    close(sound);
  }

  /** @param {Rules} sound */
  async function offer(sound) {
    if (document.querySelector(".rules-keeping")) return;
    await keepOrShare(sound);
    setSaved(savedRules());
  }

  /** @param {string} name */
  async function remove(name) {
    if (!(await deleteRules(name))) return;
    setSaved(savedRules());
    /** @type {HTMLElement} */ (document.querySelector(".rules-editor .dialog-body")).focus();
  }

  /** @param {Rules} next */
  function change(next) {
    latest.byPreset[rules.preset] = rules;
    latest.rules = allSwitches(next);
    keepDraft(given, shortest(latest.rules));
    setRules(latest.rules);
  }

  /** @param {string} group */
  function section(group) {
    const cards = Object.entries(switches)
      .filter(([, entry]) => entry.group === group)
      .map(([name, entry]) =>
        switchCard(rules, name, entry, (value) =>
          change({ ...rules, [name]: value, ...entry.along?.(value, presetOf(rules)) }),
        ),
      );
    const count = changesIn(group).length;
    const title = h("h3", {}, gameWords(rules).groups[group]);
    const head = h(
      "summary",
      { class: "signed" },
      title,
      count > 0 && h("small", {}, words.changes(count)),
      icon("down"),
    );
    return h("details", { key: group, open: unfolded.includes(group) }, head, h("div", { class: "switches" }, cards));
  }

  const body = [
    draft && !sameRules(given, shortest(rules)) && h("p", { class: "rules-restored" }, words.restored),
    presetTiles(rules, (preset) => change(latest.byPreset[preset] ?? { preset })),
    savedList(saved, rules, change, remove),
    groups.map(section),
  ];
  const actions = [
    h("p", { class: "error rules-refusal", role: "alert" }, refusal),
    button(words.keepOrShare, () => ifPlayable(offer), { "aria-disabled": !!refusal }),
    button(words.use, () => ifPlayable(finish), { class: "primary", "aria-disabled": !!refusal }),
  ];
  return sheet({ title: words.title, close, body, actions });
}
