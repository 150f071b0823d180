// Klopfen, or "May I?": asking for a discard out of turn.

import { allSwitches } from "../../net/config.js";
import { current, myTurn, players, state } from "../../state/state.js";
import { chip, hintedAs, mayHurry, mention, move } from "../../table/index.js";
import { cardText } from "../../ui/cards.js";
import { icon } from "../../ui/icons.js";
import words from "./claims.en.js";
import { draw, mayDraw } from "./draw.js";

/** @import {Rules, View} from "../../net/wire.js" */
/** @import {Badge, EventKind, Key, Pile, Refusals} from "../../table/index.js" */

/** Null where the table plays without claims. @param {View} view @returns {{claims_left: number[], open: boolean} | null} */
const facts = (view) => (view.public?.claims_left.length ? view.public : null);

/** @param {View} view */
const left = (view) => facts(view)?.claims_left[view.you ?? -1] ?? 0;

/** @param {View} view */
const waiting = (view) => view.you !== null && view.claims.includes(view.you);

/** @param {{legal: {type: string}[]}} view */
const mayClaim = ({ legal }) => legal.some(({ type }) => type === "claim");

/** Whether a tap on the discard pile means a claim. @param {View} view */
const offered = (view) => !!facts(view) && view.status === "playing" && view.you !== null && !myTurn(view);

/** In milliseconds. Nobody knows a card and reaches it sooner, so such a tap was on its way to the card before. */
const REACTION_TIME = 600;

/** It names the card that was on the screen, so that it cannot win a later one. Failing is nobody's mistake. */
function claim() {
  const card = current().discard.top;
  const { covered } = state;
  const wasOpen = covered && mayClaim(covered.before);
  if (wasOpen && Date.now() - covered.at < REACTION_TIME) {
    return mention(words.overtaken(cardText(covered.before.discard.top ?? "")));
  }
  if (!card) return mention(words.notOpen);
  return move("discard", [], () => [{ type: "claim", card }], mention);
}

/** What a claim changes about a pile. @param {View} view @param {Pile} from */
export function pile(view, from) {
  if (from !== "discard" || !offered(view)) return {};
  const open = mayClaim(view);
  return {
    onclick: claim,
    target: open,
    hinted: !!hintedAs("claim"),
    offer: open ? words.mayI(left(view)) : waiting(view) ? words.asked : "",
  };
}

/** Off turn. @param {View} view */
export function advice(view) {
  if (!offered(view)) return "";
  const { name } = players(view)[view.turn];
  const card = cardText(view.discard.top ?? "");
  if (waiting(view)) return words.waitFor(card, name);
  if (!mayClaim(view)) return "";
  return mayHurry(view) ? words.mayClaimAlone(card) : words.mayClaim(name, card);
}

/** On turn, while others wait to hear whether they get the discard. @param {View} view */
export function drawAdvice(view) {
  if (!facts(view) || !view.claims.length) return "";
  const names = view.claims.map((seat) => players(view)[seat].name);
  return words.wanted(names, cardText(view.discard.top ?? ""), mayDraw("discard"));
}

/** @param {View} view */
export function news(view) {
  /** @type {any[]} */
  const events = view.events;
  const event = events.findLast(({ type, seat, claim_again }) =>
    type === "undid" ? claim_again?.includes(view.you) : seat === view.you && /^claim_(won|lapsed)$/.test(type),
  );
  if (!event) return "";
  const name = (/** @type {number} */ seat) => players(view)[seat].name;
  if (event.type === "undid") {
    return mayClaim(view) ? words.putBack(name(event.seat), cardText(view.discard.top ?? "")) : "";
  }
  const card = cardText(event.card);
  if (event.type === "claim_won") return words.won(card, left(view));
  return `${words.lapsed[event.why]?.(card, event.to == null ? "" : name(event.to)) ?? ""} ${words.costNothing}`;
}

/** A card that is dragged from the pile out of turn is claimed. @param {Pile} from */
export const drawOrClaim = (from) => (from === "discard" && offered(current()) ? claim() : draw(from));

/** @returns {Key[]} */
export const keys = () =>
  allSwitches(current().rules).claims ? [{ letter: "k", does: words.claimKey, press: claim }] : [];

/** @param {View} view @param {number} at @returns {Badge[]} */
export function badges(view, at) {
  if (view.claims?.includes(at)) return [{ kind: "claiming", shown: words.knocks, spoken: words.claiming }];
  const claims = facts(view)?.claims_left[at];
  return claims ? [{ kind: "claims-left", shown: [icon("rap"), claims], spoken: words.claimsLeft(claims) }] : [];
}

/** @type {Record<string, EventKind>} */
export const events = {
  claimed: {
    deed: ({ card }) => words.deeds.claimed(chip(card)),
    call: () => words.call,
    sound: "rap",
    motion: (_, { rap }) => rap(),
  },
  claim_won: {
    deed: ({ card }) => words.deeds.claim_won(chip(card)),
    call: ({ card, seat }, { you }) => words.gets(cardText(card), seat === you),
    sound: "draw",
    motion({ card }, { gain, pile, stock }) {
      gain(card, pile);
      gain(null, stock, 210);
    },
    fromStock: true,
  },
  claim_lapsed: { deed: ({ card }) => words.deeds.claim_lapsed(chip(card)) },
};

/** @type {Refusals} */
export const refusals = {
  stale_step: (_, view) => offered(view) && words.refused.too_late,
  claim_not_allowed: ({ why }, view) =>
    why === "too_late" && !facts(view)?.open ? words.notOpen : (words.refused[why] ?? words.notAllowed),
};

/** @param {Rules} rules */
export const slowNote = ({ claims }) => (claims ? words.notWhenSlow : "");

export const slowSwitches = { claims: 0 };
