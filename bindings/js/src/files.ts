import type { LoadOptions, Metric } from "./types.js";

export type Bytes = Uint8Array<ArrayBuffer>;

// Spelled out, since that is how bundlers find the files that a module needs.
const locations = {
  "taquin.wasm": () => new URL("./taquin.wasm", import.meta.url),
  "picture/reader.wasm": () => new URL("./picture/reader.wasm", import.meta.url),
  "nets/5x5.net": () => new URL("./nets/5x5.net", import.meta.url),
  "nets/6x6.net": () => new URL("./nets/6x6.net", import.meta.url),
  "nets/7x7.net": () => new URL("./nets/7x7.net", import.meta.url),
  "nets/8x8.net": () => new URL("./nets/8x8.net", import.meta.url),
  "nets/10x10.net": () => new URL("./nets/10x10.net", import.meta.url),
  "nets/any.net": () => new URL("./nets/any.net", import.meta.url),
  "nets/local.net": () => new URL("./nets/local.net", import.meta.url),
  "nets/multi.net": () => new URL("./nets/multi.net", import.meta.url),
  "nets/multi_small.net": () => new URL("./nets/multi_small.net", import.meta.url),
};

export type PackageFile = keyof typeof locations;

/** Where the package's files come from. */
export interface Files {
  read(file: PackageFile): Bytes | Promise<Bytes>;
  /** For a call that cannot wait for a promise. */
  readNow(file: PackageFile): Bytes;
}

/** The nets that serve a board, or the parts of it that a search treats apart. */
export function netsFor(rows: number, cols: number, metric?: Metric): PackageFile[] {
  if (rows * cols <= 16 || Math.min(rows, cols) < 2) return [];
  const own = `nets/${rows}x${cols}.net`;
  const nets = [own in locations ? (own as PackageFile) : "nets/any.net"];
  if (Math.max(rows, cols) > 10) nets.push("nets/local.net");
  if (metric === "multi") nets.push(Math.max(rows, cols) <= 6 ? "nets/multi_small.net" : "nets/multi.net");
  return nets;
}

function checkStatus(status: number): void {
  if (status < 200 || status > 299) throw new Error(`the server answered ${status}`);
}

/** From a string that has one character for each. */
function bytesOf(text: string): Bytes {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; ++index) bytes[index] = text.charCodeAt(index);
  return bytes;
}

const onServer: Files = {
  async read(file) {
    const response = await fetch(locations[file]());
    checkStatus(response.status);
    return new Uint8Array(await response.arrayBuffer());
  },
  readNow(file) {
    const request = new XMLHttpRequest();
    request.open("GET", locations[file](), false);
    // Outside a worker, this is the only way for such a request to get bytes.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    checkStatus(request.status);
    return bytesOf(request.responseText);
  },
};

async function onDisk(): Promise<Files> {
  // Through a variable, so that a bundler for browsers does not look for it.
  const name = "node:fs";
  const disk = (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)) as { readFileSync(url: URL): Bytes };
  const read = (file: PackageFile): Bytes => disk.readFileSync(locations[file]());
  return { read, readNow: read };
}

function fromCaller(read: NonNullable<LoadOptions["read"]>): Files {
  return {
    read,
    readNow() {
      throw new Error("hint cannot wait for the function read, so await loadNet(size) first");
    },
  };
}

const embedded: Partial<Record<PackageFile, string>> = {};

/** For embedded.js, which holds each file as Base64. */
export function embed(texts: typeof embedded): void {
  Object.assign(embedded, texts);
}

export async function findFiles(read: LoadOptions["read"], module: PackageFile): Promise<Files> {
  if (read) return fromCaller(read);
  const unpack = (file: PackageFile): Bytes => bytesOf(atob(embedded[file] ?? ""));
  if (module in embedded) return { read: unpack, readNow: unpack };
  return locations[module]().protocol === "file:" ? onDisk() : onServer;
}
