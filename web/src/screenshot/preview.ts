// The whole screenshot, small, with a frame round the board. A drag across it draws another frame.
import type { Box } from "taquin/picture";
import { element } from "../shell/dom.ts";

const canvas = element("preview", HTMLCanvasElement);
const maxSide = 640;
/** A frame that is smaller than this, on the screen, was a slip. */
const leastPixels = 16;

let shown: { picture: OffscreenCanvas; frame?: Box } | undefined;

function paint(picture: OffscreenCanvas, frame: Box | undefined): void {
  const scale = maxSide / Math.max(picture.width, picture.height);
  Object.assign(canvas, { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(scale, scale);
  context.drawImage(picture, 0, 0);
  if (!frame) return;
  for (const [strokeStyle, width] of [["#000", 10], ["#f5b544", 6]] as const) {
    Object.assign(context, { strokeStyle, lineWidth: width / scale }).strokeRect(frame.x, frame.y, frame.width, frame.height);
  }
}

export function drawPreview(picture: OffscreenCanvas, frame: Box | undefined): void {
  shown = { picture, frame };
  paint(picture, frame);
}

function between(from: PointerEvent, to: PointerEvent, picture: OffscreenCanvas): Box {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const ends = (offsets: number[], seen: number, size: number): number[] =>
    offsets.map((offset) => Math.round(size * Math.min(Math.max(offset / seen, 0), 1))).sort((a, b) => a - b);
  const [x, right] = ends([from.clientX - left, to.clientX - left], width, picture.width);
  const [y, bottom] = ends([from.clientY - top, to.clientY - top], height, picture.height);
  return { x, y, width: right - x, height: bottom - y };
}

export function listenToCrop(crop: (box: Box) => void): void {
  let pressed: PointerEvent | undefined;
  canvas.onpointerdown = (event) => (pressed = event);
  addEventListener("pointermove", (event) => pressed && shown && paint(shown.picture, between(pressed, event, shown.picture)));
  const release = (event: PointerEvent): void => {
    if (!pressed || !shown) return;
    const size = Math.min(Math.abs(event.clientX - pressed.clientX), Math.abs(event.clientY - pressed.clientY));
    if (event.type === "pointerup" && size >= leastPixels) crop(between(pressed, event, shown.picture));
    else paint(shown.picture, shown.frame);
    pressed = undefined;
  };
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
}
