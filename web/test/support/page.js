// What a player does and sees. Every wait is for a state of the page, never for a time.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const timeout = Number(process.env.TIMEOUT ?? 180) * 1000;

const cell = (name) => `#board .cell:is([aria-label="${name}"], [aria-label^="${name} "])`;

/** Runs in the page. The middle of an element, once a pointer there would hit it. */
function middleOf(selector) {
  const target = document.querySelector(selector);
  if (!target?.getClientRects().length || target.ariaDisabled === "true") return `${selector} is not ready`;
  target.scrollIntoView({ block: target.closest("#game") ? "nearest" : "center" });
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  return target.contains(document.elementFromPoint(x, y)) ? { x, y, width } : `${selector} is covered`;
}

/** Runs in the page. An answer of the engine may move a control from under the pointer, and that click must do nothing. */
function guardClick(selector) {
  window.hit = null;
  const guard = (event) => {
    window.hit = event.target.closest(selector) !== null;
    if (window.hit) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", guard, { capture: true, once: true });
}

export class Page {
  constructor(tab, network) {
    this.tab = tab;
    this.network = network;
    this.evaluate = tab.evaluate;
  }

  /** Repeats the check until it passes, and gives its result. */
  async eventually(check) {
    const deadline = Date.now() + timeout;
    for (;;) {
      try {
        return await check();
      } catch (error) {
        if (Date.now() > deadline) throw error;
        await sleep(50);
      }
    }
  }

  /** `expected` is a value, or a pattern of text. */
  until(read, expected) {
    return this.eventually(async () => {
      const value = await read();
      (expected instanceof RegExp ? assert.match : assert.deepEqual)(value, expected);
      return value;
    });
  }

  /** A fresh load, which `tab.goto` is not if only the fragment differs. */
  async open(fragment = "") {
    await this.tab.goto(`${this.network.address}elsewhere`);
    await this.tab.goto(this.network.address + fragment);
  }

  /** Waits until no board is on its way. */
  ready() {
    return this.until(() => this.evaluate(() => document.querySelector("#board[aria-busy=false] .tile") !== null), true);
  }

  async reload() {
    await this.evaluate(() => void (document.body.id = "stale", setTimeout(() => location.reload())));
    await this.until(() => this.evaluate(() => document.readyState + document.body.id), "complete");
  }

  /** The browser's own Back, or with 1, Forward. */
  travel(steps = -1) {
    return this.evaluate((steps) => void setTimeout(() => history.go(steps)), steps);
  }

  /** Of what is on show: "" for a part that is hidden. */
  texts(selector) {
    const read = (selector) => [...document.querySelectorAll(selector)].map((part) => (part.getClientRects().length ? part.textContent : ""));
    return this.evaluate(read, selector);
  }

  text = async (id) => (await this.texts(`#${id}`))[0];
  value = (id) => this.evaluate((id) => document.getElementById(id).value, id);
  count = (selector) => this.evaluate((selector) => document.querySelectorAll(selector).length, selector);
  shows = (id, expected) => this.until(() => this.text(id), expected);
  remains = (count) => this.shows("remaining", String(count));
  board = () => this.evaluate(() => [...document.querySelectorAll("#board .cell")].map((cell) => cell.ariaLabel).join(" "));
  holds = (expected) => this.until(this.board, expected);

  middle(selector) {
    return this.eventually(async () => {
      const middle = await this.evaluate(middleOf, selector);
      assert.equal(typeof middle, "object", middle);
      return middle;
    });
  }

  /** With the mouse or, on a phone, a finger. */
  async click(selector) {
    // A board stays in its place, and acts before the click.
    if (/^#(board|assembled)/.test(selector)) return this.tab.point(await this.middle(selector));
    for (let hit = "false"; hit === "false"; ) {
      const middle = await this.middle(selector);
      await this.evaluate(guardClick, selector);
      await this.tab.point(middle);
      hit = await this.until(() => this.evaluate(() => String(window.hit)), /true|false/);
    }
  }

  async press(...ids) {
    for (const id of ids) await this.click(`#${id}`);
  }

  async tap(...names) {
    for (const name of names) await this.click(cell(name));
  }

  async drag(from, to) {
    await this.tab.point(await this.middle(cell(from)), await this.middle(cell(to)));
  }

  /** Presses and releases at offsets from the middle of a cell, in cells. */
  async slip(name, ...offsets) {
    const { x, y, width } = await this.middle(cell(name));
    await this.tab.point(...offsets.map(([right, down]) => ({ x: x + right * width, y: y + down * width })));
  }

  async type(...keys) {
    for (const key of keys) await this.tab.key(key);
  }

  /** Sets a field, a menu or the slider. */
  async fill(id, value) {
    await this.middle(`#${id}`);
    await this.evaluate((id, value) => {
      const field = document.getElementById(id);
      field.value = value;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }, id, String(value));
  }

  async load(text) {
    await this.fill("text", text);
    await this.press("load");
    await this.ready();
  }

  async shuffle(difficulty) {
    await this.click(`[name=difficulty][value=${difficulty}]`);
    await this.press("shuffle");
    await this.ready();
  }

  async resize(rows, cols) {
    await this.fill("rows", rows);
    await this.fill("cols", cols);
    await this.ready();
  }

  async followHints(length) {
    await this.remains(length);
    await this.press("hint");
    for (let left = length; left > 0; left--) {
      await this.remains(left);
      await this.click("#board .cell:has(.marked)");
    }
    await this.shows("status", new RegExp(`^Solved in ${length} move`));
  }

  async watchToTheEnd() {
    await this.press("solve");
    await this.fill("slider", 1e6);
    await this.shows("status", /^Solved in/);
  }

  /** Gives a file to a chooser. Its content is an array of bytes. */
  choose(id, name, bytes) {
    return this.evaluate((id, name, bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name, { type: "image/png" }));
      Object.assign(document.getElementById(id), { files: transfer.files }).dispatchEvent(new Event("change"));
    }, id, name, bytes);
  }

  /** The bytes of a PNG file, drawn by a function that runs in the page and is given a canvas. */
  draw(painter, ...args) {
    const code = `const canvas = document.createElement("canvas"); return Promise.resolve((${painter})(canvas, ...arguments)).then(() => canvas.toDataURL());`;
    return this.evaluate(new Function(code), ...args).then((address) => [...Buffer.from(address.split(",")[1], "base64")]);
  }

  async findNoBarrier() {
    await this.evaluate(() => window.axe ? null : void document.head.append(Object.assign(document.createElement("script"), { src: "axe.js" })));
    await this.until(() => this.evaluate(() => !!window.axe && document.getAnimations().length === 0), true);
    const audit = async () => (await window.axe.run()).violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(await this.evaluate(audit), []);
  }
}
