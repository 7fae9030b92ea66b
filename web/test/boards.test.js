import assert from "node:assert/strict";
import { hardest3, twoFromGoal, unsolvable3 } from "./support/boards.js";
import { phone, visit } from "./support/visit.js";

visit("other sizes and goals shuffle and solve", twoFromGoal, async (page) => {
  await page.fill("goal", "snail");
  await page.ready();
  await page.resize(5, 6);
  await page.shuffle("random");
  await page.watchToTheEnd();
  await page.holds(/^1 2 3 4 5 6 18 19 20 21 22 7 /);
});

visit("Solve and Arrange follow the menus", "#board=1,0,2,3,4,5,6,7,8", async (page) => {
  await page.fill("goal", "blank-first");
  await page.shows("solvable", "Solvable: it can reach the blank-first goal.");
  await page.watchToTheEnd();
  await page.holds("blank 1 2 3 4 5 6 7 8");
  await page.fill("rows", 2);
  await page.press("arrange");
  await page.ready();
  await page.fill("cols", 4);
  await page.holds("blank 1 2 3 4 5 6 7");
  await page.shows("edit-done", "Done");
});

async function arranges(page) {
  await page.press("arrange");
  await page.tap(1, 2);
  await page.shows("status", /^Unsolvable/);
  await page.drag(4, 6);
  await page.holds("2 1 3 6 5 4 blank 7 8");
  await page.press("edit-undo");
  await page.holds("2 1 3 4 5 6 blank 7 8");
  await page.press("edit-cancel");
  await page.holds("1 2 3 4 5 6 blank 7 8");
  await page.press("arrange");
  await page.tap(7, "blank");
  await page.press("edit-done");
  await page.remains(1);
}
visit("on a phone, Arrange has Undo, Cancel and Done", twoFromGoal, arranges, phone);

visit("a verdict names the goal, and a fix says what it swapped and can be undone", unsolvable3, async (page) => {
  await page.shows("solvable", "Unsolvable: it cannot reach the blank-last goal.");
  await page.press("fix");
  await page.shows("message-text", /^Swapped \d and \d\. Undo/);
  assert.equal(await page.count("#board .marked"), 2);
  await page.press("undo");
  await page.holds("1 2 3 4 5 6 8 7 blank");
  await page.shows("message", "");
  await page.press("other-goal");
  await page.shows("solvable", "Solvable: it can reach the snail goal.");
});

visit("a verdict shows the working of the board as it stands", "#board=8,1,2,0,4,3,7,6,5", async (page) => {
  await page.click("#working summary");
  await page.shows("working-text", /\b11 inversions/);
  await page.tap(8);
  await page.shows("working-text", /\b9 inversions/);
});

visit("a typed goal is set, kept for boards of its size, and left only with a word", twoFromGoal, async (page) => {
  await page.fill("text", "3 1 2/0 5 4");
  await page.press("as-goal");
  await page.shows("message", /Your goal is set/);
  await page.load("3 1 2/5 4 0");
  await page.remains(2);
  await page.shuffle("medium");
  await page.watchToTheEnd();
  await page.holds("3 1 2 blank 5 4");

  await page.load("1 2/0 3");
  await page.shows("message", /This board has the blank-last goal\. Your own 2x3 goal stays in the Goal menu/);
  await page.fill("goal", "own");
  await page.ready();
  await page.watchToTheEnd();
  await page.holds("3 1 2 blank 5 4");
});

visit("a goal with letters serves boards with letters", twoFromGoal, async (page) => {
  await page.fill("text", "S E E/N T _");
  await page.press("as-goal");
  await page.shows("message", /Your goal is set/);
  await page.load("S E E/_ N T");
  await page.remains(2);
});

visit("a link shares the board and a goal of one's own", "#size=2x3&board=3,1,2,6,5,4", async (page) => {
  await page.press("as-goal");
  await page.shows("status", /at its goal/);
  await page.load("3 1 2/5 4 0");
  await page.press("share");
  const link = await page.until(() => page.value("link"), /#/);
  await page.shuffle("hard");
  await page.open(new URL(link).hash);
  await page.holds("3 1 2 5 4 blank");
  await page.followHints(2);
});

visit("each form of link that 1.0.0 wrote opens", twoFromGoal, async (page) => {
  const links = {
    "#size=2x3&board=1,2,3,0,4,5": ["1 2 3 blank 4 5", 2],
    "#size=2x3&board=1,2,3,5,0,4&goal=snail": ["1 2 3 5 blank 4", 1],
    "#size=2x2&board=1,0,2,3&goal=blank-first": ["1 blank 2 3", 1],
    "#size=2x3&board=3,1,2,5,4,6&goal=3,1,2,6,5,4&blank=6": ["3 1 2 5 4 blank", 2],
    "#size=2x2&board=0,1,3,2&blank=3": ["0 1 blank 2", 1],
  };
  for (const [fragment, [cells, length]] of Object.entries(links)) {
    await page.open(fragment);
    await page.holds(cells);
    await page.remains(length);
  }
});

visit("an error asks only for controls that the page has, and goes with the next action", hardest3, async (page) => {
  await page.load("1 2 3 4 0 5");
  await page.shows("text-problem", /give its Rows and Columns under New game/);
  await page.resize(2, 3);
  await page.shows("text-problem", "");
  await page.press("load");
  await page.holds("1 2 3 4 blank 5");

  await page.load("1 2/? 3");
  await page.shows("text-problem", /give “Blank” under More/);
  await page.click("#more summary");
  await page.fill("blank", "?");
  await page.press("load");
  await page.holds("1 2 blank 3");
});

const markup = "<b id=bold>1</b>";

visit("a bad link or paste says so, and stays text", `#board=1,2,0,3&goal=${markup}`, async (page) => {
  await page.shows("message", /This link does not hold a board\..*<b/);
  await page.load(`1 2/0 ${markup}`);
  await page.shows("text-problem", /<b/);
  await page.shows("message", "");
  assert.equal(await page.count("#bold"), 0);

  const huge = Array.from({ length: 33 * 33 }, (_, label) => label).join();
  const causes = { "%": /no board/, "size=big&board=1": /size is not/, [`board=${huge}`]: /up to 32 rows/ };
  for (const [fragment, cause] of Object.entries(causes)) {
    await page.tab.goto(`${page.network.address}#${fragment}`);
    await page.shows("message", cause);
  }
});
