// A host on loopback, and phones that play on it by touch in headless Chromium.
//
// `DIVERSIONS` names the program. `PICTURES=folder` saves what the phones show.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const SMALLEST_TARGET = 44;
/** The page takes a tap that comes sooner, and at the same place, for half of a double tap. */
const BETWEEN_TAPS = 450;

export function launchBrowser() {
  const found = () =>
    execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]);
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? found().toString().trim(),
    // Any name but localhost makes the page as insecure as it is on a real network.
    args: ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP table.test 127.0.0.1"],
  });
}

/**
 * Runs the program until the test ends. Returns the links that it prints, and `restart`, which
 * kills it and runs the same command again.
 */
export async function start(test, ...words) {
  const home = mkdtempSync(join(tmpdir(), "diversions-"));
  let child, ended;
  const run = async () => {
    child = spawn(process.env.DIVERSIONS, [...words, "--listen", "127.0.0.1:0"], {
      env: { ...process.env, DIVERSIONS_HOME: home },
      stdio: ["ignore", "pipe", "ignore"],
    });
    ended = once(child, "exit");
    const [line] = await once(createInterface(child.stdout), "line");
    return JSON.parse(line.replaceAll("127.0.0.1", "table.test"));
  };
  const kill = async () => {
    const wasRunning = child.kill("SIGKILL");
    await ended;
    assert(wasRunning, "the program ended by itself");
  };
  test.after(() => kill().finally(() => rmSync(home, { recursive: true })));
  return { ...(await run()), restart: () => kill().then(run) };
}

export class Phone {
  /** The latest snapshot. A test reads it only to decide what to touch. */
  now = null;
  lastTap = { at: [0, 0], time: 0 };
  smallest = SMALLEST_TARGET;

  static async join(test, browser, link, name, { size = [360, 640], locale = "en-GB" } = {}) {
    const viewport = { width: size[0], height: size[1] };
    const deviceScaleFactor = process.env.PICTURES ? 2 : 1;
    const context = await browser.newContext({
      viewport,
      locale,
      deviceScaleFactor,
      hasTouch: true,
      isMobile: true,
    });
    const phone = new Phone(await context.newPage(), link);
    test.after(async () => {
      await context.close();
      assert.deepEqual(phone.faults, []);
    });
    await phone.page.goto(link);
    await phone.settle();
    assert.equal(await phone.page.evaluate(() => isSecureContext), false);
    if (name) {
      await phone.page.locator("input").fill(name);
      await phone.photograph("name");
      await phone.tap(await phone.text("dialog .main"));
    }
    return phone;
  }

  /** By the door of an evening. */
  static async knock(test, browser, door, name, options) {
    const phone = await Phone.join(test, browser, door, null, options);
    await phone.page.locator("input").fill(name);
    await phone.photograph("evening-door");
    await phone.touch(await phone.text("footer .main"));
    await phone.until(() => phone.now.overview);
    await phone.page.waitForSelector(".standings, .board, .trick");
    await phone.settle();
    return phone;
  }

  constructor(page, link) {
    this.page = page;
    this.faults = [];
    this.answers = 0;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on(
      "console",
      (line) => /Content Security/.test(line.text()) && this.faults.push(line.text()),
    );
    page.on("request", (request) => {
      if (new URL(request.url()).host !== new URL(link).host) this.faults.push(request.url());
    });
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        if (payload === "pong") return;
        const message = JSON.parse(payload);
        this.answers += 1;
        if (message.seq) this.now = message;
      }),
    );
  }

  async until(isSo) {
    const deadline = Date.now() + 60_000;
    while (!(await isSo())) {
      assert(Date.now() < deadline, `waited in vain for ${isSo}, at "${this.now?.page.heading}"`);
      await sleep(5);
    }
  }

  /** Until the page has drawn the latest snapshot. */
  settle() {
    const drawn = () => this.page.evaluate(() => document.body.dataset.seq);
    return this.until(async () => this.now && (await drawn()) === String(this.now.seq));
  }

  /** A real touch on the button with this label, which must be large enough and uncovered. */
  async touch(label) {
    await this.settle();
    const escaped = () => label.replace(/[^\p{L}\d ]/gu, "\\$&");
    const pattern = label instanceof RegExp ? label.source : `^${escaped()}$`;
    const target = await this.page.evaluate((pattern) => {
      const within = document.querySelector("dialog[open]") ?? document;
      const named = [...within.querySelectorAll("button")].filter((button) =>
        new RegExp(pattern).test(button.ariaLabel ?? button.textContent),
      );
      // With two packs, dummy may hold the twin of the card that is meant.
      const button = named.find((button) => !button.ariaDisabled) ?? named[0];
      if (button?.closest("dialog, .racks, .auction, .scroll"))
        button.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = button?.getBoundingClientRect() ?? {};
      const at = [x + width / 2, y + height / 2];
      const isFree = button?.contains(document.elementFromPoint(...at));
      return { at, isFree, size: Math.min(width, height) };
    }, pattern);
    assert(target.isFree, `"${label}" cannot be touched, at "${this.now.page.heading}"`);
    assert(target.size >= this.smallest, `"${label}" is only ${target.size} pixels`);
    await this.tapAt(target.at);
  }

  async tapAt([x, y]) {
    const { at, time } = this.lastTap;
    if (Math.hypot(x - at[0], y - at[1]) < 30) await sleep(time + BETWEEN_TAPS - Date.now());
    await this.page.touchscreen.tap(x, y);
    this.lastTap = { at: [x, y], time: Date.now() };
  }

  /** The same, for a touch that the table answers. */
  async tap(label) {
    await this.settle();
    const before = this.answers;
    await this.touch(label);
    await this.until(() => this.answers > before);
    await this.settle();
  }

  /** From the list that has this name. */
  async select(name, label) {
    await this.settle();
    const before = this.answers;
    await this.page.locator(`select[aria-label="${name}"]:visible`).selectOption({ label });
    await this.until(() => this.answers > before);
  }

  tapSquare(name) {
    return this.tap(new RegExp(`^${name}(,|$)`));
  }

  has(label) {
    return this.now.page.buttons.some((button) => button.label === label);
  }

  async flick() {
    await this.settle();
    const before = this.answers;
    const { x, y, width, height } = await this.page.locator(".flick").boundingBox();
    this.input ??= await this.page.context().newCDPSession(this.page);
    for (const [type, up] of [
      ["touchStart", 0],
      ["touchMove", 80],
      ["touchMove", 200],
      ["touchEnd"],
    ]) {
      const touchPoints = up === undefined ? [] : [{ x: x + width / 2, y: y + height / 2 - up }];
      await this.input.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await this.until(() => this.answers > before);
  }

  /** Nothing may be lost by it. */
  async reload() {
    await this.settle();
    const shown = () =>
      this.page.locator("main, #tray").evaluateAll((all) => all.map((it) => it.innerHTML));
    const before = await shown();
    await this.page.reload();
    await this.settle();
    assert.deepEqual(await shown(), before);
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  async photograph(name) {
    if (!process.env.PICTURES) return;
    await this.page.screenshot({
      path: join(process.env.PICTURES, `${name}.png`),
      animations: "disabled",
      // Hiding it would leave a style on each field.
      caret: "initial",
    });
  }
}
