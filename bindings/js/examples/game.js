import { Taquin } from "taquin";

const taquin = await Taquin.load();

console.log(taquin.check("1 2 3/4 5 6/8 7 0").reason);

const puzzle = taquin.generate({ size: 4, seed: 7 });
const solution = await taquin.solve(puzzle);
console.log(`${puzzle.board.join(" ")} takes ${solution.length} moves: ${solution.moves}`);

for (const { tile } of taquin.hint(puzzle).best) console.log(`slide ${tile}`);
console.log(taquin.verify(puzzle, solution.moves).solved);
