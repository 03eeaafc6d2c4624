// What the host sends. `src/remote/screen.rs` makes it.

export type Command =
  { act: string } | { pick: string } | { flick: [number, number] } | { name: string };

export type Send = (command: Command) => void;

export interface Button {
  label: string;
  command: Command;
  sprite: string | null;
  note: string | null;
  question: string | null;
  is_main: boolean;
  is_down: boolean;
  is_dim: boolean;
}

export interface Picture {
  sprite: string;
  label: string;
}

export interface Piece {
  id: string;
  figure: string;
  badge: string | null;
  note: string;
  is_sick: boolean;
  is_remade: boolean;
}

export interface Square {
  name: string;
  label: string;
  command: Command;
  is_dark: boolean;
  is_stone: boolean;
  marks: string[];
  pieces: Piece[];
}

export interface ChessTable {
  kind: "chess";
  /** From the top left. */
  squares: Square[];
  arrows: { kind: string; from: string; to: string; is_dashed: boolean }[];
  sums: { kind: string; between: [string, string]; text: string }[];
  faces: (Picture & { is_spent: boolean })[];
  rack: Button[];
  cards: Button[];
}

export interface BridgeSeat {
  name: string;
  role: string;
  is_in_turn: boolean;
  card: Picture | null;
  last_card: Picture | null;
}

export interface BiddingBox {
  levels: Button[][];
  others: Button[];
}

export interface BridgeTable {
  kind: "bridge";
  /** Clockwise from the nearest. */
  seats: BridgeSeat[];
  tally: string | null;
  is_bidding: boolean;
  /** From the dealer. */
  bidders: string[];
  calls: string[];
  bidding_box: BiddingBox | null;
  faced: { name: string; cards: Button[] }[];
  hand: Button[];
  claims: Button[];
}

export interface Player {
  name: string;
  is_you: boolean;
  is_deciding: boolean;
  is_on_the_clock: boolean;
}

export interface Page {
  game: string;
  players: Player[];
  /** Null for somebody with no seat. */
  name: string | null;
  is_your_turn: boolean;
  may_throw: boolean;
  heading: string;
  prompt: string;
  remark: string;
  warning: string | null;
  buttons: Button[];
  menu: Button[];
  table: ChessTable | BridgeTable | { kind: "tray"; result: string } | null;
  facts: [string, string][];
  history: [string, string][];
}

export interface Snapshot {
  seq: number;
  clocks: (number | null)[];
  page: Page;
}

export interface RuleBook {
  name: string;
  summary: string;
  credit: string | null;
  goal: string;
  passages: { heading: string; text: string; rulings: string[] }[];
}
