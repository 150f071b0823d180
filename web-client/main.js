// Starts the page, and draws the screen that the state calls for.

import { keepNotified } from "./features/push/subscription.js";
import { t } from "./i18n/words.js";
import { begin } from "./net/session.js";
import { banner } from "./net/trouble.js";
/** @import {Child} from "./ui/dom.js" */
import { watchForUpgrades } from "./net/upgrade.js";
import { roomScreen } from "./screens/room/frame.js";
import { doorScreen } from "./screens/start/door.js";
import { outsideScreen } from "./screens/start/outside.js";
import { startScreen } from "./screens/start/start.js";
import { fitMelds } from "./screens/table/fit.js";
import { preferences } from "./store/saved.js";
import { isCounting, myTurn, observers, state, update } from "./store/state.js";
import { followHistory } from "./ui/back.js";
import { h, patch } from "./ui/dom.js";
import { screenTap } from "./ui/taps.js";
import { keepScreenAwake } from "./ui/wake-lock.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @returns {Child} */
function content() {
  if (state.screen === "start") return startScreen();
  if (state.screen === "outside") return outsideScreen();
  if (state.screen === "entering" || !state.view) return h("h1", { class: "unseen" }, t.title);
  return state.screen === "door" ? doorScreen(state.view) : roomScreen(state.view);
}

let lastScene = "";

const handCards = () => [...screen.querySelectorAll("#hand [data-card]")];

function draw() {
  const focused = document.activeElement;
  const place = focused ? Math.max(0, handCards().indexOf(focused)) : 0;
  patch(screen, banner(), content());
  if (focused && !focused.isConnected) refocus(place);
  const scene = `${state.screen} ${state.view?.status}`;
  if (scene !== lastScene) scrollTo(0, 0);
  lastScene = scene;
  fitMelds();
  document.documentElement.classList.toggle("four-colours", preferences.fourColours);
  const onTurn = state.screen === "room" && state.view && myTurn(state.view);
  const title = state.view?.title ?? t.title;
  const wanted = onTurn ? `● ${t.yourTurn} · ${title}` : title;
  if (document.title !== wanted) document.title = wanted;
}

/** The focused element is gone: its neighbour in the hand takes over, or else the heading. @param {number} place */
function refocus(place) {
  const cards = handCards();
  const next = cards[place] ?? cards.at(-1) ?? screen.querySelector("[data-headline]") ?? screen.querySelector("h1");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

observers.add(draw);
document.addEventListener("click", screenTap, true);
// Each screen starts at its top, where the start page has one's own tables.
history.scrollRestoration = "manual";
addEventListener("popstate", followHistory);
addEventListener("resize", () => update());
setInterval(() => state.view && isCounting(state.view) && update(), 1000);
watchForUpgrades();
keepScreenAwake();
keepNotified();
begin();
