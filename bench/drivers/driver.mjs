// For ../interfaces.py: prints the CPU seconds of WORK on COUNT boards of that SIDE.

import { Taquin } from "../../bindings/js/dist/index.js";

const [work, side, count] = [process.argv[2], Number(process.argv[3]), Number(process.argv[4])];
const taquin = await Taquin.load();
const options = side > 4 ? { timeLimit: 0 } : {};
const generate = () => taquin.generateMany(count, { size: side, seed: 1 });
const boards = work === "generate" ? [] : generate().map(({ board }) => board);

const start = process.cpuUsage();
if (work === "generate") generate();
for (const board of boards) {
  if (work === "solve") await taquin.solve(board, options);
  if (work === "hint") taquin.hint(board, options);
  if (work === "check") taquin.isSolvable(board);
}
const { user, system } = process.cpuUsage(start);
console.log((user + system) / 1e6);
