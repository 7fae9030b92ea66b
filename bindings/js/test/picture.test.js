import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Taquin, TaquinError } from "taquin";
import { PictureReader } from "taquin/picture";
import { BOARD, screenshot, whole } from "./bundlers/pictures.js";

const reader = await PictureReader.load();

test("reads pieces, with the whole picture or without, into a puzzle", async () => {
  for (const options of [{}, { whole }, { size: 3, crop: { x: 25, y: 10, width: 180, height: 180 } }]) {
    const reading = reader.read(screenshot, options);
    assert.deepEqual([reading.board, reading.doubtful, reading.has_numbers], [BOARD, [], false]);
    assert.ok(Math.abs(reading.grid.x - 30) <= 1 && Math.abs(reading.grid.height - 154) <= 2);
    assert.ok(Math.abs(reading.cells[1].x - 82) <= 1);
    assert.equal((await (await Taquin.load()).solve(reading)).length, 7);
  }
});

test("refuses bad input with its cause", () => {
  const refuses = (cause, ...given) =>
    assert.throws(() => reader.read(...given), (error) => error instanceof TaquinError && cause.test(error.message));
  refuses(/no board/, { width: 99, height: 99, data: new Uint8Array(99 * 99) });
  refuses(/64 million/, { width: 9000, height: 9000, data: new Uint8Array(0) });
  refuses(/1, 3 or 4 bytes/, { ...screenshot, width: 7 });
  refuses(/1, 3 or 4 bytes/, { width: 9, height: 9, data: new Float32Array(81) });
  refuses(/pixels.width/, null);
  refuses(/crop.width/, screenshot, { crop: { x: 0, y: 0 } });
  refuses(/220 by 200/, screenshot, { crop: { x: 0, y: 0, width: 999, height: 9 } });
  refuses(/size is 40x40/, screenshot, { size: 40 });
});

test("the engine and the reader each load only their own file", async () => {
  const asked = [];
  const read = (file) => (asked.push(file), readFile(new URL(import.meta.resolve(`taquin/dist/${file}`))));
  await Taquin.load({ read });
  await PictureReader.load({ read });
  assert.deepEqual(asked, ["taquin.wasm", "picture/reader.wasm"]);
});
