import assert from "node:assert/strict";
import { test } from "node:test";
import { Taquin, TaquinError } from "taquin";

const taquin = await Taquin.load();
const small = { rows: 2, cols: 3, board: [1, 2, 3, 4, 0, 5], goal: [1, 2, 3, 4, 5, 0], blank: 0 };

test("reads a board in any form", () => {
  const forms = [
    "1 2 3/4 0 5",
    "1\t2\t3\r\n4\t_\t5\r\n",
    "[[1, 2, 3], [4, 0, 5]]",
    JSON.stringify(small),
    [[1, 2, 3], [4, 0, 5]],
    [[1, 2, 3], [4, null, 5]],
    [Uint8Array.of(1, 2, 3), Uint8Array.of(4, 0, 5)],
    { rows: 2, cols: 3, board: Int32Array.from(small.board) },
    { ...small, length: 1 },
    small,
  ];
  for (const form of forms) assert.deepEqual(taquin.parse(form), small);
  for (const size of ["2x3", small]) assert.deepEqual(taquin.parse(small.board, { size }), small);
});

test("takes a mark for the blank, and words an error with the caller's name for that option", () => {
  assert.deepEqual(taquin.parse("1 2/# 3", { blank: "#" }).board, [1, 2, 0, 3]);
  const worded = (error) => error.field === "blank" && error.worded("the Gap box").includes("give the Gap box");
  assert.throws(() => taquin.parse("1 2/? 3"), worded);
});

test("takes named and custom goals, and other blanks", () => {
  assert.deepEqual(taquin.goal({ size: 3, goal: "snail" }).board, [1, 2, 3, 8, 0, 4, 7, 6, 5]);
  assert.deepEqual(taquin.parse("1 2/0 3", { goal: [[3, 2], [1, 0]] }).goal, [3, 2, 1, 0]);
  assert.deepEqual(taquin.parse(small, { goal: "snail" }), small);
  const puzzle = taquin.parse([0, 1, 3, 2], { blank: "max" });
  assert.equal(puzzle.blank, 3);
  assert.deepEqual(taquin.parse(puzzle), puzzle);
});

test("says why a board is unsolvable, and fixes it", () => {
  const board = "1 2 3/4 5 6/8 7 0";
  const { solvable, reason, reaches } = taquin.check(board);
  assert.deepEqual([solvable, reaches], [false, ["snail"]]);
  assert.match(reason, /1 inversion/);
  assert.equal(taquin.isSolvable(board), false);
  assert.equal(taquin.isSolvable(board, { goal: "snail" }), true);
  assert.equal(taquin.isSolvable(taquin.fix(board)), true);
});

test("generates solvable boards, and gives the seed that repeats them", () => {
  const puzzle = taquin.generate({ size: "5x7", blankHome: true });
  assert.equal(puzzle.board.at(-1), 0);
  assert.ok(taquin.isSolvable(puzzle));
  assert.deepEqual(taquin.generate({ size: "5x7", blankHome: true, seed: puzzle.seed }), puzzle);
  assert.equal(new Set(taquin.generateMany(11, { size: 2, unique: true }).map(({ board }) => board.join())).size, 11);
});

test("takes a million cells", () => {
  assert.ok(taquin.isSolvable(taquin.generate({ size: 1000, seed: 1 })));
});

test("verifies moves in each notation", () => {
  const board = "1 2 3/4 5 6/0 7 8";
  for (const [notation, moves] of Object.entries({ blank: "RR", tile: "l2", number: "7 8" })) {
    assert.equal(taquin.verify(board, moves, { notation }).solved, true);
  }
  assert.equal(taquin.verify(board, "RR", { metric: "multi" }).length, 1);
  const { solved, length, result, reason } = taquin.verify(board, "7 8 1", { notation: "number" });
  assert.deepEqual([solved, length, result], [false, 2, [1, 2, 3, 4, 5, 6, 7, 8, 0]]);
  assert.ok(reason);
});

test("reads moves in any notation as steps of the blank", () => {
  const board = "1 2 3/4 5 6/0 7 8";
  assert.equal(taquin.parseMoves(board, "8, 6", { notation: "number" }), "RRU");
  assert.equal(taquin.parseMoves(board, "l2 down", { notation: "tile" }), "RRU");
  assert.throws(() => taquin.parseMoves(board, "RRR"), { constructor: TaquinError, kind: "bad_input" });
});

test("ranks beyond 64 bits", () => {
  assert.equal(taquin.rank("123804765"), 46685n);
  assert.equal(taquin.rank(Array.from({ length: 25 }, (_, cell) => 24 - cell)), 15511210043330985983999999n);
});

test("names the cause of bad input, and goes on working", () => {
  const refusals = [
    [() => taquin.parse("1 1/2 0"), /twice|more than once|repeat/],
    [() => taquin.parse(""), /board/],
    [() => taquin.parse('<b>"\\\0\ud800'), /./],
    [() => taquin.parse("1 2/3 0\n1 2/0 3"), /second board/],
    [() => taquin.parse([1, 2, 3, NaN]), /NaN/],
    [() => taquin.parse([1, 2, 3, 0.5]), /./],
    [() => taquin.parse(null), /a board is/],
    [() => taquin.parse(small.board), /give the size/],
    [() => taquin.parse("1 2/3 0", { goal: "spiral" }), /snail/],
    [() => taquin.parse("1 2/3 0", { goal: "1 1/2 0" }), /the goal needs 2 of tile 1/],
    [() => taquin.parse("1 2/3 0", { goal: "1 2/3" }), /^the goal: /],
    [() => taquin.generate({ size: 0 }), /./],
    [() => taquin.generate({ seed: -1 }), /seed/],
    [() => taquin.generate({ seed: 2 ** 60 }), /bigint/],
    [() => taquin.generate({ size: 3, distance: 32 }), /31/],
    [() => taquin.generate({ distance: [1, 2, 3] }), /distance/],
    [() => taquin.hint(small, { timeLimit: NaN }), /timeLimit/],
    [() => taquin.hint(small, { metric: "double" }), /multi/],
    [() => taquin.verify(small), /moves/],
    [() => taquin.rank(taquin.goal({ size: 6 })), /34/],
  ];
  for (const [call, message] of refusals) {
    assert.throws(call, { constructor: TaquinError, kind: "bad_input", message }, String(call));
  }
  assert.deepEqual(taquin.parse(small), small);
});
