import { TaquinError } from "./error.js";
import type { LoadOptions } from "./types.js";

// Spelled out, since that is how bundlers find the files that a module needs.
const locations = {
  "taquin.wasm": () => new URL("./taquin.wasm", import.meta.url),
  "nets/5x5.net": () => new URL("./nets/5x5.net", import.meta.url),
  "nets/6x6.net": () => new URL("./nets/6x6.net", import.meta.url),
  "nets/7x7.net": () => new URL("./nets/7x7.net", import.meta.url),
  "nets/8x8.net": () => new URL("./nets/8x8.net", import.meta.url),
  "nets/any.net": () => new URL("./nets/any.net", import.meta.url),
};

export type PackageFile = keyof typeof locations;

/** The net that serves a board, or the part of it that is left once its outer rows and columns are solved. */
export function netFor(rows: number, cols: number): PackageFile | undefined {
  if (rows * cols <= 16 || Math.min(rows, cols) < 3) return undefined;
  const own = `nets/${rows}x${cols}.net`;
  return own in locations ? (own as PackageFile) : "nets/any.net";
}

async function readUrl(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  if (url.protocol === "file:") {
    // Through a variable, so that a bundler for browsers does not look for it.
    const name = "node:fs/promises";
    const files = (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)) as {
      readFile: (url: URL) => Promise<Uint8Array<ArrayBuffer>>;
    };
    return files.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Reads a file and hands it to `use`. Whichever of the two fails, the error names the file. */
export async function loadFile<T>(
  file: PackageFile,
  read: LoadOptions["read"],
  use: (bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>,
): Promise<T> {
  try {
    return await use(await (read ? read(file) : readUrl(locations[file]())));
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new TaquinError(`cannot load ${file}: ${reason}`, "system", { cause });
  }
}
