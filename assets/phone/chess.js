// The flat board, and the rack and the cards below it.

/** @import { Board, ChessTable, Drawing, Piece, Rack, Send, Square } from "./types" */

import { button, classes, control, hand, html, sprite, svg } from "./dom.js";
import { say } from "./words.js";

/**
 * @param {ChessTable} table
 * @param {Send} send
 * @returns {Drawing}
 */
export function drawChess({ board, tray: { racks, cards } }, send) {
  const squares = board.squares.map((square, index) => drawSquare(square, index, send));
  const attributes = { class: "board", role: "group", "aria-label": say("page-board") };
  const rows = [
    racks && html("div", { class: "racks" }, ...racks.map((rack) => drawRack(rack, racks, send))),
    cards && hand(say("page-your-cards"), cards, send, Infinity),
  ].filter((row) => row !== null);
  const table = [html("div", attributes, ...squares, signs(board))];
  return { table, tray: rows, rows: rows.length, hasCards: cards !== null };
}

/**
 * An empty pocket is named, so that it is not missed.
 * @param {Rack} rack
 * @param {Rack[]} all
 * @param {Send} send
 */
function drawRack({ name, pieces }, all, send) {
  const contents = pieces.map((piece) => button(piece, send));
  const label = pieces.length === 0 && all.length > 1 && html("i", {}, name);
  return html("div", { class: "rack", role: "group", "aria-label": name }, label, ...contents);
}

/** @param {ChessTable} table */
export function drawFaces({ faces }) {
  return faces.map((face) =>
    sprite(face.sprite, { "aria-label": face.label, class: classes({ spent: face.is_spent }) }),
  );
}

/**
 * @param {Square} square
 * @param {number} index
 * @param {Send} send
 */
function drawSquare(square, index, send) {
  const [file = "", rank = ""] = square.name;
  const look = { dark: square.is_dark, stone: square.is_stone, crowd: square.pieces.length > 1 };
  return control(
    { class: classes(look), "aria-label": square.label, "data-key": square.name },
    () => send(square.command),
    ...square.marks.map((mark) => html("i", { class: `mark ${mark}` })),
    index % 8 === 0 && html("small", { class: "rank" }, rank),
    index >= 56 && html("small", { class: "file" }, file),
    ...square.pieces.map(drawPiece),
  );
}

/** @param {Piece} piece */
function drawPiece(piece) {
  const look = {
    piece: true,
    sick: piece.is_sick,
    remade: piece.is_remade,
    promoted: piece.is_promoted,
  };
  return html(
    "span",
    { class: classes(look), "data-moves": piece.id },
    sprite(piece.figure),
    piece.badge && sprite(piece.badge, { class: "badge" }),
    piece.note && html("b", { class: "note" }, piece.note),
  );
}

/**
 * Arrows and sums, on a grid of one unit a square.
 * @param {Board} board
 */
function signs({ squares, arrows, sums }) {
  /** @param {string} name */
  const centre = (name) => {
    const index = squares.findIndex((square) => square.name === name);
    return { x: (index % 8) + 0.5, y: Math.floor(index / 8) + 0.5 };
  };
  const drawnArrows = arrows.map((arrow) => {
    const [from, to] = [centre(arrow.from), centre(arrow.to)];
    if (arrow.from === arrow.to) {
      return svg(
        "g",
        { class: arrow.kind },
        svg("circle", { class: "shaft", cx: from.x, cy: from.y, r: 0.42 }),
      );
    }
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const neck = Math.hypot(to.x - from.x, to.y - from.y) - 0.5;
    return svg(
      "g",
      { class: arrow.kind, transform: `translate(${from.x} ${from.y}) rotate(${degrees})` },
      svg("path", { class: classes({ shaft: true, dashed: arrow.is_dashed }), d: `M.2 0H${neck}` }),
      svg("path", { d: `M${neck} -.22l.32 .22-.32 .22z` }),
    );
  });
  const drawnSums = sums.map(({ kind, between, text }) => {
    const [one, other] = [centre(between[0]), centre(between[1])];
    const [x, y] = [(one.x + other.x) / 2, (one.y + other.y) / 2 + 0.28];
    const width = 22 + 15 * text.length;
    return svg(
      "g",
      { class: `sum ${kind}`, transform: `translate(${x} ${y}) scale(.01)` },
      svg("rect", { x: -width / 2, y: -19, width, height: 38, rx: 19 }),
      svg("text", { y: 10 }, text),
    );
  });
  const attributes = { class: "signs", viewBox: "0 0 8 8", "aria-hidden": true };
  return svg("svg", attributes, ...drawnArrows, ...drawnSums);
}
