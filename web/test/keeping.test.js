import assert from "node:assert/strict";
import { far5, hardest3, sunset, twoFromGoal } from "./support/boards.js";
import { visit } from "./support/visit.js";

visit("moves, a picture and a solution outlast a reload, and a visit elsewhere", hardest3, async (page) => {
  await page.choose("picture", "sunset.png", await page.draw(sunset));
  await page.until(() => page.count("#game.picture"), 1);
  await page.tap(6, 7);
  await page.reload();
  await page.holds("8 7 blank 2 6 4 3 5 1");
  await page.until(() => page.count("#game.picture"), 1);
  await page.press("undo", "solve", "forward");
  const step = await page.shows("status", /^Step 2 of/);
  await page.open();
  await page.shows("status", step);
  await page.tab.goto(`${page.network.address}elsewhere`);
  await page.travel();
  await page.shows("status", step);
});

visit("a typed board and goal outlast a reload, and Back undoes a shuffle", twoFromGoal, async (page) => {
  await page.fill("text", "3 1 2/0 5 4");
  await page.press("as-goal");
  await page.ready();
  await page.load("3 1 2/5 4 0");
  await page.tap(4);
  await page.reload();
  await page.remains(1);
  assert.deepEqual([await page.value("text"), await page.value("goal")], ["3 1 2/5 4 0", "own"]);

  await page.shuffle("hard");
  const shuffled = await page.board();
  await page.travel();
  await page.holds("3 1 2 5 blank 4");
  await page.shows("made", "1");
  await page.travel(1);
  await page.holds(shuffled);
});

visit("where nothing can be stored, the page says so and plays on", twoFromGoal, async (page) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.tap(7);
  await page.shows("unsaved", /a reload will lose the game/);
  await page.tap(8);
  await page.shows("status", /^Solved in 2/);
});

for (const [fault, said] of Object.entries({ blocked: "could not be loaded", stalled: "is slow to arrive" })) {
  visit(`a ${fault} net is named, harms no other board, and can be tried again`, undefined, async (page) => {
    page.network[fault] = /\.net$/;
    await page.open(far5);
    await page.shows("trouble", new RegExp(`The file that shortens 5x5 solutions ${said}`));
    await page.watchToTheEnd();
    await page.press("restart");

    // With the whole network down, trying again must not cost the solver.
    page.network[fault] = /./;
    await page.press("retry");
    await page.load("8 6 7/2 5 4/3 0 1");
    await page.shows("trouble", "");
    await page.watchToTheEnd();
    await page.travel();
    await page.shows("trouble", /5x5/);

    page.network[fault] = undefined;
    page.network.requests.length = 0;
    await page.eventually(async () => {
      if (await page.text("trouble")) await page.evaluate(() => document.getElementById("retry").click());
      assert.ok(page.network.requests.some((request) => request.endsWith(".net")));
      assert.equal(await page.text("trouble"), "");
    });
  });

  visit(`a ${fault} solver is named, and its link opens once it comes`, undefined, async (page) => {
    page.network[fault] = /\.wasm$/;
    await page.open(twoFromGoal);
    await page.shows("trouble", new RegExp(`The solver ${said}`));
    await page.reload();
    await page.shows("trouble", new RegExp(`The solver ${said}`));
    page.network[fault] = undefined;
    await page.press("retry");
    await page.followHints(2);
    await page.shows("trouble", "");
  });
}

visit("a saved game goes on without the solver", twoFromGoal, async (page) => {
  await page.remains(2);
  page.network.blocked = /\.wasm$/;
  await page.reload();
  await page.shows("trouble", /The solver could not be loaded/);
  await page.watchToTheEnd();
});
