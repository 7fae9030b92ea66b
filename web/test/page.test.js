import assert from "node:assert/strict";
import {
  board, cell, drag, findNoBarrier, followHints, paste, phone, press, remains, shows, site, visit, watchToTheEnd,
} from "./browser.js";

visit("a shuffled 15-puzzle is solved by following hints", "", async (page) => {
  await remains(page, 23);
  await page.getByLabel("Easy").check();
  await press(page, "Shuffle");
  await remains(page, 10);
  await followHints(page, 10);
  assert.equal(await board(page), "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 blank");
});

visit("other sizes and goals shuffle and solve", "#board=1,2,0,3", async (page) => {
  await page.getByLabel("Rows").fill("5");
  await page.getByLabel("Columns").fill("6");
  await page.locator("#goal").selectOption("snail");
  await page.getByLabel("Random").check();
  await press(page, "Shuffle");
  await cell(page, 29).waitFor();
  await watchToTheEnd(page);
  assert.match(await board(page), /^1 2 3 4 5 6 18 19 20 21 22 7 /);
});

visit("a pasted board's solution pauses, steps, seeks and plays to the end", "#board=1,2,0,3", async (page) => {
  await paste(page, "8 6 7\n2 5 4\n3 x 1");
  await remains(page, 31);
  await press(page, "Solve");
  await page.locator("#slider").fill("20");
  await remains(page, 11);
  await press(page, "Step forward");
  await remains(page, 10);
  await press(page, "Step back");
  await remains(page, 11);
  await page.locator("#slider").press("Home");
  assert.equal(await board(page), "8 6 7 2 5 4 3 blank 1");
  const twoClicks = (button) => [1, 2].map(() => (button.click(), button.textContent));
  assert.deepEqual(await page.locator("#play").evaluate(twoClicks), ["Pause", "Play"]);
  await page.locator("#slider").fill("27");
  await press(page, "Play");
  await shows(page, "status", "Solved in 31 moves.");
});

visit("keys slide and undo, and the count is that of the last board", "#board=1,2,3,4,5,6,7,8,0", async (page) => {
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "u", "h"]) {
    await page.locator("#board").press(key);
  }
  assert.equal(await board(page), "1 2 3 blank 5 6 4 7 8");
  await shows(page, "speech", "3 moves remaining. Slide 4 up.");
});

async function touches(page) {
  await cell(page, 7).tap();
  await shows(page, "made", "2");
  await drag(page, cell(page, 4), cell(page, "blank"));
  await shows(page, "made", "3");
  assert.equal(await board(page), "1 2 3 blank 5 6 4 7 8");
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), phone.viewport.width);
}
visit("on a phone, a tap pushes a run and a swipe slides", "#board=1,2,3,4,5,6,7,8,0", touches, phone);

visit("an arranged board is explained, and can be made solvable", "#board=1,2,3,4,5,6,0,7,8", async (page) => {
  await press(page, "Arrange");
  await cell(page, 1).click();
  await page.locator("#board").press("ArrowRight");
  await page.locator("#board").press("Enter");
  await shows(page, "verdict", /Unsolvable\. The board is 3 swaps/);
  assert.equal(await board(page), "2 1 3 4 5 6 blank 7 8");
  await press(page, "Make it solvable");
  await shows(page, "solvable", /^Solvable/);
  await watchToTheEnd(page);
});

visit("a link shares the board and a goal of one's own", "#size=2x3&board=3,1,2,6,5,4", async (page) => {
  await press(page, "Set as goal");
  await shows(page, "status", "at its goal");
  await paste(page, "3 1 2/5 4 0");
  await remains(page, 2);
  await press(page, "Share");
  const link = await page.locator("#link").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await followHints(page, 2);
  assert.equal(await board(page), "3 1 2 blank 5 4");
  await press(page, "Shuffle");
  await remains(page, 6);
  await watchToTheEnd(page);
  assert.equal(await board(page), "3 1 2 blank 5 4");
});

visit("a picture goes on the tiles, and another file is refused", "#board=1,2,0,3", async (page) => {
  const choose = (name, buffer) => page.locator("#picture").setInputFiles({ name, mimeType: "image/png", buffer });
  await choose("notes.png", Buffer.from("no picture"));
  await shows(page, "problem", "is not a picture");
  await choose("photo.png", await page.screenshot());
  await page.locator("#game.picture").waitFor();
  const painted = await page.evaluate("getComputedStyle(document.querySelector('.tile'), '::before').backgroundImage");
  assert.match(painted, /^url\("blob:/);
  await watchToTheEnd(page);
  await press(page, "Remove picture");
  assert.equal(await page.locator("#game.picture").count(), 0);
});

const markup = "<b id=bold>1</b>";

visit("a bad link or paste says so, and stays text", `#board=1,2,0,3&goal=${markup}`, async (page) => {
  await shows(page, "problem", "This link does not hold a board.");
  await shows(page, "problem", "<b");
  await paste(page, `1 2/0 ${markup}`);
  await shows(page, "text-problem", "<b");
  assert.equal(await page.locator("#bold").count(), 0);

  const huge = Array.from({ length: 33 * 33 }, (_, label) => label).join();
  const causes = { "%": "no board", "size=big&board=1": "its size", [`board=${huge}`]: "up to 32 rows" };
  for (const [fragment, cause] of Object.entries(causes)) {
    await page.goto(`${site}#${fragment}`);
    await shows(page, "problem", cause);
  }
});

for (const colorScheme of ["light", "dark"]) {
  async function audit(page) {
    await press(page, "Solve");
    await page.locator("#slider:visible").press("Home");
    await findNoBarrier(page);
  }
  const options = { colorScheme, reducedMotion: "reduce" };
  visit(`axe finds no barrier in ${colorScheme}`, "#board=1,2,3,4,0,8,7,6,5", audit, options);
}
