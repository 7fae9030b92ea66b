import assert from "node:assert/strict";
import { test } from "node:test";
import { Taquin } from "taquin";

const taquin = await Taquin.load();

test("reviews moves", async () => {
  const review = await taquin.review("1 2 3/4 5 6/0 7 8", "UDRR");
  assert.deepEqual([review.solved, review.proven, review.excess, review.best.moves], [true, true, 2, "RR"]);
  assert.deepEqual(review.remaining, [2, 3, 2, 1, 0]);
  assert.deepEqual(review.mistakes, [0]);
  assert.equal(review.advice[0].better.tile, 7);
  assert.deepEqual(review.scores.multi, { length: 3, best: 1, optimal: true });
  assert.deepEqual(review.splits.at(-1), { row: 2, end: 4, length: 2, lost: 0 });
  assert.equal((await taquin.review("2 1/3 0", "U")).best.solvable, false);
});

test("shortens a known path", async () => {
  const board = taquin.verify(taquin.goal({ size: 20 }), "U9L9D5R5").result;
  const { length } = await taquin.solve(board, { knownPath: "UDL5U5LRR9D9", timeLimit: 0 });
  assert.equal(length, 28);
});
