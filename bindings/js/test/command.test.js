// Compares the package with the native command that $TAQUIN names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Taquin } from "taquin";

const taquin = await Taquin.load();
const skip = !process.env.TAQUIN && "TAQUIN is not set";

function command(words, puzzles = []) {
  const input = puzzles.map((puzzle) => JSON.stringify(puzzle) + "\n").join("");
  const output = execFileSync(process.env.TAQUIN, [...words.split(" "), "--json"], { input, encoding: "utf8" });
  return output.trim().split("\n").map((line) => JSON.parse(line));
}

const each = (results, field) => results.map((result) => result[field]);

test("a seed gives the boards of the command", { skip }, () => {
  const requests = {
    "--seed 7": { seed: 7 },
    "--seed 18446744073709551615 --size 3x5 --goal snail": { seed: 2n ** 64n - 1n, size: "3x5", goal: "snail" },
    "--seed 0 --size 20 --blank-home --blank max": { seed: 0, size: 20, blankHome: true, blank: "max" },
    "--seed 1 --size 2 --unique": { seed: 1, size: 2, unique: true },
    "--seed 2 --size 3 --distance 18..20": { seed: 2, size: 3, distance: [18, 20] },
    "--seed 3 --distance 25": { seed: 3, distance: 25 },
  };
  for (const [flags, options] of Object.entries(requests)) {
    const expected = command(`generate --count 5 ${flags}`);
    assert.deepEqual(each(taquin.generateMany(5, options), "board"), each(expected, "board"), flags);
  }
});

test("shortest lengths are those of the command", { skip }, async () => {
  const kinds = [[4, "blank-last", "single"], [4, "snail", "single"], ["2x7", "blank-first", "single"], ["3x4", "blank-last", "multi"]];
  for (const [size, goal, metric] of kinds) {
    const puzzles = taquin.generateMany(8, { size, goal, seed: 11 });
    const solutions = await Promise.all(puzzles.map((puzzle) => taquin.solve(puzzle, { metric })));
    assert.deepEqual(each(solutions, "length"), each(command(`solve --metric ${metric}`, puzzles), "length"));
    assert.ok(solutions.every((solution) => solution.optimal && taquin.verify(solution, solution.moves).solved));
  }
});

test("the net finds the same path as in the command", { skip }, async () => {
  const puzzle = taquin.generate({ size: 7, seed: 1 });
  const [expected] = command("solve --threads 1 --memory 256M --node-limit 100000", [puzzle]);
  assert.equal((await taquin.solve(puzzle, { nodeLimit: 100_000 })).moves, expected.moves);
});
