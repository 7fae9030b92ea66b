import assert from "node:assert/strict";
import { sunset, twoFromGoal } from "./support/boards.js";
import { phone, visit } from "./support/visit.js";

const numbers = async (page) => (await page.board()).replace(/( [A-Z])? \(.*?\)/g, "").split(" ");

/** Waits for what each cell of a board shows beside its number, with "-" for nothing. */
function hasSigns(page, expected, id = "goal-view") {
  const signs = (id) => [...document.querySelectorAll(`#${id} .cell`)].map((cell) => cell.querySelector(".sign")?.textContent ?? "-").join("");
  return page.until(() => page.evaluate(signs, id), expected);
}

const brush = (page, name) => page.click(`[name=brush][value="${{ C: 3, "?": -1 }[name]}"]`);

visit("two tiles painted alike make an unsolvable board solvable", "#board=1,2,3,4,5,6,0,8,7", async (page) => {
  await page.shows("solvable", /Unsolvable/);
  await page.press("paint");
  await page.tap(7, 8, "blank");
  await page.shows("verdict", /Solvable.*look alike/);
  await hasSigns(page, "------AA-");
  await page.press("edit-done");
  await page.followHints(2);
  await page.holds("1 2 3 4 5 6 8 A (alike) 7 A (alike) blank");
  await page.press("wipe");
  await page.shows("solvable", /Unsolvable/);
});

visit("keys paint, and free cells need not lift parity", "#size=2x3&board=1,2,3,5,4,0", async (page) => {
  await page.evaluate(() => document.getElementById("paint").focus());
  await page.type("Enter", "b", "ArrowRight", "Enter", "ArrowRight", " ");
  await hasSigns(page, "BBB---");
  await page.type("Enter", "ArrowLeft", "Delete", "ArrowLeft", "Enter", "ArrowDown", "ArrowRight", "?", "ArrowRight", "?");
  await hasSigns(page, "----??");
  await page.shows("verdict", /Unsolvable.*parity decides/);
  await page.type("ArrowLeft", "Delete", "ArrowLeft", "?", "Escape");
  await page.remains(2);
  await page.type("ArrowRight", "ArrowRight");
  await page.shows("status", /^Solved in 2 moves\./);
});

async function touches(page) {
  await page.press("paint");
  await brush(page, "?");
  await page.drag("blank", 5);
  await brush(page, "C");
  await page.tap(1, 2);
  await hasSigns(page, "CC--??-??");
}
visit("on a phone, a tap paints a tile and a drag a rectangle", twoFromGoal, touches, phone);

visit("ready goals shuffle and solve, and carry over to another size", twoFromGoal, async (page) => {
  await page.press("first-row");
  await page.shows("status", /at its goal/);
  await page.resize(4, 4);
  await page.shuffle("hard");
  await hasSigns(page, "----????????????");
  await page.watchToTheEnd();
  assert.deepEqual((await numbers(page)).slice(0, 4), ["1", "2", "3", "4"]);

  await page.press("fringe");
  await page.shuffle("random");
  await hasSigns(page, "-----???-???-???");
  await page.watchToTheEnd();
  const fringe = (await numbers(page)).filter((_, at) => at < 4 || at % 4 === 0);
  assert.equal(fringe.join(" "), "1 2 3 4 5 9 13");

  await page.press("row-colours");
  await page.shuffle("easy");
  await page.shows("remaining", /^([1-9]|10)$/);
  await page.watchToTheEnd();
  await hasSigns(page, "AAAABBBBCCCCDDD-", "board");
  await page.press("wipe");
  await page.shows("remaining", /^\d/);
});

visit("a large painted board shuffles and solves", "#board=1,2,0,3&paint=1,1,2,0", async (page) => {
  await page.resize(6, 7);
  await page.shuffle("random");
  await page.watchToTheEnd();
  await hasSigns(page, [..."ABCDEF"].map((sign) => sign.repeat(7)).join("").replace(/F$/, "-"), "board");
});

visit("a goal that every board fits cannot be shuffled", "#board=1,2,0,3&paint=x,x,x,x", async (page) => {
  await page.press("shuffle");
  await page.shows("message", /leaves nothing to solve/);
});

visit("on one line, order decides and can be fixed", "#size=1x4&board=3,1,2,0&paint=1,1,0,0", async (page) => {
  await page.shows("verdict", /Unsolvable.* In a single row/);
  await page.press("fix");
  await page.shows("status", /at its goal/);
  await hasSigns(page, "AA--", "board");
});

visit("a link carries the painting, with any goal and blank", "#size=2x3&board=2,1,3,6,4,5&goal=snail", async (page) => {
  await page.press("paint");
  await page.tap(1, 2);
  await brush(page, "?");
  await page.tap(4, 5);
  await page.press("edit-done");
  await page.shows("status", /at its goal/);
  await page.tap(4);
  await page.press("share");
  const { hash } = new URL(await page.until(() => page.value("link"), /#/));
  assert.equal(hash, "#size=2x3&board=2,1,3,4,6,5&goal=snail&blank=6&paint=1,1,0,0,x,x");
  await page.open(hash);
  await page.shows("made", "0");
  await page.remains(1);
  await hasSigns(page, "AA-?-?", "board");
  await page.press("as-goal");
  await page.shows("status", /at its goal/);
  await hasSigns(page, "AA-?-?");

  const causes = { "1,1": /one mark for each cell/, "1,1,<b>,0": /neither a number nor x/ };
  for (const [paint, cause] of Object.entries(causes)) {
    await page.open(`#board=1,2,0,3&paint=${paint}`);
    await page.shows("message", cause);
  }
});

visit("a pasted goal's repeated labels and free cells become paint", "#board=1,2,0,3", async (page) => {
  await page.load('{"board": "1 2 3/5 4 0", "goal": "1 2 3/? 5 ?"}');
  await page.remains(2);
  await page.holds("1 2 3 5 4 (don't care) blank (don't care)");
  await page.load('{"board": "S E E/N _ T", "goal": "S E E/N T _"}');
  await page.remains(1);
  await page.holds("1 2 A (alike) 3 A (alike) 4 blank 5");
  await page.load("1 3 2/0 4 5");
  await page.remains(2);
  await hasSigns(page, "-AA---");
  await page.load('{"board": "1 1 2/2 3 0", "goal": "1 ? ?/? ? ?"}');
  await page.shows("text-problem", /only some tiles 1/);
});

visit("paint shows on a picture whose numbers are hidden", "#board=5,1,3,4,0,2,7,8,6&paint=1,1,2,2,0,0,x,x,x", async (page) => {
  await page.choose("picture", "sunset.png", await page.draw(sunset));
  const seen = () => [...document.querySelectorAll("#board .tile > *")].map((part) => (part.checkVisibility({ opacityProperty: true }) ? part.textContent : ""));
  await page.until(async () => (await page.evaluate(seen)).join(""), "ABBA??");
});
