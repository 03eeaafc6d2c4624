// The players' names and clocks. The table keeps the time, and this only counts down from its word.

/** @import { Snapshot } from "./types" */

import { byId, classes, fill, html, sprite } from "./dom.js";
import { say } from "./words.js";

/** Below so many seconds, a clock turns red. */
const SHORT = 10;

let ticking = 0;

/** @param {number} seconds */
function spelled(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {Snapshot} snapshot */
export function showPlayers({ page, clocks }) {
  const arrived = Date.now();
  const draw = () => {
    const items = page.players.map((player, seat) => {
      const { is_you: you, is_deciding: deciding, portrait } = player;
      const spent = player.is_on_the_clock ? (Date.now() - arrived) / 1000 : 0;
      const given = clocks[seat] ?? null;
      const left = given === null ? null : given - spent;
      const isShort = left !== null && left < SHORT;
      return html(
        "li",
        { class: classes({ you, deciding, character: Boolean(portrait), short: isShort }) },
        portrait && sprite(portrait),
        html("span", {}, player.name),
        left === null ? you && html("i", {}, say("page-you")) : html("time", {}, spelled(left)),
      );
    });
    fill(byId("players"), ...items);
  };
  draw();
  clearInterval(ticking);
  if (page.players.some((player, seat) => player.is_on_the_clock && clocks[seat] !== null)) {
    ticking = setInterval(draw, 250);
  }
}
