import assert from "node:assert/strict";
import { test } from "node:test";
import { Taquin } from "taquin";

const taquin = await Taquin.load();

test("letters and free cells come back as written", async () => {
  const goal = ["S", "E", "?", "?", "T", "?"];
  const solution = await taquin.solve([["E", "T", "E"], [null, "N", "S"]], { goal });
  assert.deepEqual([solution.board, solution.goal, solution.length], [["E", "T", "E", 0, "N", "S"], goal, 12]);
  assert.ok(taquin.verify(solution, solution.moves).solved);
  assert.deepEqual(taquin.hint(solution).best, [{ tile: "E", move: "U" }]);
});

test("generates boards for a partial goal", async () => {
  const goal = "1 2 3/? ? ?/? ? ?";
  assert.deepEqual(taquin.generate({ goal, seed: 7 }).board, [2, 8, 0, 1, 3, 6, 7, 5, 4]);
  assert.equal((await taquin.solve(taquin.generate({ goal, distance: 9 }))).length, 9);
  assert.deepEqual(taquin.goal({ goal }).board, [1, 2, 3, 4, 5, 6, 7, 8, 0]);
});

test("bad labels name their cause", () => {
  assert.throws(() => taquin.parse([1, 1, 2, 0]), /appears twice/);
  assert.throws(() => taquin.parse([1, "?", 2, 0], { goal: "1 ?/? ?" }), /only a goal/);
  assert.throws(() => taquin.parse([1, 2, 3, 0], { goal: "1 1/? ?" }), /needs 2 of tile 1/);
});
