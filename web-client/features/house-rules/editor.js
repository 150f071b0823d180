// The dialog in which a host starts from a preset and changes what differs. The server says what can be played.

import { folderOf } from "../../games/tiles.js";
import { explain, wordsOf } from "../../i18n/words.js";
/** @import {Rules} from "../../net/wire.js" */
/** @import {Switch} from "./switches.js" */
import { allSwitches } from "../../net/config.js";
import { request } from "../../net/socket.js";
import { presetName } from "../../screens/start/games.js";
import { choose, openDialog } from "../../ui/dialog.js";
import { h, patch } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { lazily } from "../../ui/lazy.js";
import { draftOf, dropDraft, keepDraft } from "./draft.js";
import { deleteRules, keepOrShare } from "./keeping.js";
import { sameRules, savedRules } from "./saved.js";
import { outOfRange, switchCard } from "./switch-card.js";
import { catalogueOf, changed, firstUnknown, gameWords, loadSwitches, shortest, wording } from "./switches.js";

/** @type {typeof import("./en.js").default} */
const words = wordsOf("features/house-rules");

/** Resolves to the rules to use, or to null. @param {{rules: Rules, seats: number}} table @returns {Promise<Rules | null>} */
export async function editRules({ rules: given, seats }) {
  const switches = await lazily(loadSwitches(given));
  if (document.querySelector(".rules-editor")) return null;
  for (;;) {
    const used = await openEditor(given, seats, switches);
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
async function whyUnplayable(rules, seats) {
  const mistyped = firstUnknown(rules);
  if (mistyped) return `${wording(rules, mistyped).title}: ${outOfRange(rules, mistyped)}`;
  return request("check_rules", { rules, seats }).then(() => "", explain);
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

/** This game's kept rules. @param {Rules} rules @param {(kept: Rules) => void} pick @param {(name: string) => void} remove */
function savedList(rules, pick, remove) {
  const usable = savedRules().filter((kept) => folderOf(kept.rules) === folderOf(rules) && !firstUnknown(kept.rules));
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

/** @param {Rules} given @param {number} seats @param {Record<string, Switch>} switches @returns {Promise<Rules | null>} */
function openEditor(given, seats, switches) {
  const draft = draftOf(given);
  let rules = allSwitches(draft ?? given);
  /** Looking at another preset must not lose one's changes. @type {Record<string, Rules>} */
  const byPreset = {};
  const groups = Object.keys(gameWords(given).groups);
  const unfolded = new Set(groups.filter((group, at) => at === 0 || groups.length === 2 || changesIn(group)));
  const refusal = h("p", { class: "error rules-refusal", role: "alert" });
  const share = h("button", { onclick: () => ifPlayable(offer) }, words.keepOrShare);
  const use = h("button", { class: "primary", onclick: () => ifPlayable(finish) }, words.use);
  const dialog = openDialog({ title: words.title, actions: [refusal, share, use], wide: true });
  dialog.element.classList.add("rules-editor");

  /** @param {string} group */
  function changesIn(group) {
    return changed(rules).filter((name) => switches[name].group === group).length;
  }

  /** @param {(rules: Rules) => void} [then] */
  async function ifPlayable(then) {
    const asked = rules;
    const why = await whyUnplayable(shortest(asked), seats);
    if (asked !== rules || !dialog.element.open) return;
    patch(refusal, why);
    for (const button of [share, use]) button.setAttribute("aria-disabled", String(why !== ""));
    if (!why) then?.(shortest(asked));
  }

  /** @param {Rules} sound */
  function finish(sound) {
    dropDraft();
    dialog.close(sound);
  }

  /** @param {Rules} sound */
  async function offer(sound) {
    if (document.querySelector(".rules-keeping")) return;
    await keepOrShare(sound);
    render();
  }

  /** @param {string} name */
  async function remove(name) {
    if (!(await deleteRules(name))) return;
    render();
    dialog.body.focus();
  }

  /** @param {Rules} next */
  function change(next) {
    byPreset[rules.preset] = rules;
    rules = allSwitches(next);
    keepDraft(given, shortest(rules));
    render();
    ifPlayable();
  }

  /** @param {string} group */
  function section(group) {
    const cards = Object.entries(switches)
      .filter(([, entry]) => entry.group === group)
      .map(([name, entry]) => switchCard(rules, name, entry, (value) => change({ ...rules, [name]: value })));
    const count = changesIn(group);
    const title = h("h3", {}, gameWords(rules).groups[group]);
    const head = h("summary", {}, title, count > 0 && h("small", {}, words.changes(count)), icon("down"));
    /** @param {Event & {currentTarget: HTMLDetailsElement}} event */
    const ontoggle = ({ currentTarget }) => (currentTarget.open ? unfolded.add(group) : unfolded.delete(group));
    const props = { key: group, open: unfolded.has(group), ontoggle };
    return h("details", props, head, h("div", { class: "switches" }, cards));
  }

  function render() {
    const restored = draft && !sameRules(given, shortest(rules));
    patch(
      dialog.body,
      restored && h("p", { class: "rules-restored", key: "restored" }, words.restored),
      presetTiles(rules, (preset) => change(byPreset[preset] ?? { preset })),
      savedList(rules, change, remove),
      groups.map(section),
    );
    // A field that was typed in no longer follows its attribute, and only the one in use may keep its own text.
    for (const field of dialog.body.querySelectorAll("input")) {
      if (field.inputMode && field !== document.activeElement) field.value = field.defaultValue;
    }
  }

  change(rules);
  return dialog.closed;
}
