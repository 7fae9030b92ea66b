// A picture of waves, and a screenshot of its pieces.
export const BOARD = [4, 1, 3, 7, 2, 6, 5, 0, 8];

function draw(width, height, colourAt) {
  const pixels = Array.from({ length: width * height }, (_, at) => [...colourAt(at % width, Math.floor(at / width)), 255]);
  return { width, height, data: Uint8ClampedArray.from(pixels.flat()) };
}

const waves = (x, y) => [x / 17 + y / 41, y / 13 - x / 37, (x * y) / 1500].map((turn) => 128 + 100 * Math.sin(turn));

export const whole = draw(150, 150, waves);

export const screenshot = draw(220, 200, (left, top) => {
  const [x, y] = [left - 30, top - 20];
  const onTile = [x, y].every((at) => at >= 0 && at < 154 && at % 52 < 50);
  const place = onTile ? BOARD[3 * Math.floor(y / 52) + Math.floor(x / 52)] - 1 : -1;
  return place < 0 ? [30, 30, 30] : waves(50 * (place % 3) + (x % 52), 50 * Math.floor(place / 3) + (y % 52));
});
