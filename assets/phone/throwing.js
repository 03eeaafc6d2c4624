// The felt on which a flick throws the dice.

import { html } from "./dom.js";
import { say } from "./words.js";

/** In pixels. Anything shorter is a stray touch. */
const SHORTEST = 40;
/** The speed of the hardest throw, in pixels a millisecond. */
const HARDEST = 3;

/** @param {(flick: [number, number]) => void} throwDice It is told how far right and up. */
export function flickPad(throwDice) {
  const pad = html("div", { class: "flick" }, html("b", {}), say("page-flick-to-throw"));
  /** @type {PointerEvent | null} */
  let start = null;
  pad.addEventListener("pointerdown", (event) => {
    start = event;
    pad.setPointerCapture(event.pointerId);
  });
  // Otherwise the browser takes the next tap for one that stops a fling.
  pad.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  pad.addEventListener("pointerup", (event) => {
    if (!start) return;
    const [right, up] = [event.clientX - start.clientX, start.clientY - event.clientY];
    const hardest = HARDEST * Math.max(1, event.timeStamp - start.timeStamp);
    start = null;
    if (Math.hypot(right, up) >= SHORTEST) throwDice([right / hardest, up / hardest]);
  });
  return pad;
}
