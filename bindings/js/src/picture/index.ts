// "taquin/picture": a module and a WebAssembly file of its own, which only those who read pictures load.

import { call, cannotLoad, instantiate } from "../engine.js";
import { TaquinError } from "../error.js";
import { findFiles } from "../files.js";
import { readRequest, type Request, whole } from "../request.js";
import type { Module } from "../taquin.js";
import type { LoadOptions, Puzzle, Size } from "../types.js";
import createModule from "./reader.js";

/** Grey, RGB or RGBA, row by row with no padding. A canvas's `ImageData` is one. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** In pixels, from the top left of the picture. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PictureOptions {
  size?: Size;
  /** The part that holds the board. */
  crop?: Box;
  /** What the pieces show once they are in place, at any scale. */
  whole?: Pixels;
}

/**
 * The best reading. Numbered tiles have the goal blank-last. Pieces are numbered from 1 in the order of their places,
 * passing over the missing one; those that cannot be told apart share a label.
 */
export interface Reading extends Puzzle {
  /** Whether the tiles show numbers, rather than pieces of a picture. */
  has_numbers: boolean;
  /** Round all the tiles. */
  grid: Box;
  /** The tile of each cell, row by row. */
  cells: Box[];
  /** The cells that may be misread. Unless there is none, the board is only a guess. */
  doubtful: number[];
}

/** Check a picture against this before you decode it. */
export const MAX_PIXELS = 64_000_000;

const FILE = "picture/reader.wasm";

function pixelsRequest(name: string, pixels: Partial<Pixels> | null | undefined): Request {
  const width = whole(`${name}.width`, pixels?.width ?? NaN, MAX_PIXELS, 1) ?? 0;
  const height = whole(`${name}.height`, pixels?.height ?? NaN, MAX_PIXELS, 1) ?? 0;
  if (width * height > MAX_PIXELS) {
    throw new TaquinError(`the picture is ${width} by ${height} pixels, over the limit of 64 million`);
  }
  const data = pixels?.data;
  const channels = ArrayBuffer.isView(data) && data.length === data.byteLength ? data.length / (width * height) : 0;
  if (!data || ![1, 3, 4].includes(channels)) {
    throw new TaquinError(`${name}.data must be a typed array with 1, 3 or 4 bytes for each pixel`);
  }
  return {
    [name]: new Uint8Array(data.buffer, data.byteOffset, data.length),
    [`${name}.width`]: width,
    [`${name}.height`]: height,
    [`${name}.channels`]: channels,
  };
}

function cropRequest(crop: Partial<Box> | null): Request {
  const parts = ["x", "y", "width", "height"] as const;
  return Object.fromEntries(parts.map((part) => [`crop.${part}`, whole(`crop.${part}`, crop?.[part] ?? NaN, MAX_PIXELS)]));
}

/**
 * Reads boards from screenshots, on the calling thread.
 *
 *     const reader = await PictureReader.load();
 *     const reading = reader.read(context.getImageData(0, 0, width, height));
 *     if (reading.doubtful.length === 0) await taquin.solve(reading);
 */
export class PictureReader {
  readonly #module: Module;

  private constructor(module: Module) {
    this.#module = module;
  }

  static async load(options: Pick<LoadOptions, "read"> = {}): Promise<PictureReader> {
    try {
      const files = await findFiles(options.read, FILE);
      return new PictureReader(await instantiate(createModule, await files.read(FILE)));
    } catch (cause) {
      throw cannotLoad(FILE, cause);
    }
  }

  /** Finds the board and reads it. Throws a `TaquinError` if there is none. */
  read(pixels: Pixels, options: PictureOptions = {}): Reading {
    const answer = call(this.#module, {
      ...readRequest({ size: options.size }),
      ...(options.crop === undefined ? {} : cropRequest(options.crop)),
      ...(options.whole === undefined ? {} : pixelsRequest("whole", options.whole)),
      ...pixelsRequest("pixels", pixels),
    }) as Omit<Reading, "grid"> & { grid: [Box] };
    return { ...answer, grid: answer.grid[0] };
  }
}
