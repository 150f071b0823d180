// Draws the screen that the state calls for, at every update.

import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/words.js";
import { isTemporary, ownPath } from "../net/address.js";
import { preferences } from "../state/saved.js";
import words from "../state/session.en.js";
import { isCounting, myTurn, observers, state, update } from "../state/state.js";
import { followHistory } from "../ui/back.js";
import { h } from "../ui/dom.js";
import { fetchRest, restIfHere } from "./on-demand.js";
import { Room } from "./room/frame.js";
import { Start } from "./start/start.js";
import { screenTap } from "./taps.js";

/** In milliseconds. So long the line is kept free for "Play now", and then for its deal. */
const PAUSE_BEFORE_REST = 2000;

function Screen() {
  const { screen, view, trouble, busy } = state;
  useLayoutEffect(() => {
    const timer = busy ? 0 : setTimeout(fetchRest, PAUSE_BEFORE_REST);
    return () => clearTimeout(timer);
  }, [busy]);
  useLayoutEffect(() => void scrollTo(0, 0), [screen, view?.status]);
  const why = trouble === "offline" && isTemporary(location.href) ? "moved" : trouble;
  return [h("div", { class: `banner ${trouble ?? ""}`, role: "status" }, why && words.trouble[why]), content()];
}

function content() {
  if (state.screen === "start") return h(Start);
  if (state.screen === "outside") return restIfHere()?.outsideScreen();
  if (state.screen === "entering" || !state.view) return h("h1", { class: "unseen" }, t.title);
  return state.screen === "door" ? restIfHere()?.doorScreen(state.view) : h(Room, { view: state.view });
}

const handCards = () => [...document.querySelectorAll("#hand [data-card]")];

function draw() {
  const focused = document.activeElement;
  const place = focused ? Math.max(0, handCards().indexOf(focused)) : 0;
  render(h(Screen), /** @type {HTMLElement} */ (document.getElementById("screen")));
  if (focused !== document.activeElement) refocus(focused, place);

  document.documentElement.classList.toggle("four-colours", preferences.fourColours);
  const onTurn = state.screen === "room" && state.view && myTurn(state.view);
  const title = state.view?.title ?? t.title;
  const wanted = onTurn ? `● ${t.yourTurn} · ${title}` : title;
  if (document.title !== wanted) document.title = wanted;
}

/** An element that is moved loses the focus. If it is gone, its neighbour in the hand takes over, or else the heading.
 * @param {Element | null} focused @param {number} place */
function refocus(focused, place) {
  const cards = handCards();
  const heading = document.querySelector("[data-headline]") ?? document.querySelector("h1");
  const next = focused?.isConnected ? focused : (cards[place] ?? cards.at(-1) ?? heading);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

export function showScreens() {
  if (ownPath()) fetchRest();
  observers.add(draw);
  document.addEventListener("click", screenTap, true);
  // Each screen starts at its top, where the start page has one's own tables.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => followHistory(state.chatOpen && (() => update({ chatOpen: false }))));
  addEventListener("resize", () => update());
  setInterval(() => state.view && isCounting(state.view) && update(), 1000);
}
