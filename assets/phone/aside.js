// What an evening adds to a game: a team's votes, the audience's guesses, and its reactions.

/** @import { Aside, Board, Send } from "./types" */

import { button, byId, html, sprite } from "./dom.js";
import { say } from "./words.js";

/** When the vote that is being counted down closes, by the table's own time. */
let closing = 0;
const shownCheers = new Set();

/**
 * @param {Board} board
 * @param {Aside | undefined} aside
 * @returns {Board}
 */
export function withArrows(board, aside) {
  const [arrows, sums] = [[...board.arrows], [...board.sums]];
  for (const { from, to, votes, is_own } of aside?.arrows ?? []) {
    const kind = is_own ? "own-vote" : "vote";
    arrows.push({ kind, from, to, is_dashed: votes === null });
    if (votes !== null) sums.push({ kind, between: [from, to], text: String(votes) });
  }
  return { ...board, arrows, sums };
}

/**
 * A row that keeps its room while nothing is asked. Nothing, for somebody who is never asked.
 * @param {Aside | undefined} aside
 * @param {Send} send
 */
export function drawGuesses(aside, send) {
  const group = { class: "guesses", role: "group", "aria-label": say("page-your-guess") };
  return aside?.guesses ? [html("div", group, ...aside.guesses.map((it) => button(it, send)))] : [];
}

/**
 * These lie over the page, and take no room in it.
 * @param {Aside | undefined} aside
 */
export function showOverlays(aside) {
  const [countdown, chances] = [byId("countdown"), byId("chances")];
  const [deadline = 0, seconds = 0] = aside?.countdown ?? [];
  countdown.hidden = seconds === 0;
  if (deadline !== closing) countdown.animate({ scale: ["1 1", "0 1"] }, 1000 * seconds);
  closing = deadline;

  const chance = aside?.winning_chance ?? null;
  chances.hidden = chance === null;
  chances.style.setProperty("--chance", `${100 * (chance ?? 0)}%`);
  chances.setAttribute("aria-label", say("page-chances"));

  for (const { id, sprite: picture, name } of aside?.cheers ?? []) {
    if (shownCheers.has(id)) continue;
    shownCheers.add(id);
    const cheer = html("div", { class: "cheer" }, sprite(picture), html("b", {}, name));
    cheer.style.left = `${10 + ((shownCheers.size * 37) % 65)}%`;
    cheer.addEventListener("animationend", () => cheer.remove());
    document.body.append(cheer);
  }
}
