import { Taquin } from "taquin";
import { PictureReader } from "taquin/picture";
import { screenshot } from "./pictures.js";

globalThis.lengths = Taquin.load().then(async (taquin) => {
  const limits = { nodeLimit: 100_000 };
  const hint = taquin.hint(taquin.generate({ size: 5, seed: 1 }), limits);
  const solution = await taquin.solve(taquin.generate({ size: 6, seed: 1 }), limits);
  const reading = (await PictureReader.load()).read(screenshot);
  return [taquin.hint("867254301").length, hint.length, solution.length, taquin.hint(reading).length];
});
