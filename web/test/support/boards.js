/** Links to boards that several tests use. */
export const solved3 = "#board=1,2,3,4,5,6,7,8,0";
export const twoFromGoal = "#board=1,2,3,4,5,6,0,7,8";
export const hardest3 = "#board=8,6,7,2,5,4,3,0,1";
export const unsolvable3 = "#board=1,2,3,4,5,6,8,7,0";
/** Too far from its goal for any proof in a page: the goal turned half way round. */
export const far5 = `#board=${Array.from({ length: 25 }, (_, cell) => (25 - cell) % 25)}`;

/** For `page.draw`. */
export function sunset(canvas) {
  const context = canvas.getContext("2d");
  const sky = context.createLinearGradient(0, 0, canvas.width, canvas.height);
  sky.addColorStop(0, "navy");
  sky.addColorStop(1, "orange");
  context.fillStyle = sky;
  context.fillRect(0, 0, canvas.width, canvas.height);
}
