// The faces to pick from. No two people in a room have the same.

import { everyone } from "../../../state/people.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { FACES, faceElement, faceName } from "../../../ui/faces.js";
import words from "./en.js";

/** @import {View} from "../../../net/wire.js" */

/** @param {View} view */
export function freeFaces(view) {
  const taken = everyone(view).map(({ person, face }) => person !== view.me && face);
  return FACES.filter((face) => !taken.includes(face));
}

/** @param {View} view @param {number | null | undefined} chosen @param {(face: number) => void} pick */
export function facePicker(view, chosen, pick) {
  const free = freeFaces(view);
  const choices = FACES.map((face) =>
    button(h("span", {}, faceElement(face)), () => pick(face), {
      class: "face-button",
      key: face,
      "aria-label": faceName(face),
      "aria-pressed": face === chosen,
      disabled: !free.includes(face),
    }),
  );
  return h("div", { class: "face-picker", role: "group", "aria-label": words.faces, key: "faces" }, choices);
}
