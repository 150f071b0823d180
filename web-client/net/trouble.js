// Says why moves cannot be made just now, and what could be done about it.

import { wordsOf } from "../i18n/words.js";
import { state, update } from "../store/state.js";
import { h } from "../ui/dom.js";

/** @typedef {"offline" | "not_stored" | "blocked"} Trouble `blocked`: pages come through, but no socket does */

/** @type {typeof import("./session.en.js").default} */
const words = wordsOf("net/session");

/** @param {import("./socket.js").Trouble | null} trouble */
export async function noteTrouble(trouble) {
  if (trouble !== "no_socket") return trouble === state.trouble || update({ trouble });
  if (!state.trouble) update({ trouble: "offline" });
  const answers = await fetch("/healthz", { cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );
  if (state.trouble) update({ trouble: answers ? "blocked" : "offline" });
}

export const banner = () =>
  h(
    "div",
    { class: `banner ${state.trouble ?? ""}`, role: "status", key: "banner" },
    state.trouble && words.trouble[state.trouble],
  );
