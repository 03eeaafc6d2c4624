// The auction and the bidding box, or dummy and the trick, above the hand.

/** @import { Auction, BiddingBox, BridgeSeat, BridgeTable, Drawing, Picture, Send } from "./types" */

import { button, classes, control, fill, hand, html, sprite, withSuits } from "./dom.js";
import { explain } from "./sheet.js";
import { say } from "./words.js";

/**
 * @param {BridgeTable} table
 * @param {Send} send
 * @returns {Drawing}
 */
export function drawBridge(table, send) {
  const faced = table.faced.map(({ name, cards }) =>
    html("div", { class: "faced" }, html("p", {}, name), hand(name, cards, send)),
  );
  const closing = table.closing_trick.length > 0 && drawLastTrick("closing", table.closing_trick);
  const middle = table.is_bidding ? drawAuction(table.auction, true) : drawTrick(table);
  return {
    table: [
      closing,
      ...faced,
      middle,
      table.bidding_box && drawBiddingBox(table.bidding_box, send),
    ],
    tray: [table.hand && hand(say("page-your-cards"), table.hand, send)],
    rows: 0,
    hasCards: table.hand !== null,
  };
}

/**
 * A tap on a call says what it means.
 * @param {Auction} auction
 * @param {boolean} isOpen
 */
export function drawAuction({ bidders, calls }, isOpen) {
  const made = calls.map(({ label, title, meaning }) =>
    control({ "aria-label": title }, () => explain(title, meaning), withSuits(label)),
  );
  const cells = isOpen ? [...made, "?"] : made;
  const rows = Array.from({ length: Math.ceil(cells.length / 4) }, (_, row) =>
    html("tr", {}, ...cells.slice(4 * row, 4 * row + 4).map((cell) => html("td", {}, cell))),
  );
  const names = bidders.map(({ name, is_vulnerable }) =>
    html("th", { scope: "col", class: classes({ vulnerable: is_vulnerable }) }, name),
  );
  const table = html(
    "table",
    { "aria-label": say("page-auction") },
    html("tr", {}, ...names),
    ...rows,
  );
  return html("div", { class: "auction" }, table);
}

/**
 * @param {string} look
 * @param {Picture[]} cards
 */
function drawLastTrick(look, cards) {
  const pictures = cards.map((card) => sprite(card.sprite, { "aria-label": card.label }));
  return html("p", { class: look }, say("page-last-trick"), html("span", {}, ...pictures));
}

/**
 * A level first and then its five bids, since all thirty-five would be too small to touch.
 * @param {BiddingBox} box
 * @param {Send} send
 */
function drawBiddingBox({ levels, others }, send) {
  const element = html("div", {
    class: "bidding",
    role: "group",
    "aria-label": say("page-bidding-box"),
  });
  const isOpen = levels.map((bids) => bids.some((bid) => !bid.is_dim));
  /** @param {number} shown */
  const draw = (shown) => {
    const tabs = isOpen.map((open, level) => {
      const state = { "aria-pressed": level === shown, disabled: !open };
      const name = String(level + 1);
      return control(
        { "aria-label": `${say("page-level")} ${name}`, ...state },
        () => draw(level),
        name,
      );
    });
    const [bids, rest] = [levels[shown] ?? [], others].map((calls) =>
      html("div", { class: "calls" }, ...calls.map((call) => button(call, send))),
    );
    fill(element, html("div", { class: "levels" }, ...tabs), bids ?? null, rest ?? null);
  };
  const raised = levels.findIndex((bids) => bids.some((bid) => bid.is_down));
  draw(raised >= 0 ? raised : isOpen.indexOf(true));
  return element;
}

/**
 * Until the next is led, the last trick stays in the middle.
 * @param {BridgeTable} table
 */
function drawTrick({ seats }) {
  const isBetween = seats.every((seat) => seat.card === null);
  const places = seats.map((seat, place) => drawPlace(seat, place, isBetween));
  const last = seats.flatMap(({ last_card: card }) => (card && !isBetween ? [card] : []));
  return html("div", { class: "trick" }, ...places, last.length > 0 && drawLastTrick("last", last));
}

/**
 * @param {BridgeSeat} seat
 * @param {number} place
 * @param {boolean} showsLast
 */
function drawPlace(seat, place, showsLast) {
  const card = showsLast ? seat.last_card : seat.card;
  return html(
    "div",
    { class: classes({ [`place-${place}`]: true, "in-turn": seat.is_in_turn, over: showsLast }) },
    html("p", {}, html("b", {}, seat.name), html("i", {}, seat.role)),
    card ? sprite(card.sprite, { "aria-label": card.label }) : html("span", { class: "space" }),
  );
}
