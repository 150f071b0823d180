// How to play Räuber-Rommé under a table's switches, and the advice that holds there.

import { BREAK, chapters } from "../../../features/guide/chapters.js";
import { t } from "../../../i18n/words.js";
import shared from "../../parts/guide.en.js";
import { laysOrDraws, look } from "../look.js";
import { hasTiles } from "../tile-face.js";
import both from "./en.js";

/** @import {Table} from "../../../features/guide/chapters.js" */
/** @import {Picture} from "../../../features/house-rules/pictures.js" */

/** The words for the table's pieces, and a way to picture them. @param {Table} table */
const voiceOf = ({ rules }) => ({
  ...(hasTiles(rules) ? both.tiles : both.cards),
  drawn: (/** @type {Picture[]} */ ...pictures) => pictures.map((picture) => ({ ...picture, look: look(rules) })),
});

/** @param {Table} table */
export function ruleChapters(table) {
  const { rules, players, says, shown } = table;
  const { titles, rules: text, notes, drawn } = voiceOf(table);
  const [jokers, tiles, noDiscard] = [rules.jokers !== 0, hasTiles(rules), laysOrDraws(table)];
  return chapters(
    { ...shared.titles, ...titles },
    {
      aim: [text.aim, BREAK, players, text.pack, says("hand_size"), says("jokers")],
      melds: [
        text.set,
        drawn({ cards: "9C 9H 9S", ok: true }, { cards: "9C 9H 9H", ok: false, note: notes.twice }),
        text.run,
        drawn({ cards: "4D 5D 6D 7D", ok: true }, { cards: "4D 5S 6D", ok: false, note: notes.mixed }),
        says("ace"),
        shown("ace"),
      ],
      turn: [says("turn"), noDiscard ? text.layOrDraw : text.drawAndDiscard],
      opening: [
        text.opening,
        says("opening"),
        Number(rules.opening) > 0 && `${text.together} ${text.counting}`,
        shown("opening"),
      ],
      rearranging: [
        text.rearranging,
        drawn(
          { cards: "4H 5H 6H 7H 8H + 6H → 4H 5H 6H & 6H 7H 8H", note: notes.split },
          { cards: "5S 6S 7S 8S + 8C 8H → 5S 6S 7S & 8S 8C 8H", note: notes.borrow },
        ),
      ],
      controls: [text.move, text.gather, BREAK, text.draft, BREAK, text.drag],
      jokers: jokers && [text.joker, says("jokers_in_meld"), shown("jokers_in_meld")],
      scoring: [
        text.out,
        [
          ...drawn({ cards: "7H", note: t.points(7) }, { cards: "KS", note: t.points(tiles ? 13 : 10) }),
          ...drawn({ cards: "AS", note: t.points(tiles ? 1 : 11) }),
          ...(jokers ? shown("joker_penalty") : []),
        ],
        says("winner_collects"),
        ...(noDiscard ? [text.passing] : [text.stock, text.stalemate]),
      ],
      match: [
        shared.sum,
        rules.match_points !== null && says("match_points"),
        rules.match_rounds !== null && says("match_rounds"),
        shared.champion,
      ],
    },
  );
}

/** @param {Table} table */
export function adviceChapters(table) {
  const { advice, titles, drawn } = voiceOf(table);
  return chapters(titles, {
    spare: [advice.spare, drawn({ cards: "9C 9D 9H 9S" }, { cards: "4D 5D 6D 7D" })],
    crosswise: [advice.crosswise, drawn({ cards: "4H 5H 6H & 4S 5S 6S & 4C 5C 6C → 4H 4S 4C & 5H 5S 5C & 6H 6S 6C" })],
    free_joker: table.rules.jokers !== 0 && [advice.freeJoker, drawn({ cards: "4D JK=5D 6D + 5D → 4D 5D 6D & JK" })],
    ahead: [advice.ahead],
  });
}
