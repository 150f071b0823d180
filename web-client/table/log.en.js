// What the log says has happened, in English.

export default {
  /** @param {number} n @param {string} name */
  dealt: (n, name) => `Round ${n}. ${name} dealt.`,
  /** @param {number} n */
  youDealt: (n) => `Round ${n}. You dealt.`,
  rebuilt: "The discards were shuffled into a new stock.",
  yourStandIn: "Your stand-in",
  /** @param {string} name */
  standInFor: (name) => `Bot for ${name}`,
  /** @param {number} n */
  wholeLog: (n) => `Show all: ${n} more`,
  usedHint: "used a hint",
  /** @param {string} deed */
  takenBack: (deed) => `${deed} (taken back)`,
  /** @type {Record<string, (name: string) => string>} */
  notices: {
    joined: (name) => `${name} joined.`,
    left: (name) => `${name} left.`,
    removed: (name) => `${name} was removed.`,
    admitted: (name) => `${name} got a seat.`,
    next_deal: (name) => `${name} plays from the next deal.`,
    recognised: (name) => `${name} was let in from a new browser.`,
    took_host: (name) => `${name} is now the host, after 90 days without one.`,
    overflowed: () => "The table’s log was full, so it went back to the lobby.",
    declined: (name) => `${name} keeps watching.`,
    moved: (name) => `${name} changed devices.`,
    host: (name) => `${name} is now the host.`,
    stand_in: (name) => `A bot stands in for ${name}.`,
    back: (name) => `${name} is back.`,
    waiting: (name) => `The table waits for ${name}.`,
    timed_out: (name) => `${name} ran out of time.`,
    rematch: (name) => `${name} wants a rematch.`,
    shared_controls: (name) => `The table is waiting for ${name}, so the host’s controls are shared for now.`,
    ended: (name) => `${name} ended the match early.`,
    struck: (name) => `${name} struck a match from the standings.`,
    unstruck: (name) => `${name} lets a struck match count again.`,
    stand_in_stopped: (name) => `The bot no longer plays for ${name}.`,
    renamed: (name) => `${name} has a new name.`,
    closed: (name) => `${name} closed the table to newcomers.`,
    opened: (name) => `${name} opened the table to newcomers.`,
    merged: (name) => `Two entries for ${name} are now one.`,
    sits_out: (name) => `${name} sits out.`,
  },
  yourControlsShared: "The table was waiting for you, so your controls were shared.",
  youWinRound: "You win the round!",
  /** @param {string} name */
  winsRound: (name) => `${name} wins the round`,
  youWin: "You win!",
  /** @param {string} name */
  winsIt: (name) => `${name} wins`,
  youWinMatch: "You win the match!",
  /** @param {string} name */
  winsMatch: (name) => `${name} wins the match`,
  /** @type {Record<"drew" | "undid", string> & Record<"took" | "melded" | "laid_off" | "discarded", (cards: string) => string>} */
  deeds: {
    drew: "drew from the stock",
    undid: "undid that",
    took: (card) => `took ${card}`,
    melded: (cards) => `laid down ${cards}`,
    laid_off: (card) => `laid off ${card}`,
    discarded: (card) => `discarded ${card}`,
  },
};
