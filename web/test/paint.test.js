import assert from "node:assert/strict";
import {
  board, cell, drag, findNoBarrier, followHints, paste, phone, press, remains, shows, site, visit, watchToTheEnd,
} from "./browser.js";

const numbers = async (page) => (await board(page)).replace(/( [A-Z])? \(.*?\)/g, "").split(" ");
/** What each cell of a board shows beside its number, with "-" for nothing. */
const signs = (page, id = "goal-view") =>
  page.locator(`#${id} .cell`).evaluateAll((cells) => cells.map((c) => c.querySelector(".sign")?.textContent ?? "-").join(""));

async function open(page, fragment) {
  await page.goto("about:blank");
  await page.goto(site + fragment);
  await page.locator("#board .tile").first().waitFor();
}

async function shuffle(page, difficulty) {
  await page.getByLabel(difficulty).check();
  await press(page, "Shuffle");
  await page.locator("#board:focus").waitFor();
}

visit("two tiles painted alike make an unsolvable board solvable", "#board=1,2,3,4,5,6,0,8,7", async (page) => {
  await shows(page, "solvable", "Unsolvable");
  await press(page, "Paint the goal");
  for (const name of [7, 8, "blank"]) await cell(page, name).click();
  await shows(page, "verdict", /Solvable\..*look alike/);
  assert.equal(await signs(page), "------AA-");
  await press(page, "Done");
  await followHints(page, 2);
  assert.equal(await board(page), "1 2 3 4 5 6 8 A (alike) 7 A (alike) blank");
  await press(page, "Remove paint");
  await shows(page, "solvable", "Unsolvable");
});

visit("keys paint, and free cells need not lift parity", "#size=2x3&board=1,2,3,5,4,0", async (page) => {
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.locator("#paint").press("Enter");
  await type("b", "ArrowRight", "Enter", "ArrowRight", "Space");
  assert.equal(await signs(page), "BBB---");
  await type("Enter", "ArrowLeft", "Delete", "ArrowLeft", "Enter", "ArrowDown", "ArrowRight", "?", "ArrowRight", "?");
  assert.equal(await signs(page), "----??");
  await shows(page, "verdict", /Unsolvable\..*parity decides/);
  await type("ArrowLeft", "Delete", "ArrowLeft", "?", "Escape");
  await remains(page, 2);
  await type("ArrowRight", "ArrowRight");
  await shows(page, "status", "Solved in 2 moves.");
});

async function touches(page) {
  await page.locator("#paint").tap();
  await page.getByRole("radio", { name: "Don't care" }).tap();
  await drag(page, cell(page, "blank"), cell(page, 5));
  await page.locator("#goal-view .free").first().waitFor();
  await page.getByRole("radio", { name: "Alike C" }).tap();
  await cell(page, 1).tap();
  await cell(page, 2).tap();
  await cell(page, "2 C (alike)").waitFor();
  assert.equal(await signs(page), "CC--??-??");
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), phone.viewport.width);
}
visit("on a phone, a tap paints a tile and a drag a rectangle", "#board=1,2,3,4,5,6,0,7,8", touches, phone);

visit("ready goals shuffle and solve, and carry over to another size", "#board=1,2,3,4,5,6,0,7,8", async (page) => {
  await press(page, "First row");
  await shows(page, "status", "at its goal");
  await page.getByLabel("Rows", { exact: true }).fill("4");
  await page.getByLabel("Columns").fill("4");
  await shuffle(page, "Hard");
  assert.equal(await signs(page), "----????????????");
  await watchToTheEnd(page);
  assert.deepEqual((await numbers(page)).slice(0, 4), ["1", "2", "3", "4"]);

  await press(page, "Fringe");
  await shuffle(page, "Random");
  assert.equal(await signs(page), "-----???-???-???");
  await watchToTheEnd(page);
  const fringe = (await numbers(page)).filter((_, at) => at < 4 || at % 4 === 0);
  assert.equal(fringe.join(" "), "1 2 3 4 5 9 13");

  await press(page, "Rows by colour");
  await shuffle(page, "Easy");
  await shows(page, "remaining", /^([1-9]|10)$/);
  await watchToTheEnd(page);
  assert.equal(await signs(page, "board"), "AAAABBBBCCCCDDD-");
  await press(page, "Remove paint");
  await shows(page, "remaining", /^\d/);
});

visit("a large painted board shuffles and solves", "#board=1,2,0,3&paint=1,1,2,0", async (page) => {
  await page.getByLabel("Rows", { exact: true }).fill("6");
  await page.getByLabel("Columns").fill("7");
  await shuffle(page, "Random");
  await watchToTheEnd(page);
  assert.equal(await signs(page, "board"), [..."ABCDEF"].map((sign) => sign.repeat(7)).join("").replace(/F$/, "-"));
});

visit("a goal that every board fits cannot be shuffled", "#board=1,2,0,3&paint=x,x,x,x", async (page) => {
  await press(page, "Shuffle");
  await shows(page, "problem", "leaves nothing to solve");
});

visit("on one line, order decides and can be fixed", "#size=1x4&board=3,1,2,0&paint=1,1,0,0", async (page) => {
  await shows(page, "verdict", /Unsolvable\. In a single row/);
  await press(page, "Make it solvable");
  await shows(page, "status", "at its goal");
  assert.equal(await signs(page, "board"), "AA--");
});

visit("a link carries the painting, with any goal and blank", "#size=2x3&board=2,1,3,6,4,5&goal=snail", async (page) => {
  await press(page, "Paint the goal");
  for (const name of [1, 2]) await cell(page, name).click();
  await page.getByRole("radio", { name: "Don't care" }).check();
  for (const name of [4, 5]) await cell(page, name).click();
  await press(page, "Done");
  await shows(page, "status", "at its goal");
  await cell(page, "4 (don't care)").click();
  await press(page, "Share");
  const { hash } = new URL(await page.locator("#link").inputValue());
  assert.equal(hash, "#size=2x3&board=2,1,3,4,6,5&goal=snail&blank=6&paint=1,1,0,0,x,x");
  await open(page, hash);
  await remains(page, 1);
  assert.equal(await signs(page, "board"), "AA-?-?");
  await press(page, "Set as goal");
  await shows(page, "status", "at its goal");
  assert.equal(await signs(page), "AA-?-?");

  const causes = { "1,1": "one mark for each cell", "1,1,<b>,0": "neither a number nor x" };
  for (const [paint, cause] of Object.entries(causes)) {
    await open(page, `#board=1,2,0,3&paint=${paint}`);
    await shows(page, "problem", cause);
  }
});

visit("each form of link that 1.0.0 wrote opens with no paint", "#board=1,2,0,3", async (page) => {
  const links = {
    "#size=2x3&board=1,2,3,0,4,5": ["1 2 3 blank 4 5", 2],
    "#size=2x3&board=1,2,3,5,0,4&goal=snail": ["1 2 3 5 blank 4", 1],
    "#size=2x2&board=1,0,2,3&goal=blank-first": ["1 blank 2 3", 1],
    "#size=2x3&board=3,1,2,5,4,6&goal=3,1,2,6,5,4&blank=6": ["3 1 2 5 4 blank", 2],
    "#size=2x2&board=0,1,3,2&blank=3": ["0 1 blank 2", 1],
  };
  for (const [fragment, [cells, length]] of Object.entries(links)) {
    await open(page, fragment);
    assert.equal(await board(page), cells);
    await remains(page, length);
  }
});

visit("a pasted goal's repeated labels and free cells become paint", "#board=1,2,0,3", async (page) => {
  await paste(page, '{"board": "1 2 3/5 4 0", "goal": "1 2 3/? 5 ?"}');
  await remains(page, 2);
  assert.equal(await board(page), "1 2 3 5 4 (don't care) blank (don't care)");
  await paste(page, '{"board": "S E E/N _ T", "goal": "S E E/N T _"}');
  await remains(page, 1);
  assert.equal(await board(page), "1 2 A (alike) 3 A (alike) 4 blank 5");
  await paste(page, "1 3 2/0 4 5");
  await remains(page, 2);
  assert.equal(await signs(page), "-AA---");
  await paste(page, '{"board": "1 1 2/2 3 0", "goal": "1 ? ?/? ? ?"}');
  await shows(page, "text-problem", "only some tiles 1");
});

const mixed = "#board=5,1,3,4,0,2,7,8,6&paint=1,1,2,2,0,0,x,x,x";

visit("paint shows on a picture whose numbers are hidden", mixed, async (page) => {
  await page.locator("#picture").setInputFiles({ name: "photo.png", mimeType: "image/png", buffer: await page.screenshot() });
  await page.locator("#game.picture").waitFor();
  const seen = (parts) => parts.filter((part) => part.checkVisibility({ opacityProperty: true })).map((part) => part.textContent);
  assert.equal((await page.locator("#board .tile > *").evaluateAll(seen)).join(""), "ABBA??");
});

for (const colorScheme of ["light", "dark"]) {
  async function audit(page) {
    await findNoBarrier(page);
    await press(page, "Paint the goal");
    await findNoBarrier(page);
  }
  visit(`axe finds no barrier to painting in ${colorScheme}`, mixed, audit, { colorScheme, reducedMotion: "reduce" });
}
