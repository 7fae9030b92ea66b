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

/** Names and values in turn, each after its size. */
function encode(request: Request): Uint8Array {
  const encoder = new TextEncoder();
  const fields = Object.entries(request)
    .flatMap(([name, value]) => (value === undefined ? [] : [name, value]))
    .map((field) => (typeof field === "object" ? field : encoder.encode(String(field))));
  const bytes = new Uint8Array(fields.reduce((size, field) => size + SIZE_BYTES + field.length, 0));
  const view = new DataView(bytes.buffer);
  let offset = 0;
  for (const field of fields) {
    view.setUint32(offset, field.length, true);
    bytes.set(field, offset + SIZE_BYTES);
    offset += SIZE_BYTES + field.length;
  }
  return bytes;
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
