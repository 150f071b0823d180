// The dialog in which a host starts from a preset and changes what differs. The server says what can be played.

import { explain, t, wordsOf } from "../../i18n/words.js";
/** @import {Request, Rules, SwitchValue} from "../../net/wire.js" */
import { allSwitches, config } from "../../net/config.js";
import { openDialog } from "../../ui/dialog.js";
import { h, patch } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { deleteRules, keepOrShare } from "./keeping.js";
import { savedRules } from "./saved.js";
import { outOfRange, switchCard } from "./switch-card.js";
import { changed, GROUPS, offered, shortest } from "./switches.js";

/** @type {typeof import("./en.js").default} */
const words = wordsOf("features/house-rules");

/** @param {Rules} rules as a link or an older release may have left them */
function withKnownSwitches(rules) {
  const known = Object.entries(rules).filter(([name, value]) => offered("", name, value));
  return allSwitches({ preset: Object.keys(config.presets)[0], ...Object.fromEntries(known) });
}

/** @param {Rules} one @param {Rules} other */
const same = (one, other) => JSON.stringify(shortest(one)) === JSON.stringify(shortest(other));

/** @param {{rules: Rules, seats: number, request: Request}} table @returns {Promise<Rules | null>} */
export async function editRules({ rules: given, seats, request }) {
  let rules = withKnownSwitches(given);
  /** Looking at another preset must not lose one's changes. @type {Record<string, Rules>} */
  const drafts = {};
  const unfolded = new Set(Object.keys(GROUPS).filter((group) => group === "common" || changesIn(group)));
  const refusal = h("p", { class: "error rules-refusal", role: "alert" });
  const share = h("button", { onclick: () => ifPlayable(offer) }, words.keepOrShare);
  const use = h("button", { class: "primary", onclick: () => ifPlayable(dialog.close) }, words.use);
  const dialog = openDialog({ title: words.title, actions: [refusal, share, use], wide: true });
  dialog.element.classList.add("rules-editor");

  /** @param {string} group */
  function changesIn(group) {
    return changed(rules).filter((name) => GROUPS[group].includes(name)).length;
  }

  /** @param {(rules: Rules) => void} [then] */
  async function ifPlayable(then) {
    const asked = rules;
    const mistyped = changed(asked).find((name) => !offered("", name, asked[name]));
    const why = mistyped
      ? `${words.switches[mistyped].title}: ${outOfRange(mistyped, words)}`
      : await request("check_rules", { rules: shortest(asked), seats }).then(() => "", explain);
    if (asked !== rules || !dialog.element.open) return;
    patch(refusal, why);
    for (const button of [share, use]) button.setAttribute("aria-disabled", String(why !== ""));
    if (!why) then?.(shortest(asked));
  }

  /** @param {Rules} sound */
  async function offer(sound) {
    if (document.querySelector(".rules-keeping")) return;
    await keepOrShare(sound, savedRules().find((each) => same(withKnownSwitches(each.rules), sound))?.name, words);
    render();
  }

  /** @param {Rules} next */
  function change(next) {
    drafts[rules.preset] = rules;
    rules = next;
    render();
    ifPlayable();
  }

  function presets() {
    const tiles = Object.keys(config.presets).map((preset) => {
      const onchange = () => change(drafts[preset] ?? allSwitches({ preset }));
      const input = h("input", { type: "radio", name: "preset", checked: preset === rules.preset, onchange });
      return h("label", {}, input, h("strong", {}, t.presets[preset]), h("small", {}, words.presets[preset]));
    });
    return h(
      "section",
      { key: "presets" },
      h("h3", { id: "rules-presets" }, words.startFrom),
      h("div", { class: "choices presets", role: "radiogroup", "aria-labelledby": "rules-presets" }, tiles),
    );
  }

  function saved() {
    const items = savedRules().map(({ name, rules: kept }) => {
      const own = withKnownSwitches(kept);
      const remove = async () => {
        if (!(await deleteRules(name, words))) return;
        render();
        dialog.body.focus();
      };
      return h(
        "li",
        { key: name },
        h("button", { "aria-pressed": same(own, rules), onclick: () => change(own) }, name),
        h("button", { class: "round quiet", "aria-label": words.deleteNamed(name), onclick: remove }, icon("close")),
      );
    });
    return (
      items.length > 0 &&
      h("section", { key: "saved" }, h("h3", {}, words.yours), h("ul", { class: "rules-saved" }, items))
    );
  }

  /** @param {string} group */
  function section(group) {
    const cards = GROUPS[group].map((name) =>
      switchCard(name, rules, (/** @type {SwitchValue} */ value) => change({ ...rules, [name]: value }), words),
    );
    const count = changesIn(group);
    const head = h(
      "summary",
      {},
      h("h3", {}, words.groups[group]),
      count > 0 && h("small", {}, words.changes(count)),
      icon("down"),
    );
    /** @param {Event & {currentTarget: HTMLDetailsElement}} event */
    const ontoggle = ({ currentTarget }) => (currentTarget.open ? unfolded.add(group) : unfolded.delete(group));
    return h(
      "details",
      { key: group, open: unfolded.has(group), ontoggle },
      head,
      h("div", { class: "switches" }, cards),
    );
  }

  function render() {
    patch(dialog.body, presets(), saved(), Object.keys(GROUPS).map(section));
    // A field that was typed in no longer follows its attribute, and only the one in use may keep its own text.
    for (const field of dialog.body.querySelectorAll("input")) {
      if (field.inputMode && field !== document.activeElement) field.value = field.defaultValue;
    }
  }

  change(rules);
  return dialog.closed;
}
