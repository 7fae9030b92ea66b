// The worker that reads one screenshot, with WebAssembly of its own.
import { PictureReader, type Box } from "taquin/picture";
import type { Pattern } from "../model/paint.ts";
import type { Shape } from "../model/puzzle.ts";

export interface ReaderRequest {
  pixels: ImageData;
  whole?: ImageData;
  size?: Shape;
  crop?: Box;
}

export interface Found {
  pattern: Pattern;
  hasNumbers: boolean;
  grid: Box;
  cells: Box[];
  doubtful: number[];
}

export type ReaderReply = "loaded" | Found | { error: string };

const reply = (message: ReaderReply): void => postMessage(message);

onmessage = async ({ data: { pixels, ...options } }: MessageEvent<ReaderRequest>) => {
  try {
    const reader = await PictureReader.load();
    reply("loaded");
    const { rows, cols, board, goal, blank, has_numbers: hasNumbers, grid, cells, doubtful } = reader.read(pixels, options);
    reply({ pattern: { rows, cols, board, goal, blank }, hasNumbers, grid, cells, doubtful });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
};
