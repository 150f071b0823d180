// Whether, and how, this browser can put the page on the home screen.

/** @typedef {Event & {prompt: () => Promise<unknown>}} Prompt */

/** @type {Prompt | null} */
let prompt = null;

/** Chromium says once, soon after loading, that it could install the page. Its own banner would come in mid-game. */
export function awaitInstallPrompt() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    prompt = /** @type {Prompt} */ (event);
  });
}

export const installPrompt = () => prompt;

/** Only Safari on an iPhone or iPad has `standalone` and a touch screen. */
export const isAppleTouch = () => "standalone" in navigator && navigator.maxTouchPoints > 0;

export const isSafariTab = () => isAppleTouch() && !Reflect.get(navigator, "standalone");
