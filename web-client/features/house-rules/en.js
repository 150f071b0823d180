// The words of the editor and of links in English, with the switches that every game has.

/** @import {SwitchWords} from "./switches.js" */

/** @param {number} n @param {string} thing */
const count = (n, thing) => `${n} ${thing}${n === 1 ? "" : "s"}`;

/** @type {Record<string, SwitchWords>} */
const switches = {
  match_points: {
    title: "Points that end the match",
    label: (n) => (n ? count(n, "point") : "No limit"),
    says: (n) => (n ? `The match ends once someone has ${n} points.` : "No score ends the match."),
  },
  match_rounds: {
    title: "Rounds in a match",
    label: (n) => (n ? count(n, "round") : "No limit"),
    says: (n) =>
      n ? `The match ends after ${count(n, "round")} at the latest.` : "A match may have any number of rounds.",
  },
};

export default {
  switches,
  /** @param {string} preset */
  differences: (preset) => `Differences from ${preset}`,
  /** @param {string} preset */
  unchanged: (preset) => `${preset}, with nothing changed.`,
  cutLink: "This link to house rules was cut short, so it has not been used. Ask for the whole link.",
  /** @param {string} rule */
  unknownInLink: (rule) =>
    `The link’s rules have not been used: this table does not know “${rule}”. Perhaps the link was cut short.`,
  /** @param {string} why */
  unplayableLink: (why) => `The link’s rules have not been used. ${why}`,
  title: "House rules",
  startFrom: "Start from",
  /** @param {number} n */
  changes: (n) => count(n, "change"),
  /** @param {string} label */
  reset: (label) => `Reset: ${label}`,
  /** @param {number} from @param {number} to */
  range: (from, to) => `Enter a whole number from ${from} to ${to}, or choose a value.`,
  usualValues: "Usual values",
  unusedChanges: "Your changes are not in use yet",
  unusedMeans: "The table keeps its rules until you use the new ones.",
  keepEditing: "Keep editing",
  dropChanges: "Drop the changes",
  restored: "Here are your changes from last time. They are not in use yet.",
  use: "Use these rules",
  keepOrShare: "Keep or share",
  yours: "Your rules",
  name: "Name for these rules",
  nameExample: "Grandma’s rules",
  nameMissing: "Give the rules a name first.",
  keep: "Keep",
  replace: "Replace",
  /** @param {string} name */
  kept: (name) => `“${name}” is kept in this browser.`,
  link: "Link to these rules",
  copy: "Copy link",
  copied: "The link is copied.",
  copyYourself: "Copy the marked link.",
  delete: "Delete",
  /** @param {string} name */
  deleteNamed: (name) => `Delete “${name}”`,
  deleteMeans: "The rules go from this browser. Links to them still work.",
  allowed: "Allowed:",
  forbidden: "Not allowed:",
};
