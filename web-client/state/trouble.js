// Finds out why moves cannot be made just now.

import { address } from "../net/address.js";
import { state, update } from "./state.js";

/** @param {import("../net/socket.js").Trouble | null} trouble */
export async function noteTrouble(trouble) {
  if (trouble !== "no_socket") return trouble === state.trouble || update({ trouble });
  if (!state.trouble) update({ trouble: "offline" });
  const answers = await fetch(address("healthz"), { cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );
  if (state.trouble) update({ trouble: answers ? "blocked" : "offline" });
}
