import assert from "node:assert/strict";
import { test } from "node:test";
import { Taquin, UNPROVEN, UNSOLVABLE } from "taquin";

const taquin = await Taquin.load();

test("labels typed arrays as hints do", () => {
  const puzzles = taquin.generateMany(20_000, { size: 3, seed: 1, goal: "snail" });
  const labels = Uint8Array.from(puzzles.flatMap(({ board }) => board));
  const distances = taquin.distances(labels, { size: 3, goal: "snail" });
  const moves = taquin.bestMoves(labels, { size: 3, goal: "snail" });
  for (let index = 0; index < puzzles.length; index += 997) {
    const { length, best } = taquin.hint(puzzles[index]);
    assert.equal(distances[index], length);
    const flags = [..."UDLR"].map((letter) => Number(best.some(({ move }) => move === letter)));
    assert.deepEqual([...moves.subarray(4 * index, 4 * index + 4)], flags);
  }
  labels[9 * 19_000] = 77;
  assert.throws(() => taquin.distances(labels, { size: 3 }), /boards\[19000\]/);
});

test("says where there is no distance", () => {
  assert.deepEqual([...taquin.distances([1, 2, 0, 3, 2, 1, 3, 0], { size: 2 })], [1, UNSOLVABLE]);
  assert.equal(taquin.distances([], { size: 2 }).length, 0);
  const { board } = taquin.generate({ size: 6, seed: 1 });
  assert.deepEqual([...taquin.distances(board, { size: 6, nodeLimit: 100_000 })], [UNPROVEN]);
  assert.throws(() => taquin.bestMoves(board, { size: 6, nodeLimit: 100_000 }), { kind: "limit" });
  assert.throws(() => taquin.distances([1, 2, 0, 3.5], { size: 2 }), /whole number/);
  assert.throws(() => taquin.distances([1, 2, 0], { size: 2 }), /2x2/);
  assert.throws(() => taquin.distances([1, 2, 0, 3], {}), /size/);
});

test("a flat square means what its text does", () => {
  const { board } = taquin.generate({ size: 300, seed: 1 });
  for (const labels of [board, Uint8Array.of(1, 2, 0, 3), [1, 2, 4, 3]]) {
    assert.deepEqual(taquin.parse(labels), taquin.parse(labels.join(" ")));
  }
  for (const bad of [1, 1.5, -2, 9, NaN]) assert.throws(() => taquin.parse([0, 1, 2, bad]), { kind: "bad_input" });
  assert.equal(taquin.parse({ board: [1, 2, 0, 3], id: "é😀" }).id, "é😀");
});
