// Drives the built site in Chromium. Every wait is for a state of the page, never for a time.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

const server = spawn(process.execPath, ["serve.js", process.env.SITE ?? "dist", "0"], { stdio: ["ignore", "pipe", "inherit"] });
process.on("exit", () => server.kill());
export const [site] = String(await once(server.stdout, "data")).match(/http\S+/);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(() => Promise.all([browser.close(), server.kill()]));

/** Runs a test on a fresh page, which must raise no error and ask no other host for anything. */
export function visit(name, fragment, body, options = {}) {
  test(name, async () => {
    const page = await browser.newPage(options);
    const faults = [];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => new URL(request.url()).origin + "/" === site || faults.push(request.url()));
    try {
      await page.goto(site + fragment);
      await page.locator("#board .tile").first().waitFor();
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  });
}

export const shows = (page, id, text) => page.locator(`#${id}`).filter({ hasText: text }).waitFor();
export const remains = (page, count) => shows(page, "remaining", new RegExp(`^${count}$`));
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const cell = (page, name) => page.locator("#board").getByRole("gridcell", { name: String(name), exact: true });
export const board = (page) => page.locator("#board .cell").evaluateAll((cells) => cells.map((c) => c.ariaLabel).join(" "));

export async function paste(page, text) {
  await page.locator("#text").fill(text);
  await press(page, "Load");
}

export async function followHints(page, length) {
  await remains(page, length);
  await press(page, "Hints");
  for (let left = length; left > 0; left--) {
    await remains(page, left);
    await page.locator("#board .cell:has(.marked)").first().click();
  }
  await shows(page, "status", `Solved in ${length} moves.`);
}

export async function watchToTheEnd(page) {
  await press(page, "Solve");
  await page.locator("#slider:visible").press("End");
  await shows(page, "status", "Solved in");
}

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Moves a finger from the middle of one element to that of another. */
export async function drag(page, from, to) {
  const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const [start, end] = [middle(await from.boundingBox()), middle(await to.boundingBox())];
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  await touch("touchMove", end);
  await touch("touchEnd");
}

export async function findNoBarrier(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
}
