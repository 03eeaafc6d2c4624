// A second tap must not press what the first has put under the finger.

const MILLISECONDS = 400;
const PIXELS = 24;

/** Drops every tap that comes soon after another, and at the same place. */
export function ignoreDoubleTaps() {
  let last = { time: -Infinity, x: 0, y: 0 };
  /** @param {MouseEvent} event */
  const check = (event) => {
    // A key or a screen reader has no place.
    if (event.detail === 0) return;
    const now = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    const isNear = Math.hypot(now.x - last.x, now.y - last.y) < PIXELS;
    if (isNear && now.time - last.time < MILLISECONDS) {
      event.stopPropagation();
      event.preventDefault();
    }
    last = now;
  };
  document.addEventListener("click", check, { capture: true });
}
