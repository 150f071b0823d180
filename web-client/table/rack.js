// The hand as the player has arranged it: groups, then loose cards. Pure functions from one rack to the next.

/** @import {Card} from "../net/wire.js" */
/** @import {Held, Rack} from "../state/shapes.js" */

/** @param {Rack} rack */
export const allIn = (rack) => [...rack.groups.flat(), ...rack.loose];

/** @param {Rack} rack @param {(held: Held) => boolean} stays @returns {Rack} */
export const only = (rack, stays) => ({
  ...rack,
  groups: rack.groups.map((group) => group.filter(stays)).filter((group) => group.length),
  loose: rack.loose.filter(stays),
});

/** For each card, the first of the candidates that is one and is not spoken for. @param {Held[]} candidates @param {Card[]} cards */
export function pick(candidates, cards) {
  const left = [...candidates];
  return cards.flatMap((card) => {
    const at = left.findIndex((held) => held.card === card);
    return at < 0 ? [] : left.splice(at, 1);
  });
}

/** @param {Rack} rack @param {Held[]} cards @returns {Rack} */
export function withGroup(rack, cards) {
  const rest = only(rack, (held) => !cards.includes(held));
  return { ...rest, groups: [...rest.groups, cards], mode: rack.mode === "own" ? "own" : "sorted" };
}

/** @param {Rack} rack @param {Held[]} cards @returns {Rack} */
export function withLoose(rack, cards) {
  const rest = only(rack, (held) => !cards.includes(held));
  return { ...rest, loose: [...cards, ...rest.loose], mode: rack.mode === "own" ? "own" : "sorted" };
}

/** Puts the cards next to another, in its group if it has one.
 * @param {Rack} rack @param {Held[]} cards @param {Held} neighbour @param {"before" | "after"} side @returns {Rack} */
export function beside(rack, cards, neighbour, side) {
  const rest = only(rack, (held) => !cards.includes(held));
  const both = side === "before" ? [...cards, neighbour] : [neighbour, ...cards];
  const insert = (/** @type {Held[]} */ row) => row.flatMap((held) => (held === neighbour ? both : held));
  const mode = rack.mode === "own" || rest.loose.includes(neighbour) ? "own" : "sorted";
  return { groups: rest.groups.map(insert), loose: insert(rest.loose), mode };
}

/** @param {Held[]} hand @param {Card[][]} melds @returns {Rack} */
export function byMelds(hand, melds) {
  let loose = hand;
  const groups = melds.map((cards) => {
    const group = pick(loose, cards);
    loose = loose.filter((held) => !group.includes(held));
    return group;
  });
  return { groups, loose, mode: "melds" };
}
