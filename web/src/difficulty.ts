export type Difficulty = "easy" | "medium" | "hard" | "random";

const shares = { easy: 0.25, medium: 0.55, hard: 1 };

/** The length of a shortest solution at that difficulty, or undefined for a uniform draw. */
export function distanceFor(difficulty: Difficulty, rows: number, cols: number): number | undefined {
  if (difficulty === "random") return undefined;
  const cells = rows * cols;
  // As far as every goal of the shape has boards, and the generator proves one at once.
  const hard = Math.min(rows, cols) === 1 ? cells / 2 : cells * Math.min(0.42 * (rows + cols), 2.7, rows, cols);
  return Math.max(1, Math.floor(hard * shares[difficulty]));
}

/** How many moves to leave of a random board's solution. A painted goal may have no board as far as `distanceFor`. */
export function movesToLeave(difficulty: Exclude<Difficulty, "random">, rows: number, cols: number, length: number): number {
  return Math.min(Math.ceil(length * shares[difficulty]), distanceFor(difficulty, rows, cols) ?? length);
}
