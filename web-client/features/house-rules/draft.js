// Keeps the editor's unused changes, so that neither a reload nor a closed dialog loses them.

import { state } from "../../state/state.js";
import { recall, remember } from "../../state/storage.js";
import { sameRules } from "./saved.js";

/** @import {Rules} from "../../net/wire.js" */

/** @typedef {{room: string | undefined, from: Rules, rules: Rules}} Draft */

/** The changes that were last made to these rules in this room. @param {Rules} from */
export function draftOf(from) {
  const draft = recall("rules-draft", /** @type {Draft | null} */ (null));
  return draft && draft.room === state.view?.room && sameRules(draft.from, from) ? draft.rules : undefined;
}

/** @param {Rules} from @param {Rules} rules */
export const keepDraft = (from, rules) =>
  remember("rules-draft", sameRules(from, rules) ? null : { room: state.view?.room, from, rules });

export const dropDraft = () => remember("rules-draft", null);
