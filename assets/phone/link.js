// The socket to the table. It comes back by itself, and no command acts twice: one that got no
// answer is sent again with the `seq` that it had.

/** @import { Command, PastThrow, Snapshot } from "./types" */
/**
 * @typedef {object} Listener
 * @property {(snapshot: Snapshot) => void} snapshot
 * @property {(reason: string) => void} refusal
 * @property {(key: string) => void} admission
 * @property {(result: PastThrow) => void} secret
 * @property {(state: "up" | "down" | "revoked") => void} state
 */

import { inOurLanguage } from "./words.js";

const BETWEEN_PINGS = 5000;
/** A socket that has not answered in so many milliseconds is dead. */
const PATIENCE = 5000;
const LONGEST_PAUSE = 3000;

export const address = location.origin + location.pathname;

export class Link {
  /** @type {WebSocket | null} */
  socket = null;
  seq = 0;
  /** @type {(Command & { seq: number }) | null} */
  unanswered = null;
  /**
   * Touches that came faster than the answers.
   * @type {Command[]}
   */
  queue = [];
  /**
   * A name that the table has not yet taken. Unlike a touch, it is still meant later.
   * @type {Command | null}
   */
  naming = null;
  isUp = false;
  pause = 0;
  timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    setInterval(() => this.ping(), BETWEEN_PINGS);
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    window.addEventListener("online", () => this.connect());
    this.connect();
  }

  /** @param {Command} command */
  send(command) {
    if ("name" in command) this.naming = command;
    if (!this.isUp) return;
    this.queue.push(command);
    this.sendNext();
  }

  sendNext() {
    const command = this.unanswered ? undefined : this.queue.shift();
    if (!command) return;
    this.unanswered = { seq: this.seq, ...command };
    this.transmit(JSON.stringify(this.unanswered));
  }

  ping() {
    if (this.isUp) this.transmit("ping");
  }

  /** @param {string} text */
  transmit(text) {
    this.socket?.send(text);
    this.timer ||= setTimeout(() => this.lose(), PATIENCE);
  }

  connect() {
    this.hangUp();
    const socket = new WebSocket(`${address.replace(/^http/, "ws")}/ws${inOurLanguage}`);
    socket.onmessage = (event) => this.hear(event.data);
    socket.onclose = () => this.lose();
    this.socket = socket;
    this.timer = setTimeout(() => this.lose(), PATIENCE);
  }

  hangUp() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.isUp = false;
    this.queue = [];
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  lose() {
    this.hangUp();
    this.listener.state("down");
    this.pause = Math.min(2 * this.pause + 200, LONGEST_PAUSE);
    this.timer = setTimeout(() => this.connect(), this.pause);
    // A socket is not told why it was refused.
    const giveUp = () => {
      this.hangUp();
      this.listener.state("revoked");
    };
    fetch(address, { method: "HEAD" }).then(
      (answer) => answer.status === 404 && giveUp(),
      () => {},
    );
  }

  /** @param {string} text */
  hear(text) {
    clearTimeout(this.timer);
    this.timer = 0;
    if (text === "pong") return;
    /** @type {Snapshot | { refused: string } | { key: string } | { secret: PastThrow }} */
    const message = JSON.parse(text);
    if ("key" in message) {
      this.listener.admission(message.key);
      return;
    }
    if ("secret" in message) {
      this.unanswered = null;
      this.listener.secret(message.secret);
      return;
    }
    if ("refused" in message) {
      if (this.unanswered && "name" in this.unanswered) this.naming = null;
      this.unanswered = null;
      this.queue = [];
      this.listener.refusal(message.refused);
      return;
    }
    const isBack = !this.isUp;
    this.isUp = true;
    this.pause = 0;
    this.seq = message.seq;
    if (this.unanswered?.seq !== message.seq) {
      if (!isBack && this.unanswered && "name" in this.unanswered) this.naming = null;
      this.unanswered = null;
    }
    if (isBack && this.naming) this.queue.push(this.naming);
    if (isBack) this.listener.state("up");
    if (isBack && this.unanswered) this.transmit(JSON.stringify(this.unanswered));
    this.listener.snapshot(message);
    this.sendNext();
  }
}
