// The buttons under the hand: the left one starts a meld or clears the draft, and the right one gets on with the turn.

import { current, state } from "../../state/state.js";
import { decline, hintedNow, isBusy, mainButton, move, tool } from "../../table/index.js";
import { classes } from "../../ui/dom.js";
import * as discarding from "../parts/discard.js";
import * as drawing from "../parts/draw.js";
import turnWords from "../parts/en.js";
import * as laying from "../parts/lay.js";
import { legal } from "../parts/legal.js";
import { commit, endsTurn } from "./commit.js";
import { chosen, draftOf, isDrafting, isOwn, placeOf, putAllBack, stepBack, verdictOf } from "./draft.js";
import { laysOrDraws, words } from "./look.js";
import { otherEnd, putApart, putOn, split, tail, takeBack } from "./pushing.js";
import { nextStep, takeStep } from "./walk.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Pile} from "../../table/index.js" */

/** @param {string} key @param {string} label @param {() => unknown} onclick */
const plain = (key, label, onclick) => mainButton(label, "", onclick, { class: "main plain wraps", key });

/** An opening that the hand holds goes down with one tap, as in Rommé. @param {View} view */
export const opensAtOnce = (view) =>
  view.needed > 0 && !chosen().length && !isDrafting() && !nextStep() && laying.isReadyToLay(view);

/** @param {View} view */
function left(view) {
  if (opensAtOnce(view)) return laying.layButton(view);
  if (!chosen().length && isDrafting()) return plain("clear", words().putAllBack, putAllBack);
  const props = { class: "main primary wraps", key: "lay", "aria-disabled": !chosen().length };
  return mainButton(words().newMeld, "", () => putApart(), props);
}

/** What else the picked cards can do, if anything. */
function forPicked() {
  const [{ picked }, end] = [draftOf(), otherEnd()];
  if (tail().length) return plain("split", words().split, split);
  if (end !== undefined) return plain("end", words().otherEnd, () => putOn(placeOf(end), end));
  return picked.length > 0 && picked.every((id) => isOwn(id)) && plain("take", words().takeBack, () => takeBack());
}

function stepButton() {
  const step = nextStep();
  const props = { class: "main plain hinted", key: "step" };
  return step && mainButton(words().nextMove, `${step.number} / ${step.of}`, takeStep, props);
}

export const commitLabel = () => (endsTurn() ? turnWords.done : turnWords.layDown);

/** @param {View} view */
function commitButton(view) {
  const { verdict } = draftOf();
  const ready = verdictOf()?.problem === null;
  return mainButton(commitLabel(), view.needed ? `${verdict?.points ?? "…"} / ${view.needed}` : "", commit, {
    class: ready ? "main primary" : "main plain",
    key: "commit",
    "aria-busy": isBusy("commit"),
  });
}

/** @param {Pile} from */
export function draw(from) {
  if (!laysOrDraws(current())) return drawing.draw(from);
  const drawOne = () => (legal("undo").length ? decline(words().laidSoNoDraw) : [{ type: "draw", from }]);
  return unlessDrafting(() => move(from, [], drawOne))();
}

/** Does what the right button says while nothing is picked. @param {View} view */
export function finish(view) {
  if (isDrafting()) return commit();
  if (!laysOrDraws(view)) return discarding.finish();
  return legal("pass").length ? drawing.pass() : draw("stock");
}

/** Lets a tap through unless a draft is in its way. @param {() => unknown} then */
export const unlessDrafting = (then) => () => (isDrafting() ? decline(words().finishFirst(commitLabel())) : then());

/** @param {View} view */
function endButton(view) {
  if (!laysOrDraws(view)) return discarding.doneButton(view, discarding.finish, !!verdictOf()?.fits.length);
  const passing = legal("undo").length ? turnWords.done : turnWords.pass;
  return mainButton(legal("pass").length || !view.stock ? passing : words().draw, "", () => finish(view), {
    class: classes("main plain", { hinted: hintedNow() }),
    key: "done",
    "aria-disabled": !view.legal.length,
    "aria-busy": !!state.pending,
  });
}

/** @param {View} view */
export const buttons = (view) => [
  draftOf().stages.length ? tool("undo", words().stepBack, stepBack) : drawing.undoTool(),
  left(view),
  forPicked() || stepButton() || (isDrafting() ? commitButton(view) : endButton(view)),
];
