// Times a fresh engine on uniformly drawn 4x4 boards: node examples/measure.js [COUNT] [SEED]

import { Taquin } from "taquin";

const [count = 200, seed = 1] = process.argv.slice(2).map(Number);
const cpuMilliseconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

let before = cpuMilliseconds();
const taquin = await Taquin.load();
const times = [];
for (const puzzle of taquin.generateMany(count + 1, { seed })) {
  await taquin.solve(puzzle);
  times.push(cpuMilliseconds() - before);
  before = cpuMilliseconds();
}

const [first, ...later] = times;
later.sort((a, b) => a - b);
const mean = later.reduce((sum, time) => sum + time) / count;
console.table({ "CPU milliseconds": { first, mean, median: later[count >> 1], longest: later.at(-1) } });
