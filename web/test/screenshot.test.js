import assert from "node:assert/strict";
import { sunset, twoFromGoal } from "./support/boards.js";
import { numberedGame, pictureGame } from "./support/screenshots.js";
import { phone, visit } from "./support/visit.js";

const fifteen = [5, 1, 2, 4, 9, 6, 3, 8, 13, 10, 7, 11, 0, 14, 15, 12];
const eight = [4, 1, 3, 7, 2, 6, 0, 5, 8];
const spelled = (labels) => labels.map((label) => label || "blank").join(" ");

/** As a paste or a drop, whose events a driver cannot raise with a file. */
function hand(page, type, bytes) {
  return page.evaluate((type, bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
    const event = Object.assign(new Event(type, { bubbles: true, cancelable: true }), { clipboardData: transfer, dataTransfer: transfer });
    document.body.dispatchEvent(event);
  }, type, bytes);
}

/** Runs in the page: the colour in the middle of each tile of the board, as the stylesheet cuts the picture. */
async function tileColours() {
  const image = new Image();
  image.src = getComputedStyle(document.querySelector("#board .tile"), "::before").backgroundImage.slice(5, -2);
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return [...document.querySelectorAll("#board .tile:not(.blank)")].map((tile) => {
    const [col, row, cols] = ["--col", "--row", "--cols"].map((name) => Number(getComputedStyle(tile).getPropertyValue(name)));
    return [...context.getImageData(((col + 0.5) * image.width) / cols, ((row + 0.5) * image.width) / cols, 1, 1).data];
  });
}

/** Runs in the page: the same for the first eight pieces of a whole 3x3 picture. */
async function pieceColours(bytes) {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const middle = (line) => ((line + 0.5) * image.width) / 3;
  return Array.from({ length: 8 }, (_, cell) => [...context.getImageData(middle(cell % 3), middle(Math.floor(cell / 3)), 1, 1).data]);
}

visit("a pasted screenshot is played to the end, and stays on the device", twoFromGoal, async (page) => {
  assert.ok(!page.network.requests.some((request) => request.includes("reader")));
  await hand(page, "paste", await page.draw(numberedGame, 4, fifteen));
  await page.holds(spelled(fifteen));
  await page.until(() => page.evaluate(() => getComputedStyle(document.querySelector("#board.overlay")).backgroundImage), /^url\("blob:/);
  await page.findNoBarrier();
  await page.press("edit-done");
  for (let step = 1; step <= 9; step++) {
    await page.shows("status", new RegExp(`^Step ${step} of 9: slide \\d+ `));
    await page.click("#board .cell:has(.marked)");
  }
  await page.shows("status", /^Solved in 9 moves/);
  assert.equal(await page.count("#game.picture"), 1);
  await page.shows("screenshot", "");
  assert.deepEqual(page.network.requests.filter((request) => !/^GET [\w./-]+$/.test(request)), []);
});

visit("a dropped picture puzzle is put together, and solved on its own pieces", twoFromGoal, async (page) => {
  await hand(page, "drop", await page.draw(pictureGame, 3, eight));
  await page.holds(spelled(eight));
  await page.reload();
  await page.shows("assembly", /put together/);
  await page.findNoBarrier();
  await page.press("edit-done");
  await page.shows("status", "Step 1 of 6: slide the piece above the gap down.");
  await page.fill("slider", 6);
  const wanted = (await page.evaluate(pieceColours, await page.draw(pictureGame, 3))).flat();
  const shown = (await page.eventually(() => page.evaluate(tileColours))).flat();
  assert.ok(wanted.every((value, at) => Math.abs(value - shown[at]) < 24), `${shown} is not ${wanted}`);

  await page.resize(2, 2);
  assert.equal(await page.count("#game.picture"), 0);
});

async function corrects(page) {
  await page.choose("shot", "shot.png", await page.draw(numberedGame, 3, [4, 1, 3, 7, 2, 6, 0, 8, 5]));
  await page.shows("status", /^Unsolvable/);
  await page.shows("fix", "");
  await page.tap(8, 5);
  await page.shows("status", /^Solvable/);
  await page.holds(spelled(eight));
  await page.press("edit-cancel");
  await page.holds("1 2 3 4 5 6 blank 7 8");

  await page.choose("shot", "shot.png", await page.draw(pictureGame, 3, eight));
  await page.shows("assembly", /put together/);
  await page.shows("solvable", /^Solvable/);
  await page.click("#assembled-0");
  await page.click("#assembled-1");
  await page.holds("4 2 3 7 1 6 blank 5 8");
  await page.press("edit-undo", "roll-left");
  await page.holds("6 3 2 8 1 5 blank 4 7");
  assert.equal(await page.evaluate(() => document.getElementById("goal-view").ariaLabel), "Goal: 1 2 3; 4 5 6; 7 blank 8");
  await page.choose("whole", "whole.png", await page.draw(pictureGame, 3));
  await page.shows("speech", /^Read the screenshot/);
  await page.holds(spelled(eight));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}
visit("on a phone, a chosen screenshot's reading is corrected by touch", twoFromGoal, corrects, phone);

visit("tiles that cannot be read are marked as in doubt", twoFromGoal, async (page) => {
  await hand(page, "paste", await page.draw(numberedGame, 4, fifteen.with(1, " ").with(6, " ").with(9, " ")));
  await page.shows("status", /The cells with \? are in doubt/);
  assert.equal(await page.count(":is(#board-1, #board-6, #board-9).doubtful"), 3);
  await page.findNoBarrier();
});

/** For `page.draw`: two pictures of one size, side by side. */
function pair(canvas, ...files) {
  return Promise.all(files.map((bytes) => createImageBitmap(new Blob([new Uint8Array(bytes)])))).then((images) => {
    const context = Object.assign(canvas, { width: 2 * images[0].width, height: images[0].height }).getContext("2d");
    images.forEach((image, place) => context.drawImage(image, place * image.width, 0));
  });
}

visit("a frame that is dragged round one of two boards picks it", twoFromGoal, async (page) => {
  const boards = [eight, [1, 2, 3, 0, 4, 6, 7, 5, 8]];
  await hand(page, "paste", await page.draw(pair, await page.draw(numberedGame, 3, boards[0]), await page.draw(numberedGame, 3, boards[1])));
  await page.eventually(async () => assert.ok((await page.text("screenshot")) && (await page.text("shot-note")) !== "Reading…"));
  for (const [place, way] of [-1, 1].entries()) {
    const { x, y, width } = await page.middle("#preview");
    await page.tab.point({ x: x + way * 0.05 * width, y: y - 0.16 * width }, { x: x + way * 0.45 * width, y: y + 0.2 * width });
    await page.shows("uncrop", "Remove the frame");
    await page.shows("shot-note", "");
    await page.holds(spelled(boards[place]));
  }
});

visit("a bad file, a picture with no board and a missing reader each say so", twoFromGoal, async (page) => {
  await hand(page, "drop", [1, 2, 3]);
  await page.shows("message", /“shot.png” is not a picture/);
  await page.evaluate(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="8000"/>'], "huge.svg", { type: "image/svg+xml" }));
    dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: transfer }));
  });
  await page.shows("message", /9000x8000 pixels, and the limit is 64 million/);
  await hand(page, "paste", await page.draw(sunset));
  await page.shows("shot-note", /no board/i);
  await page.press("close-shot");
  await page.shows("screenshot", "");
  await page.holds("1 2 3 4 5 6 blank 7 8");

  page.network.blocked = /reader\.wasm$/;
  await hand(page, "paste", await page.draw(numberedGame, 3, eight));
  await page.shows("shot-note", /Cannot load/);
  page.network.blocked = undefined;
  await page.press("read-again");
  await page.holds(spelled(eight));
});
