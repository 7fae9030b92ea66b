import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Taquin } from "taquin";

const taquin = await Taquin.load();
const readPackaged = (file) => readFile(new URL(import.meta.resolve(`taquin/dist/${file}`)));

test("solves optimally in both metrics", async () => {
  const solution = await taquin.solve("867254301");
  assert.deepEqual([solution.length, solution.lower_bound, solution.optimal], [31, 31, true]);
  assert.ok(taquin.verify(solution, solution.moves).solved);
  assert.equal((await taquin.solve("1 0 3/4 2 8/7 6 5", { metric: "multi" })).length, 6);
  assert.equal((await taquin.solve("1 2 3/4 5 6/0 7 8", { notation: "number" })).moves, "7 8");
});

test("answers an unsolvable board with the reason", async () => {
  const { solvable, length, reason } = await taquin.solve("2 1/3 0");
  assert.deepEqual([solvable, length], [false, null]);
  assert.ok(reason);
  assert.deepEqual(taquin.hint("2 1/3 0").best, []);
});

test("gives a path whatever the limit", async () => {
  for (const size of [4, "1x9", "2x30", 7, 60]) {
    const solution = await taquin.solve(taquin.generate({ size, seed: 2 }), { timeLimit: 0 });
    assert.ok(taquin.verify(solution, solution.moves).solved);
    assert.ok(solution.lower_bound <= solution.length);
  }
});

test("names the limit that stopped it", async () => {
  assert.equal((await taquin.solve("867254301")).stopped, undefined);
  assert.equal((await taquin.solve(taquin.generate({ size: 7, seed: 1 }), { timeLimit: 0 })).stopped, "time");
  assert.equal(taquin.hint(taquin.generate({ size: 7, seed: 2 }), { nodeLimit: 10 }).stopped, "nodes");
});

test("keeps the id and the metric of its input", async () => {
  const record = { id: 7, board: "1 2 0/3 4 5/6 7 8", goal_state: "blank-first", metric: "multi" };
  for (const input of [record, JSON.stringify(record), taquin.parse(record), taquin.check(record), taquin.fix(record)]) {
    for (const { id, length } of [await taquin.solve(input), taquin.hint(input), taquin.verify(input, "LL")]) {
      assert.deepEqual([id, length], ["7", 1]);
    }
  }
  assert.equal(taquin.hint(record, { metric: "single" }).length, 2);
});

test("gives a goal with the labels of its board the same blank", () => {
  assert.equal(taquin.hint("0 1 2/3 4 5/6 x 7", { goal: "0 1 2/3 4 5/6 7 8" }).length, 1);
});

test("generates at a proven distance", async () => {
  assert.equal((await taquin.solve(taquin.generate({ seed: 3, distance: 30 }))).length, 30);
  const { length } = taquin.generate({ size: 3, seed: 3, distance: [10, 12] });
  assert.ok(length >= 10 && length <= 12);
});

test("hints at every best move", () => {
  assert.deepEqual(taquin.hint("1 2 3/4 0 8/7 6 5").best, [{ tile: 6, move: "D" }, { tile: 8, move: "R" }]);
});

test("hints lead to the goal, and never take longer than a known path", async () => {
  let puzzle = taquin.generate({ size: 5, seed: 4 });
  const known = await taquin.solve(puzzle, { nodeLimit: 200_000 });
  let hint = taquin.hint(puzzle, { timeLimit: 0, knownPath: known.moves });
  for (let left = known.length; hint.length > 0; --left) {
    assert.ok(hint.length <= left);
    puzzle = { ...puzzle, board: taquin.verify(puzzle, hint.best[0].move).result };
    hint = taquin.hint(puzzle, { timeLimit: 0 });
  }
  assert.deepEqual(puzzle.board, puzzle.goal);
});

test("loads a net only for a solve that needs it, and once", async () => {
  const files = [];
  const fresh = await Taquin.load({ read: (file) => (files.push(file), readPackaged(file)) });
  const puzzle = fresh.generate({ size: 6, seed: 5 });
  const limits = { nodeLimit: 300_000 };
  const plain = fresh.hint(puzzle, { timeLimit: 0 });
  await fresh.solve("867254301");
  assert.deepEqual(files, ["taquin.wasm"]);

  const [learned] = await Promise.all([fresh.solve(puzzle, limits), fresh.loadNet(6), fresh.loadNet("4x12")]);
  assert.deepEqual(files.slice(1), ["nets/6x6.net", "nets/any.net", "nets/local.net"]);
  await fresh.solve(puzzle, { ...limits, metric: "multi" });
  assert.deepEqual(files.slice(4), ["nets/multi_small.net"]);
  assert.ok(learned.length < plain.length);
});

test("a first hint is as short as a solution", async () => {
  const puzzle = taquin.generate({ size: 7, seed: 5 });
  const limits = { nodeLimit: 300_000 };
  assert.equal((await Taquin.load()).hint(puzzle, limits).length, (await taquin.solve(puzzle, limits)).length);
});

test("a hint that cannot get its net says so", async () => {
  const fresh = await Taquin.load({ read: readPackaged });
  const puzzle = fresh.generate({ size: 5, seed: 5 });
  assert.throws(() => fresh.hint(puzzle), { kind: "system", message: /await loadNet/ });
  await fresh.loadNet(puzzle);
  assert.ok(fresh.hint(puzzle, { nodeLimit: 1000 }).solvable);
});

test("refuses a damaged file, and tries it again when next asked", async () => {
  let damaged = "taquin.wasm";
  const read = async (file) => (await readPackaged(file)).subarray(0, file === damaged ? 1000 : undefined);
  await assert.rejects(Taquin.load({ read }), { kind: "system", message: /taquin\.wasm/ });
  damaged = "nets/5x5.net";
  const fresh = await Taquin.load({ read });
  await assert.rejects(fresh.loadNet(5), { kind: "system", message: /5x5\.net/ });
  damaged = undefined;
  await fresh.loadNet(5);
});
