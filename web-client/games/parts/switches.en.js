// The switches that several games have, in English.

import t from "../../i18n/en.js";

/** @import {SwitchWords} from "../../features/house-rules/switches.js" */

/** @type {Record<string, SwitchWords>} */
export default {
  claims: {
    title: "Claiming out of turn (“May I?”)",
    label: (n) => ["Never", "Once", "Twice", "3 times"][n],
    says: (n) =>
      n
        ? `${["Once", "Twice", "Three times"][n - 1]} a round you may claim a discard out of turn. It comes with a penalty card from the stock.`
        : "Nobody may take a discard out of turn.",
  },
  ace_penalty: {
    title: "Penalty for an ace",
    label: t.points,
    says: (n) => `An ace left in your hand costs ${t.points(n)}.`,
  },
  joker_penalty: {
    title: "Penalty for a joker",
    label: t.points,
    says: (n) => `A joker left in your hand costs ${t.points(n)}.`,
  },
};

/** Under a picture of a hand that costs 15. @param {string} n */
export const winnerGets = (n) => `they pay 15, the winner ${n}`;
