// The auction and the bidding box, or dummy and the trick, above the hand.

/** @import { BiddingBox, BridgeSeat, BridgeTable, Send } from "./types" */

import { button, classes, control, fill, hand, html, sprite, withSuits } from "./dom.js";
import { say } from "./words.js";

/**
 * @param {BridgeTable} table
 * @param {Send} send
 */
export function drawBridge(table, send) {
  const faced = table.faced.map(({ name, cards }) =>
    html("div", { class: "faced" }, hand(`${name}'s cards`, cards, send)),
  );
  return [
    ...faced,
    table.is_bidding ? drawAuction(table) : drawTrick(table),
    table.bidding_box && drawBiddingBox(table.bidding_box, send),
    table.hand.length > 0 && hand(say("page-your-cards"), table.hand, send),
  ];
}

/** @param {BridgeTable} table */
export function drawAuction({ bidders, calls, is_bidding }) {
  const cells = is_bidding ? [...calls, "?"] : calls;
  const rows = Array.from({ length: Math.ceil(cells.length / 4) }, (_, row) => {
    const own = cells.slice(4 * row, 4 * row + 4);
    return html("tr", {}, ...own.map((call) => html("td", {}, withSuits(call))));
  });
  const names = html("tr", {}, ...bidders.map((name) => html("th", { scope: "col" }, name)));
  const table = html("table", { "aria-label": say("page-auction") }, names, ...rows);
  return html("div", { class: "auction" }, table);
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
function drawTrick({ seats, tally }) {
  const isBetween = seats.every((seat) => seat.card === null);
  const places = seats.map((seat, place) => drawPlace(seat, place, isBetween));
  const last = seats.flatMap(({ last_card: card }) =>
    card && !isBetween ? [sprite(card.sprite, { "aria-label": card.label })] : [],
  );
  return html(
    "div",
    { class: "trick" },
    ...places,
    tally && html("p", { class: "tally" }, withSuits(tally)),
    last.length > 0 &&
      html("p", { class: "last" }, say("page-last-trick"), html("span", {}, ...last)),
  );
}

/**
 * @param {BridgeSeat} seat
 * @param {number} place
 * @param {boolean} showsLast
 */
function drawPlace(seat, place, showsLast) {
  const card = showsLast ? seat.last_card : seat.card;
  const label = card && `${seat.name} played the ${card.label}`;
  return html(
    "div",
    { class: classes({ [`place-${place}`]: true, "in-turn": seat.is_in_turn, over: showsLast }) },
    html("p", {}, html("b", {}, seat.name), html("i", {}, seat.role)),
    card ? sprite(card.sprite, { "aria-label": label }) : html("span", { class: "space" }),
  );
}
