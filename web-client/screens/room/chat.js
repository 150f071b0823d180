// The chat and the quick reactions. It takes a place of its own on the screen, and never lies over the cards.

import { t } from "../../i18n/words.js";
import { send, state, update } from "../../state/state.js";
import { isTalk, lineElement, narrate, REACTIONS } from "../../table/narration.js";
import { button, form, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import words from "./en.js";

/** @import {View} from "../../net/wire.js" */

const LONGEST = 300;
const SHOWN = 200;

/** @param {string} text @param {HTMLInputElement} input */
async function say(text, input) {
  if (!text.trim()) return;
  input.value = "";
  if (!(await send("chat", { text }))) input.value ||= text;
}

const close = () => update({ chatOpen: false });

/** @param {KeyboardEvent} event */
function onkeydown({ key }) {
  if (key === "Escape") close();
}

/** @param {View} view */
export function chatPanel(view) {
  const talk = state.events.filter(isTalk).slice(-SHOWN);
  const reactions = Object.entries(REACTIONS).map(([reaction, picture]) =>
    button(picture, () => send("react", { reaction }), { class: "round quiet", "aria-label": t.reactions[reaction] }),
  );
  const lines = talk.length
    ? h(
        "ol",
        {},
        narrate(talk, view).map((line) => lineElement(line)),
      )
    : h("p", { class: "muted" }, words.noChat);
  const input = h("input", {
    maxlength: LONGEST,
    "aria-label": words.message,
    placeholder: words.message,
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
  });
  return h(
    "section",
    { class: "chat paper", key: "chat", "aria-label": words.chat, onkeydown },
    h("h2", {}, words.chat),
    h("div", { class: "talk", tabindex: 0 }, lines),
    h("div", { class: "reactions" }, reactions),
    form(
      "say",
      say,
      input,
      h("button", { class: "round primary", "aria-label": words.send }, icon("up")),
      iconButton("close", t.close, close),
    ),
  );
}
