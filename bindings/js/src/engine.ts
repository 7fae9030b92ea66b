import { type ErrorKind, TaquinError } from "./error.js";
import { type Bytes, type Files, findFiles, type PackageFile } from "./files.js";
import { type Request, whole } from "./request.js";
import createModule, { type Module } from "./taquin.js";
import type { LoadOptions } from "./types.js";

type Answer = { value: unknown } | { error: string; kind: ErrorKind; field?: string; form?: string };

const MAX_MEMORY = 2 ** 30;
const SIZE_BYTES = 4;

export function instantiate(create: typeof createModule, bytes: Bytes): Promise<Module> {
  return new Promise((resolve, reject) => {
    create({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(bytes, imports).then(({ instance }) => {
          done(instance);
        }, reject);
      },
    }).then(resolve, reject);
  });
}

/** Returns its size. Most fields are a few letters, for which the encoder costs more than a small search. */
function write(field: string | Uint8Array, bytes: Uint8Array, start: number): number {
  if (typeof field === "object") {
    bytes.set(field, start);
    return field.length;
  }
  for (let at = 0; at < field.length; ++at) {
    const code = field.charCodeAt(at);
    if (code > 0x7f) return new TextEncoder().encodeInto(field, bytes.subarray(start)).written;
    bytes[start + at] = code;
  }
  return field.length;
}

const scratch = new Uint8Array(4096);

/** Names and values in turn, each after its size. The bytes last until the next call. */
function encode(request: Request): Uint8Array {
  const fields: (string | Uint8Array)[] = [];
  for (const name in request) {
    const value = request[name];
    if (value !== undefined) fields.push(name, typeof value === "object" ? value : String(value));
  }
  const most = fields.reduce((size, field) => size + SIZE_BYTES + (typeof field === "object" ? 1 : 3) * field.length, 0);
  const bytes = most <= scratch.length ? scratch : new Uint8Array(most);
  let offset = 0;
  for (const field of fields) {
    const size = write(field, bytes, offset + SIZE_BYTES);
    for (let byte = 0; byte < SIZE_BYTES; ++byte) bytes[offset++] = size >>> (8 * byte);
    offset += size;
  }
  return bytes.subarray(0, offset);
}

export function call(module: Module, request: Request): unknown {
  const bytes = encode(request);
  const address = module._malloc(bytes.length);
  if (address === 0) throw new TaquinError("out of memory", "system");
  module.HEAPU8.set(bytes, address);
  const start = module._taquin_call(address, bytes.length);
  module._free(address);

  const json = module.HEAPU8.subarray(start, module.HEAPU8.indexOf(0, start));
  const answer = JSON.parse(new TextDecoder().decode(json)) as Answer;
  if ("error" in answer) throw new TaquinError(answer.error, answer.kind, answer);
  return answer.value;
}

export function cannotLoad(file: PackageFile, cause: unknown): TaquinError {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new TaquinError(`cannot load ${file}: ${reason}`, "system", { cause });
}

/** One instance of the WebAssembly module. */
export class Engine {
  readonly #module: Module;
  readonly #files: Files;
  readonly #nets = new Set<PackageFile>();
  readonly #downloads = new Map<PackageFile, Promise<Bytes>>();

  private constructor(module: Module, files: Files) {
    this.#module = module;
    this.#files = files;
  }

  static async start(options: LoadOptions): Promise<Engine> {
    const memory = whole("memory", options.memory, MAX_MEMORY, 1);
    let engine: Engine;
    try {
      const files = await findFiles(options.read, "taquin.wasm");
      engine = new Engine(await instantiate(createModule, await files.read("taquin.wasm")), files);
    } catch (cause) {
      throw cannotLoad("taquin.wasm", cause);
    }
    engine.call("start", { memory });
    return engine;
  }

  /** Runs a function of wasm/calls.cpp. */
  call(name: string, request: Request): unknown {
    return call(this.#module, { call: name, ...request });
  }

  /** Calls that overlap share one download, and one that failed is tried again by the next. */
  async loadNet(file: PackageFile): Promise<void> {
    if (this.#nets.has(file)) return;
    try {
      const download = this.#downloads.get(file) ?? Promise.resolve(this.#files.read(file));
      this.#downloads.set(file, download);
      this.#addNet(file, await download);
    } catch (cause) {
      throw cannotLoad(file, cause);
    } finally {
      this.#downloads.delete(file);
    }
  }

  loadNetNow(file: PackageFile): void {
    try {
      if (!this.#nets.has(file)) this.#addNet(file, this.#files.readNow(file));
    } catch (cause) {
      throw cannotLoad(file, cause);
    }
  }

  #addNet(file: PackageFile, bytes: Bytes): void {
    this.call("add_net", { name: file.slice("nets/".length, -".net".length), bytes });
    this.#nets.add(file);
  }
}
