// Many boards of one goal at a time. They go to the engine in parts, so that its memory stays small.

import type { Engine } from "./engine.js";
import { TaquinError } from "./error.js";
import { arrayRequest, readRequest } from "./request.js";
import type { ArrayOptions, Puzzle } from "./types.js";

const PART_LABELS = 1 << 17;

/** Gives a number a board: its distance, or its four moves as bytes. */
export function label(
  engine: Engine,
  call: "distances" | "best_moves",
  labels: ArrayLike<number>,
  options: ArrayOptions,
): Int32Array<ArrayBuffer> {
  if (!ArrayBuffer.isView(labels) && !Array.isArray(labels)) {
    throw new TaquinError("boards must be a typed array or a list of labels");
  }
  if (options.size === undefined && options.goal === undefined) throw new TaquinError("size is needed, such as 3x3");
  const { rows, cols } = engine.call("goal", readRequest(options)) as Puzzle;
  const cells = rows * cols;
  if (labels.length % cells !== 0) {
    throw new TaquinError(`${labels.length} labels are no whole number of ${rows}x${cols} boards`);
  }

  const numbers = new Int32Array(labels.length / cells);
  const part = new Int32Array(Math.min(numbers.length, Math.ceil(PART_LABELS / cells)) * cells);
  // The first board says how all are labelled.
  let request;
  for (let first = 0; first < numbers.length; first += part.length / cells) {
    const size = Math.min(part.length, labels.length - first * cells);
    for (let at = 0; at < size; ++at) {
      const value: unknown = labels[first * cells + at];
      if (typeof value !== "number" || value !== (part[at] = value | 0)) {
        throw new TaquinError(`boards[${first + Math.floor(at / cells)}]: a label is a whole number, not ${String(value)}`);
      }
    }
    request ??= arrayRequest(part.subarray(0, cells), { ...options, size: { rows, cols } });
    const bytes = new Uint8Array(part.buffer, 0, size * part.BYTES_PER_ELEMENT);
    numbers.set((engine.call(call, { ...request, first, labels: bytes }) as { numbers: number[] }).numbers, first);
  }
  return numbers;
}
