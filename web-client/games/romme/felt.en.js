// Rommé's marks and calls at a seat, in English.

export default {
  opened: "has opened",
  knocks: "May I?",
  claiming: "asks for the discard",
  call: "May I?",
  /** @param {number} n */
  claimsLeft: (n) => (n === 1 ? "1 claim left" : `${n} claims left`),
  /** @type {(card: string, own: boolean) => string} */
  gets: (card, own) => `${own ? "You get" : "Gets"} ${card} and a penalty card`,
};
