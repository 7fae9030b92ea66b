import assert from "node:assert/strict";
import { far5, hardest3, solved3, sunset, twoFromGoal } from "./support/boards.js";
import { landscape, phone, visit } from "./support/visit.js";

visit("a shuffled 15-puzzle is solved by following hints", "", async (page) => {
  await page.remains(23);
  await page.shuffle("easy");
  await page.followHints(10);
  await page.holds("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 blank");
});

visit("keys work on first load, and after a button, a radio button or a slider", solved3, async (page) => {
  await page.type("ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "u", "h");
  await page.holds("1 2 3 blank 5 6 4 7 8");
  await page.shows("speech", /3 moves remaining. Slide 4 up.$/);
  await page.press("undo");
  await page.type("ArrowLeft");
  await page.holds("1 2 3 4 5 6 7 blank 8");
  await page.click("[name=difficulty][value=hard]");
  await page.type("ArrowDown");
  await page.holds("1 2 3 4 blank 6 7 5 8");
  await page.press("solve", "forward");
  await page.type("ArrowDown");
  await page.holds("1 2 3 4 blank 6 7 5 8");
});

visit("keys in a text field stay there", twoFromGoal, async (page) => {
  await page.press("text");
  await page.type("u", "ArrowLeft", "h");
  assert.equal(await page.value("text"), "hu");
  await page.shows("made", "0");
});

visit("a click that slips moves its own tile or none", "#board=1,2,3,4,0,5,7,8,6", async (page) => {
  await page.slip(2, [0.42, 0], [0.58, 0]);
  await page.holds("1 blank 3 4 2 5 7 8 6");
  await page.slip(7, [-0.3, 0], [0.3, 0]);
  await page.slip(7, [0, 0], [1, 0]);
  await page.slip(2, [0, 0], [0, -1]);
  await page.holds("1 2 3 4 blank 5 7 8 6");
  await page.shows("made", "2");
});

visit("one push of a row is one undo", solved3, async (page) => {
  await page.tap(7, 1);
  await page.shows("made", "4");
  await page.press("undo");
  await page.holds("1 2 3 4 5 6 blank 7 8");
  await page.press("undo");
  await page.shows("made", "0");
});

async function touches(page) {
  await page.tap(7);
  await page.shows("made", "2");
  await page.drag(4, "blank");
  await page.holds("1 2 3 blank 5 6 4 7 8");
  await page.drag(3, 2);
  await page.holds("1 2 3 5 blank 6 4 7 8");
}
visit("on a phone, a tap pushes a run, and a swipe anywhere slides", solved3, touches, phone);

/** Runs in the page. */
function outOfSight(ids) {
  scrollTo(0, 0);
  const isCut = ({ left, top, right, bottom }) => left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  return ids.filter((id) => isCut(document.getElementById(id).getBoundingClientRect()));
}

for (const [name, screen] of Object.entries({ "at 320 px": phone, "in landscape": landscape })) {
  async function fits(page) {
    for (const [rows, cols] of [[3, 3], [12, 2], [2, 12]]) {
      await page.resize(rows, cols);
      await page.press("solve");
      await page.middle("#slider");
      assert.deepEqual(await page.evaluate(outOfSight, ["board", "status", "player", "controls"]), []);
      assert.ok(await page.evaluate(() => document.getElementById("slider").offsetWidth >= 100));
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
    await page.press("paint");
    assert.deepEqual(await page.evaluate(outOfSight, ["board", "editor", "palette"]), []);
  }
  visit(`${name}, the board and its controls are in sight together`, hardest3, fits, screen);
}

visit("an unproven hint says so, comes with the move, and is not taken back", far5, async (page) => {
  await page.press("hint");
  await page.shows("status", /^Try sliding \d+ \w+\. Not proven best\.$/);
  await page.shows("remaining", /^\d+–\d+$/);
  assert.equal(await page.count("#board.unproven .marked"), 1);

  // Each reading comes in the same task as its key, so no search can have answered in between.
  const slide = (way) => page.evaluate((way) => {
    const hinted = () => document.getElementById("status").textContent.match(/sliding \d+ (\w+)/)[1];
    const taken = way || hinted();
    dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${taken[0].toUpperCase()}${taken.slice(1)}` }));
    return [taken, hinted()];
  }, way);
  const back = { up: "down", down: "up", left: "right", right: "left" };
  let last;
  for (let move = 0; move < 25; move++) {
    const [taken, next] = await slide("");
    assert.notEqual(taken, back[last]);
    assert.notEqual(next, back[taken]);
    last = taken;
  }
  const [, afterStraying] = await slide(back[last]);
  assert.ok(afterStraying in back);
  await page.shows("made", "26");
});

visit("on a picture, hints name no hidden number, and another file is refused", twoFromGoal, async (page) => {
  await page.choose("picture", "notes.png", [1, 2, 3]);
  await page.shows("message", /“notes.png” is not a picture/);
  await page.choose("picture", "sunset.png", await page.draw(sunset));
  await page.until(() => page.evaluate(() => getComputedStyle(document.querySelector(".tile"), "::before").backgroundImage), /^url\("blob:/);
  await page.shows("message", "");
  await page.press("hint");
  await page.shows("status", "Slide the piece right of the gap left.");
  await page.press("numbers");
  await page.shows("status", "Slide 7 left.");
  await page.press("remove-picture");
  await page.until(() => page.count("#game.picture"), 0);
});
