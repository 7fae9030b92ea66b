import assert from "node:assert/strict";
import { far5, hardest3, twoFromGoal } from "./support/boards.js";
import { visit } from "./support/visit.js";

visit("a solution waits at step 1, names each move, and outlasts Hints", hardest3, async (page) => {
  await page.press("solve");
  await page.shows("status", /^Step 1 of 31: slide \d \w+\.$/);
  await page.shows("solution-summary", "31 moves, proven shortest.");
  await page.shows("play", "Play");
  const steps = await page.texts("#steps li");
  assert.equal(steps.length, 31);

  await page.press("hint", "forward");
  await page.shows("status", `Step 2 of 31: slide ${steps[1]}.`);
  await page.fill("slider", 20);
  await page.remains(11);
  await page.press("back");
  assert.deepEqual(await page.texts("#steps [aria-current]"), [steps[19]]);
  await page.click("#steps li:first-child button");
  await page.holds("8 6 7 2 5 4 3 blank 1");

  const twoClicks = () => [1, 2].map(() => (document.getElementById("play").click(), document.getElementById("play").textContent));
  assert.deepEqual(await page.evaluate(twoClicks), ["Pause", "Play"]);
  await page.fill("slider", 28);
  await page.press("play");
  await page.shows("status", /^Solved in 31 moves\./);
});

visit("a solution follows the player's own moves, until one strays", twoFromGoal, async (page) => {
  await page.press("solve");
  await page.shows("status", "Step 1 of 2: slide 7 left.");
  await page.tap(7);
  await page.shows("status", "Step 2 of 2: slide 8 left.");
  await page.tap(5);
  await page.shows("solution", "");
  await page.remains(2);
});

visit("a large board is solved by rows or by fringe", far5, async (page) => {
  await page.press("solve");
  await page.until(() => page.texts("#stages b"), ["Row 1", "Row 2", "Row 3", "Rows 4 and 5"]);
  await page.shows("status", /^Row 1, step 1 of \d+: slide/);
  await page.click("#stages li:nth-child(3) button");
  await page.holds(/^1 2 3 4 5 6 7 8 9 10 /);
  await page.shows("status", /^Row 3, step/);

  await page.fill("slider", 0);
  await page.press("by-fringe");
  await page.until(() => page.texts("#stages b"), ["Row 1", "Column 1", "Row 2", "Column 2", "The last 3x3"]);
  await page.fill("slider", 1e6);
  await page.shows("status", /^Solved in/);
});

visit("a hard 10x10 is played back in its proven length", twoFromGoal, async (page) => {
  await page.resize(10, 10);
  await page.shuffle("hard");
  await page.remains(270);
  await page.watchToTheEnd();
  await page.shows("status", "Solved in 270 moves. That is the best possible!");
});

visit("a finished game stands beside the best, with its review", twoFromGoal, async (page) => {
  await page.tap(4, 4, 8);
  await page.shows("status", "Solved in 4 moves. The best is 2.");
  await page.shows("review-summary", "2 moves over the best. 1 move lost ground. Counting a straight push as one move, you made 3, and the best is 1.");
  assert.equal(await page.evaluate(() => document.getElementById("chart-line").getAttribute("d")), "M0 -2L1 -3L2 -2L3 -1L4 0");
  assert.deepEqual(await page.texts("#mistakes li"), ["Move 1: 4 down; better 7 left"]);
  await page.shows("splits", /Row 2: 2 moves, 2 lost; done at 2/);

  await page.click("#mistakes button");
  await page.shows("status", "Move 1: you slid 4 down. Better: 7 left.");
  await page.tap(7, 8);
  await page.shows("status", "Solved in 2 moves. That is the best possible!");
  await page.travel();
  await page.shows("status", /^Move 1/);
  await page.press("show-best");
  await page.shows("status", "Step 1 of 2: slide 7 left.");
});

visit("typed moves are reviewed, and with no board are a scramble", twoFromGoal, async (page) => {
  await page.click("#more summary");
  await page.fill("moves", "4 4 8");
  await page.load("1 2 3/4 5 6/0 7 8");
  await page.shows("text-problem", /give “Notation” under More as number/);
  await page.fill("notation", "number");
  await page.press("load");
  await page.shows("review-summary", /^2 moves over the best/);
  await page.fill("moves", "7 4");
  await page.load("");
  await page.holds("1 2 3 blank 5 6 4 7 8");
  await page.remains(3);
});

visit("levels rise, keep their stars, and are the same for everyone", twoFromGoal, async (page) => {
  const level = (number) => page.click(`#levels li:nth-child(${number}) button`).then(() => page.ready());
  await level(12);
  await page.remains(22);
  await level(1);
  const first = await page.board();
  await page.watchToTheEnd();
  await page.shows("levels", /^12/);

  await page.fill("slider", 0);
  const tiles = (await page.texts("#steps li")).map((step) => parseInt(step));
  await level(1);
  await page.holds(first);
  await page.tap(...tiles);
  await page.press("next");
  await page.remains(4);
  await page.reload();
  await page.shows("levels", /^1★2/);
  assert.deepEqual(await page.texts("#levels [aria-current]"), ["2"]);
});

visit("a pack is saved with a solution for each level", "#size=2x3&board=1,2,3,4,0,5", async (page) => {
  await page.evaluate(() => {
    const address = URL.createObjectURL;
    URL.createObjectURL = (file) => (file.text().then((text) => (window.saved = text)), address(file));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await page.press("save-pack");
  const lines = (await page.until(() => page.evaluate(() => window.saved), /^level,/)).trim().split("\n");
  assert.equal(lines.length, 13);
  await page.load(`${lines[0]}\n${lines[12]}`);
  await page.remains(12);
  await page.click("#more summary");
  await page.fill("moves", lines[12].split(",").at(-1));
  await page.press("load");
  await page.shows("status", "Solved in 12 moves. That is the best possible!");
});
