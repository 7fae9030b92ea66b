import assert from "node:assert/strict";
import { test } from "node:test";
import { Taquin } from "taquin";

const taquin = await Taquin.load();

test("stages are named, and together solve the board", () => {
  const puzzle = taquin.generate({ size: 4, seed: 1 });
  const { stages, moves } = taquin.stages(puzzle, "fringe");
  assert.deepEqual(stages.map(({ name, optimal }) => [name, optimal]), [["Row 1", true], ["Column 1", true], ["The last 3x3", true]]);
  assert.deepEqual(stages[1].tiles, [5, 9, 13]);
  assert.equal(stages.map((stage) => stage.moves).join(""), moves);
  assert.ok(taquin.verify(puzzle, moves).solved);
  assert.equal(taquin.stages("1 2 3/4 5 6/8 7 0").solvable, false);
  assert.throws(() => taquin.stages(puzzle, "columns"), /rows/);
});

test("stages of larger boards need no net", () => {
  for (const size of [5, 7]) {
    const puzzle = taquin.generate({ size, seed: 2 });
    const { stages, moves } = taquin.stages(puzzle, "rows", { nodeLimit: 1_000_000, notation: "number" });
    assert.equal(stages.length, size - 1);
    assert.ok(taquin.verify(puzzle, moves, { notation: "number" }).solved);
  }
});

test("a pack of levels rises, and carries its solutions", () => {
  const levels = taquin.generateMany(3, { size: 5, distance: [30, 50], rising: true, seed: 1, notation: "tile" });
  assert.deepEqual(levels.map(({ level, length }) => [level, length]), [[1, 30], [2, 40], [3, 50]]);
  for (const level of levels) {
    assert.ok(level.excess > 0 && level.moves.length === level.length);
    assert.ok(taquin.verify(level, level.moves, { notation: "tile" }).solved);
  }
  assert.throws(() => taquin.generateMany(3, { rising: true }), /distances/);
});

test("shows the working of inversions and ranks, and sets unsolvable boards", () => {
  const { inversions, goal_inversions } = taquin.check("8 1 2/0 4 3/7 6 5");
  assert.deepEqual([inversions, goal_inversions], [11, 0]);
  assert.match(taquin.explain("8 1 2/0 4 3/7 6 5"), /11 inversions \(odd\)/);
  assert.match(taquin.explainRank("123804765"), /1 x 8! = 40320\n[^]*46685/);
  assert.ok(!taquin.generateMany(20, { unsolvable: true }).some((puzzle) => taquin.isSolvable(puzzle)));
});
