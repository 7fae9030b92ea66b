import { twoFromGoal } from "./support/boards.js";
import { desktop, phone, visit } from "./support/visit.js";

async function audit(page) {
  await page.press("solve", "by-rows");
  await page.shows("stages", /Row/);
  await page.findNoBarrier();
  await page.tap(4, 4, 8);
  await page.shows("mistakes", /Move 1/);
  await page.press("share");
  await page.shows("message", /link/i);
  await page.findNoBarrier();
  await page.click("#more summary");
  await page.load('{"board": "1 2 3/5 4 0", "goal": "1 2 3/? 5 ?"}');
  await page.press("paint");
  await page.tap(1);
  await page.findNoBarrier();
  await page.press("wipe", "edit-done");
  await page.load("2 1 3/4 5 0");
  await page.shows("solvable", /Unsolvable/);
  await page.findNoBarrier();
}

for (const [name, screen] of Object.entries({ "in light": desktop, "in the dark": { ...desktop, dark: true }, "on a phone": phone })) {
  visit(`axe finds no barrier ${name}`, twoFromGoal, audit, screen);
}
