// The ways into the replay, which is fetched when it is first wanted.

import { lazily } from "../../state/lazy.js";

export const replay = () => lazily(import("./replay.js"));

/** @param {number} [round] by default the last that is finished */
export const openReplay = async (round) => (await replay()).openReplay({ round });

export const downloadRecord = async () => (await replay()).downloadRecord();
