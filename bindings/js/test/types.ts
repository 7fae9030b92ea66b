// Compiled against the installed package, to check its declarations.

import { type Label, type Puzzle, Taquin } from "taquin";

const taquin = await Taquin.load();
const puzzle: Puzzle = taquin.generate({ size: "3x4", goal: "snail", distance: [10, 20] });
const solution = await taquin.solve(puzzle, { timeLimit: 1 });

export const text: string = solution.solvable ? solution.moves : solution.reason;
export const tiles: number[] = taquin.hint(Uint8Array.of(1, 2, 0, 3)).best.map(({ tile }) => tile);
// @ts-expect-error An unsolvable board has no moves.
export const moves: string = solution.moves;

const lettered = await Taquin.load<Label>();
export const isFree: boolean = lettered.parse(["A", "A", "B", 0], { goal: ["B", "?", "?", "?"] }).goal[1] === "?";
