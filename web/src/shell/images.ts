// Decoding pictures, and keeping them in the browser's own database. None leaves the device.
import { createStore, delMany, get, keys, set } from "idb-keyval";
import type { Box } from "taquin/picture";
import type { Shape } from "../model/puzzle.ts";
import { session } from "./session.ts";
import { cannotSave, newId, savedSessions } from "./storage.ts";

const maxPixels = 64_000_000;
/** Of a picture on the tiles, each of which paints all of it. */
export const maxTiledSide = 1600;

const shelf = createStore("taquin", "pictures");
/** Those of this visit, which need no database. */
const atHand = new Map<string, Blob>();

export const contextOf = (canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D =>
  canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;

/** Shrinks it, if need be, to that many pixels a side. */
export async function decode(file: File, maxSide: number): Promise<OffscreenCanvas> {
  const image = new Image();
  const unreadable = new Error(`“${file.name}” is not a picture that this browser can read`);
  // Loading gives the size, and leaves the decoding to `drawImage`.
  await new Promise((onload, reject) => Object.assign(image, { onload, onerror: () => reject(unreadable), src: URL.createObjectURL(file) }))
    .finally(() => URL.revokeObjectURL(image.src));
  const { width, height } = image;
  if (!width || !height) throw unreadable;
  if (width * height > maxPixels) throw new Error(`“${file.name}” has ${width}x${height} pixels, and the limit is 64 million`);
  // A drawing that is made of shapes has no size that is worth keeping.
  const scale = Math.min(maxSide / Math.max(width, height), file.type.includes("svg") ? Infinity : 1);
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  contextOf(canvas).imageSmoothingQuality = "high";
  contextOf(canvas).drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** These parts of a picture, side by side as the cells of a board. */
export function mosaic(source: CanvasImageSource, boxes: Box[], { rows, cols }: Shape): Promise<Blob> {
  const side = Math.min(Math.ceil(Math.max(boxes[0].width, boxes[0].height)), Math.floor(maxTiledSide / Math.max(rows, cols)));
  const canvas = new OffscreenCanvas(cols * side, rows * side);
  boxes.forEach(({ x, y, width, height }, cell) => {
    contextOf(canvas).drawImage(source, x, y, width, height, (cell % cols) * side, Math.floor(cell / cols) * side, side, side);
  });
  return canvas.convertToBlob();
}

/** Gives the id to find it by. Pictures that no saved session shows are thrown out. */
export async function keep(picture: Blob): Promise<string> {
  const id = newId();
  atHand.set(id, picture);
  try {
    const used = JSON.stringify([session, ...savedSessions()]);
    await delMany((await keys<string>(shelf)).filter((old) => !used.includes(old) && !atHand.has(old)), shelf);
    // Safari's private windows store bytes, but no Blob.
    await set(id, await picture.arrayBuffer(), shelf);
  } catch {
    cannotSave();
  }
  return id;
}

export async function find(id: string | undefined): Promise<Blob | undefined> {
  const bytes = id === undefined ? id : (atHand.get(id) ?? (await get<ArrayBuffer>(id, shelf).catch(() => undefined)));
  return bytes && new Blob([bytes], { type: "image/png" });
}

const hung = new Map<string, { picture: Promise<Blob | undefined>; address: string }>();

/** Makes a picture the value of a CSS variable, unless a later one comes first. Gives whether it was missing. */
export async function hang(variable: string, picture: Promise<Blob | undefined>): Promise<boolean> {
  const hook = Object.assign(hung.get(variable) ?? { address: "" }, { picture });
  hung.set(variable, hook);
  const blob = await picture;
  if (hook.picture !== picture) return false;
  URL.revokeObjectURL(hook.address);
  hook.address = blob ? URL.createObjectURL(blob) : "";
  document.body.style.setProperty(variable, hook.address && `url("${hook.address}")`);
  return !blob;
}
