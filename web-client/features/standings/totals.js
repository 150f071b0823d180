// Each person's totals, and how one of them has done against each of the others.

import { language } from "../../i18n/words.js";
import { tileOf } from "../../table/games.js";
import { picker } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { avatar } from "../../ui/faces.js";
import words from "./en.js";

/** @import {Total} from "./types.js" */

/** What these games count as a feat: "rummy", "gin", or "rummy or gin". @param {string[]} presets */
export function featsOf(presets) {
  const names = new Set(presets.flatMap((preset) => tileOf({ preset }).feat ?? []));
  return new Intl.ListFormat(language, { type: "disjunction" }).format(names);
}

/** @param {Total[]} people @param {string} heading @param {boolean} averaged @param {string} feats */
export function totals(people, heading, averaged, feats) {
  const headings = [heading, words.wins, words.matches, averaged && words.average];
  const rows = people.map((total) => {
    const average = total.average.toLocaleString(language).replace("-", "−");
    const facts = [
      words.roundsWon(total.rounds_won),
      total.feats > 0 && words.feats(total.feats, feats),
      total.longest_streak > 1 && words.streak(total.longest_streak),
    ].filter(Boolean);
    return h(
      "tbody",
      { key: total.person },
      h(
        "tr",
        {},
        h("th", { scope: "rowgroup" }, h("span", { class: "who" }, avatar(total), h("bdi", {}, total.name))),
        h("td", { class: "wins" }, total.wins),
        h("td", {}, total.matches),
        averaged && h("td", {}, average),
      ),
      h("tr", {}, h("td", { class: "facts muted", colspan: averaged ? 4 : 3 }, facts.join(" · "))),
    );
  });
  const head = headings.map((text) => text && h("th", { scope: "col" }, text));
  return h("table", { class: "standings-totals", key: "totals" }, h("thead", {}, h("tr", {}, head)), rows);
}

/** @param {Total[]} people @param {number} chosen @param {(person: number) => void} choose */
export function headToHead(people, chosen, choose) {
  const met = people.filter(({ against }) => against.length);
  const one = met.find(({ person }) => person === chosen) ?? met[0];
  if (!one) return false;
  const names = Object.fromEntries(people.map(({ person, name }) => [person, name]));
  const rows = one.against.map(({ person, ahead, level, behind }) =>
    h(
      "li",
      { key: person },
      h("span", {}, words.versus, " ", h("b", {}, h("bdi", {}, names[person]))),
      h("small", { class: "muted" }, words.record(ahead, level, behind)),
      h("span", { class: "share", "--ahead": ahead, "--level": level, "--behind": behind }, h("i"), h("i"), h("i")),
    ),
  );
  const options = Object.fromEntries(met.map(({ person, name }) => [person, name]));
  return h(
    "section",
    { class: "stack", key: "versus" },
    h("h3", {}, words.headToHead),
    picker(words.whose, options, one.person, (person) => choose(Number(person))),
    h("ul", { class: "standings-versus" }, rows),
  );
}
