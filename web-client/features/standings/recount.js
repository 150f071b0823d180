// When the table's standings last changed other than by a round's end.

import { state } from "../../state/state.js";

const CHANGES = ["merged", "struck", "unstruck", "ended"];

/** That event's number. */
export const lastRecount = () =>
  state.events.findLast((event) => event.type === "notice" && CHANGES.includes(event.what))?.n;
