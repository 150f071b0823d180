// The ways into the replay, which is fetched when it is first wanted.

import { lazily } from "../../state/lazy.js";

const replay = () => lazily(import("../../features/replay/replay.js"));

/** @param {number} [round] by default the last that is finished */
export const openReplay = async (round) => (await replay()).openReplay({ round });

export const downloadRecord = async () => (await replay()).downloadRecord();
