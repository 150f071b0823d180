// What a tap on the table means. Whatever is not allowed goes to the server all the same, which says why.

import { explain, language, t } from "../../i18n/words.js";
/** @import {Held} from "../../store/state.js" */
/** @import {Action} from "../../net/wire.js" */
import { request } from "../../net/socket.js";
import { preferences } from "../../store/saved.js";
import { attempt, current, myTurn, send, state, until, update } from "../../store/state.js";
import { chooseReading, chooseWay, confirmDiscard } from "./questions.js";
import { legal, mayDiscardSelection, previewed, select, selectedCards, takers, toggle, waysOnto } from "./selection.js";

/** @param {Action} [action] */
const gist = (action) => JSON.stringify(action, ["type", "from", "melds", "meld", "card"]);

/** Sends the actions one after the other; true if all were accepted. @param {Action[]} actions */
async function perform(actions) {
  if (state.pending.length) return false;
  const { hint } = state;
  update({ pending: actions, message: "" });
  const accepted = await attempt(async () => {
    for (const action of actions) {
      if (!state.view) return false;
      const { step } = state.view;
      await request("act", { step, action });
      await until(() => !state.view || state.view.step > step);
    }
    return true;
  });
  const rest = hint?.actions.slice(actions.length) ?? [];
  const followed = accepted && rest.length && actions.every((action, at) => gist(action) === gist(hint?.actions[at]));
  update({ pending: [], hint: followed ? { actions: rest, reason: "" } : state.hint });
  return accepted;
}

/** @param {string} code */
const refuse = (code) => update({ message: explain({ code }) });

/** @param {"stock" | "discard"} from */
export function draw(from) {
  const drawn = myTurn(current()) && current().phase === "play";
  return drawn ? update({ message: t.alreadyDrawn }) : perform([{ type: "draw", from }]);
}

export const undo = () => perform([{ type: "undo" }]);

/** @param {Held} held */
export async function discard(held) {
  if (state.pending.length) return;
  select([held]);
  const { card } = held;
  const holds = (/** @type {{card: string}} */ action) => action.card === card;
  const useful = card === "JK" || [...legal("lay_off"), ...legal("swap")].some(holds);
  const ask = preferences.askBeforeDiscard && useful && mayDiscardSelection();
  if (!ask || (await confirmDiscard(card))) await perform([{ type: "discard", card }]);
  else update({ discarding: false });
}

/** @param {Held} held */
export const tapCard = (held) => (state.discarding ? discard(held) : toggle(held));

export function tapDiscardPile() {
  const view = current();
  if (!myTurn(view) || view.phase === "draw") return draw("discard");
  return state.selected.length === 1 ? discard(state.selected[0]) : update({ message: t.selectOne });
}

export async function layDown() {
  await previewed();
  const { preview } = state;
  if (state.pending.length) return;
  const open = preview ? [preview, ...preview.readings].filter((reading) => reading.can_lay) : [];
  const melds = open.length ? [] : takers();
  if (melds.length) return melds.length > 1 ? update({ message: t.tapMeld }) : tapMeld(melds[0]);
  if (!preview?.melds.length) return update({ message: state.selected.length ? t.noMeldYet : t.selectFirst });

  const reading = open.length > 1 ? await chooseReading(open) : (open[0] ?? preview);
  if (reading && (await perform([{ type: "meld", melds: reading.melds }]))) select([]);
}

/** @param {number} meld */
export async function tapMeld(meld) {
  await previewed();
  if (state.pending.length) return;
  if (!state.selected.length) return update({ message: t.selectForLayOff });
  const ways = waysOnto(meld);
  if (ways.length) {
    const way = ways.length > 1 ? await chooseWay(current().melds[meld], ways) : ways[0];
    return way && perform(way);
  }
  const card = selectedCards().find((card) => !legal("lay_off").some((fit) => fit.meld === meld && fit.card === card));
  return card ? perform([{ type: "lay_off", meld, card }]) : refuse("does_not_fit");
}

/** "Done": discards the one selected card, or else gives owed jokers back and asks for the discard. */
export async function finish() {
  const view = current();
  if (state.pending.length) return;
  if (!myTurn(view) || view.phase === "draw") return refuse(myTurn(view) ? "wrong_phase" : "not_your_turn");
  if (state.discarding) return update({ discarding: false });
  if (mayDiscardSelection()) return discard(state.selected[0]);
  const owed = view.debts.map(() => /** @type {Action} */ ({ type: "return_joker" }));
  if (owed.length && !(await perform(owed))) return;
  select([]);
  update({ discarding: true, hint: null, message: owed.length ? t.jokerReturned : "" });
}

export async function askHint() {
  const { step } = current();
  const hint = await send("hint", { lang: language });
  if (!hint || step !== state.view?.step) return;
  select([]);
  update({ hint, discarding: false });
}
