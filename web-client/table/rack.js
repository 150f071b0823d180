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
  return { ...rack, groups: rest.groups.map(insert), loose: insert(rest.loose), mode };
}

/** Groups the hand by these melds. @param {Rack} rack @param {Held[]} hand @param {Card[][]} melds @returns {Rack} */
export function byMelds(rack, hand, melds) {
  let free = hand;
  const groups = melds.map((cards) => {
    const group = pick(free, cards);
    free = free.filter((held) => !group.includes(held));
    return group;
  });
  return { ...rack, groups, loose: allIn(rack).filter((held) => !groups.flat().includes(held)) };
}

/**
 * The held cards that are meant by these lots, each a meld or a single card. Of twins it is the one that is grouped
 * with others of its lot, or else a loose one.
 * @param {Rack} rack @param {Held[]} hand @param {Card[][]} lots
 */
export function meant(rack, hand, lots) {
  /** @type {Held[]} */
  const found = [];
  for (const cards of lots) {
    const fit = (/** @type {Held} */ held) => {
      const group = rack.groups.find((each) => each.includes(held));
      return group ? pick(group, cards).length : 1.5;
    };
    const free = hand.filter((held) => cards.includes(held.card) && !found.includes(held));
    free.sort((a, b) => fit(b) - fit(a));
    found.push(...pick(free, cards));
  }
  return found;
}
