// What the host sends. `src/remote/screen.rs` makes it.

import type { Child } from "./dom.js";

export type Command =
  | { act: string }
  | { pick: string }
  | { flick: [number, number] }
  | { roll: Roll }
  | { name: string; emblem: number }
  | { evening: unknown };

export type Send = (command: Command) => void;

export interface Button {
  label: string;
  command: Command;
  sprite?: string | null;
  note?: string;
  question?: string | null;
  is_main: boolean;
  is_down?: boolean;
  is_dim?: boolean;
}

/** What a family's script makes of its table. */
export interface Drawing {
  table: Child[];
  /** What lies below the table, in so many rows that keep their room. */
  tray?: Child[];
  rows?: number;
  hasCards?: boolean;
  buttons?: Child[];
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
  is_promoted: boolean;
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

export interface Board {
  /** From the top left. */
  squares: Square[];
  arrows: { kind: string; from: string; to: string; is_dashed: boolean }[];
  sums: { kind: string; between: [string, string]; text: string }[];
}

export interface Rack {
  name: string;
  pieces: Button[];
}

export interface ChessTable {
  kind: "chess";
  board: Board;
  faces: (Picture & { is_spent: boolean })[];
  /** Null for a row that this game never has. */
  tray: { racks: Rack[] | null; cards: Button[] | null };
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

export interface Auction {
  /** From the dealer. */
  bidders: { name: string; is_vulnerable: boolean }[];
  calls: { label: string; title: string; meaning: string }[];
}

export interface BridgeTable {
  kind: "bridge";
  /** Clockwise from the nearest. */
  seats: BridgeSeat[];
  is_bidding: boolean;
  auction: Auction;
  bidding_box: BiddingBox | null;
  faced: { name: string; cards: Button[] }[];
  /** The last trick of the hand before, for a while. */
  closing_trick: Picture[];
  hand: Button[] | null;
  claims: Button[];
  /** Whether there is a last hand to go over. */
  has_review: boolean;
}

export type ReviewBlock =
  | { kind: "heading" | "line"; text: string }
  | { kind: "link"; text: string; blocks: ReviewBlock[] }
  | { kind: "grid" | "diagram"; rows: string[][] };

export interface Review {
  blocks: ReviewBlock[];
  has_computer: boolean;
}

export interface Roll {
  /** Empty for the dice that are in the tray. */
  dice: string;
  name: string;
  dye: string;
  flick: [number, number] | null;
  is_secret: boolean;
}

export interface PastThrow {
  title: string;
  colour: string | null;
  /** Such as a natural 20. */
  cry: string;
  sums: { total: string; tokens: { text: string; look: string; colour: string | null }[] }[];
  pieces: string;
}

export interface TrayTable {
  kind: "tray";
  is_watcher: boolean;
  dyes: { id: string; label: string; colour: string }[];
  /** The latest first. */
  throws: PastThrow[];
}

export interface Player {
  name: string;
  /** The sprite of the computer's character. */
  portrait: string | null;
  is_you: boolean;
  is_deciding: boolean;
  is_on_the_clock: boolean;
}

export interface Page {
  game: string;
  game_number: number;
  players: Player[];
  /** Null for somebody with no seat. */
  name: string | null;
  is_your_turn: boolean;
  may_throw: boolean;
  heading: string;
  prompt: string;
  commentary: string;
  events: string[];
  warning: string | null;
  buttons: Button[];
  menu: Button[];
  /** It deals the last hand again. */
  replay: Button | null;
  table: ChessTable | BridgeTable | Door | TrayTable | null;
  facts: [string, string][];
  history: [string, string][];
}

export interface Snapshot {
  seq: number;
  clocks: (number | null)[];
  outcome: string | null;
  page: Page;
  /** These two come in an evening. `src/remote/evening.rs` makes them. */
  overview?: Overview;
  aside?: Aside;
}

export interface Door {
  kind: "door";
  is_open: boolean;
  emblems: Picture[];
  /** The one that is offered first. */
  emblem: number;
}

export interface Setting {
  title: string;
  options: Button[];
}

export interface Row {
  guest: number;
  name: string;
  emblem: string;
  points: number;
  detail: string;
  is_you: boolean;
  settings: Setting[];
  buttons: Button[];
}

export interface Overview {
  heading: string;
  prompt: string;
  notes: string[];
  standings: Row[];
  proposals: Button[];
  settings: Setting[];
  buttons: Button[];
  /** Null for a watcher. */
  you: { name: string; emblem: number } | null;
  emblems: Picture[];
}

export interface Aside {
  prompt: string;
  note: string;
  /** Null for somebody who is never asked. */
  guesses: Button[] | null;
  /** `votes` is null for a guess. */
  arrows: { from: string; to: string; votes: number | null; is_own: boolean }[];
  /** When a vote closes, and how many seconds it lasts. */
  countdown: [number, number] | null;
  winning_chance: number | null;
  buttons: Button[];
  cheers: { id: string; sprite: string; name: string }[];
}

export interface RuleBook {
  name: string;
  summary: string;
  credit: string;
  goal: string;
  passages: { heading: string; text: string; rulings: string[] }[];
}
