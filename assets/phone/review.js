// Going over the last hand of bridge. The host works it out when it is asked.

/** @import { Review, ReviewBlock } from "./types" */

import { control, html, withSuits } from "./dom.js";
import { address } from "./link.js";
import { closer, open, openSubject } from "./sheet.js";
import { inOurLanguage, say } from "./words.js";

/** @param {"hand" | "computer"} page */
export async function showReview(page) {
  const subject = `review ${page}`;
  const isHand = page === "hand";
  show(subject, [{ kind: "line", text: say("postmortem-solving") }], !isHand, false);
  /** @type {Review | null} */
  const review = await fetch(`${address}/review/${page}${inOurLanguage}`)
    .then((answer) => answer.json())
    .catch(() => null);
  if (openSubject() !== subject) return;
  /** @type {ReviewBlock[]} */
  const blocks = review?.blocks ?? [{ kind: "line", text: say("page-review-unreachable") }];
  show(subject, blocks, !isHand, isHand && review?.has_computer === true);
}

/**
 * @param {string} subject
 * @param {ReviewBlock[]} blocks
 * @param {boolean} leadsBack
 * @param {boolean} offersComputer
 */
function show(subject, blocks, leadsBack, offersComputer) {
  const buttons = [
    closer(say("page-close")),
    leadsBack && control({}, () => showReview("hand"), say("postmortem-button-hand")),
    offersComputer && control({}, () => showReview("computer"), say("postmortem-button-computer")),
  ];
  const contents = html("div", { class: "review" }, ...blocks.map(drawBlock));
  open(subject, say("postmortem-title"), [contents], buttons);
}

/** @param {ReviewBlock} block */
function drawBlock(block) {
  switch (block.kind) {
    case "heading":
      return html("h3", {}, block.text);
    case "line":
      return html("p", {}, withSuits(block.text));
    case "link":
      return control(
        {},
        () => show("review moment", block.blocks, true, false),
        withSuits(block.text),
      );
    case "grid":
      return html("table", {}, ...block.rows.map(drawRow));
    default:
      return html("div", { class: "compass" }, ...block.rows.map(drawHand));
  }
}

/**
 * @param {string[]} cells
 * @param {number} index
 */
function drawRow(cells, index) {
  return html("tr", {}, ...cells.map((it) => html(index === 0 ? "th" : "td", {}, withSuits(it))));
}

/** @param {string[]} lines The name, and then the suits. */
function drawHand([name, ...suits]) {
  const lines = suits.map((suit) => html("div", {}, withSuits(suit)));
  return html("div", {}, html("b", {}, name ?? ""), ...lines);
}
