// Contract Rummy in the replay: each round's contract, and its endings.

import * as is from "../../../features/replay/shapes.js";
import { contractOf, inWords } from "../contracts.js";
import words from "./en.js";

/** @import {GameReplay} from "../../../features/replay/game.js" */
/** @import {Rules} from "../../../net/wire.js" */

export { MOVES } from "../../parts/replay/claims.js";

export const { endings, kinds } = words;

/** @type {GameReplay["shapes"]} */
export const shapes = () => ({ result: is.shape({ ending: is.oneOf(Object.keys(endings)) }) });

/** @param {Rules} rules @param {number} round */
export const dealt = (rules, round) => words.contract(inWords(contractOf(rules, round)));
