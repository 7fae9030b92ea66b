// For `page.draw`, so each function stands alone.

/** A window with a title, and in it a board of numbered tiles. */
export function numberedGame(canvas, cols, labels) {
  const [side, left, top] = [90, 130, 110];
  const context = Object.assign(canvas, { width: 2 * left + cols * side, height: top + (labels.length / cols) * side + 70 }).getContext("2d");
  const box = (fillStyle, ...place) => Object.assign(context, { fillStyle }).fillRect(...place);
  const write = (fillStyle, size, ...text) => Object.assign(context, { fillStyle, font: `${size}px "DejaVu Sans"` }).fillText(...text);
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  box("#eceff4", 0, 0, canvas.width, canvas.height);
  box("#3b4252", 0, 0, canvas.width, 40);
  write("#fff", 18, "Slider", 60, 20);
  box("#4c3a28", left - 6, top - 6, cols * side + 12, (labels.length / cols) * side + 12);
  labels.forEach((label, cell) => {
    if (!label) return;
    const [x, y] = [left + (cell % cols) * side, top + Math.floor(cell / cols) * side];
    box("#e9c98f", x + 3, y + 3, side - 6, side - 6);
    write("#33220f", 42, String(label), x + side / 2, y + side / 2);
  });
}

/** A square picture of hills and rings, cut and laid out as `labels` say. Without them, it is whole. */
export function pictureGame(canvas, cols, labels) {
  const [side, margin] = [110, 60];
  const size = cols * side;
  const whole = Object.assign(labels ? canvas.cloneNode() : canvas, { width: size, height: size });
  const pixels = new ImageData(size, size);
  for (let at = 0; at < size * size; at++) {
    const [x, y] = [(at % size) / size, Math.floor(at / size) / size];
    const rings = Math.sin(19 * Math.hypot(x - 0.3, y - 0.6));
    const hills = Math.sin(11 * y + 3 * Math.sin(7 * x));
    pixels.data.set([60 + 130 * x + 50 * rings, 70 + 110 * y + 50 * hills, 130 + 45 * (rings - hills), 255], 4 * at);
  }
  whole.getContext("2d").putImageData(pixels, 0, 0);
  if (!labels) return;

  const context = Object.assign(canvas, { width: size + 2 * margin, height: size + 2 * margin }).getContext("2d");
  Object.assign(context, { fillStyle: "#fafafa" }).fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, { fillStyle: "#181818" }).fillRect(margin - 2, margin - 2, size + 4, size + 4);
  const corner = (cell, inset) => [(cell % cols) * side + inset, Math.floor(cell / cols) * side + inset];
  labels.forEach((label, cell) => {
    if (label) context.drawImage(whole, ...corner(label - 1, 1), side - 2, side - 2, ...corner(cell, margin + 1), side - 2, side - 2);
  });
}
