// Going over the last hand of bridge. The host works it out when it is asked.

/** @import { Child } from "./dom.js" */
/** @import { Review, ReviewBlock } from "./types" */

import { control, html, withSuits } from "./dom.js";
import { address } from "./link.js";
import { closer, open, openSubject } from "./sheet.js";
import { inOurLanguage, say } from "./words.js";

/**
 * @param {"hand" | "computer"} page
 * @param {Child} replay The button that deals the hand again, if it is on offer.
 * @param {Map<string, Review>} known The pages that have come, so that going back asks for none again.
 */
export async function showReview(page, replay, known = new Map()) {
  const subject = `review ${page}`;
  const isHand = page === "hand";
  /** @param {"hand" | "computer"} other @param {string} label */
  const wayTo = (other, label) => control({}, () => showReview(other, replay, known), label);
  const back = () => wayTo("hand", say("postmortem-button-hand"));
  if (!known.has(page)) {
    show(subject, [{ kind: "line", text: say("postmortem-solving") }], back, [!isHand && back()]);
    const fetched = await fetch(`${address}/review/${page}${inOurLanguage}`)
      .then((answer) => answer.json())
      .catch(() => null);
    if (fetched) known.set(page, fetched);
    if (openSubject() !== subject) return;
  }
  const review = known.get(page);
  /** @type {ReviewBlock[]} */
  const blocks = review?.blocks ?? [{ kind: "line", text: say("page-review-unreachable") }];
  const computer =
    review?.has_computer === true && wayTo("computer", say("postmortem-button-computer"));
  show(subject, blocks, back, [isHand ? computer : back(), replay]);
}

/**
 * @param {string} subject
 * @param {ReviewBlock[]} blocks
 * @param {() => Child} back Makes the button that leads to the whole hand.
 * @param {Child[]} buttons
 */
function show(subject, blocks, back, buttons) {
  /** @param {ReviewBlock[]} moment */
  const look = (moment) => show("review moment", moment, back, [back()]);
  const contents = html("div", { class: "review" }, ...blocks.map((it) => drawBlock(it, look)));
  open(subject, say("postmortem-title"), [contents], [closer(say("page-close")), ...buttons]);
}

/**
 * @param {ReviewBlock} block
 * @param {(moment: ReviewBlock[]) => void} look
 */
function drawBlock(block, look) {
  switch (block.kind) {
    case "heading":
      return html("h3", {}, block.text);
    case "line":
      return html("p", {}, withSuits(block.text));
    case "link":
      return control({}, () => look(block.blocks), withSuits(block.text));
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
