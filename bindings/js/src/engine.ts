import { type ErrorKind, TaquinError } from "./error.js";
import { loadFile, type PackageFile } from "./files.js";
import { type Request, whole } from "./request.js";
import createModule, { type Module } from "./taquin.js";
import type { LoadOptions } from "./types.js";

type Answer = { value: unknown } | { error: string; kind: ErrorKind };

const MAX_MEMORY = 2 ** 30;
const SIZE_BYTES = 4;

function instantiate(bytes: Uint8Array<ArrayBuffer>): Promise<Module> {
  return new Promise((resolve, reject) => {
    createModule({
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

/** The engine's messages name the flags of the command. */
function withoutFlags(message: string): string {
  return message.replace(/--(size|blank|notation)\b/g, "the $1");
}

/** One instance of the WebAssembly module. */
export class Engine {
  readonly #module: Module;
  readonly #read: LoadOptions["read"];
  readonly #nets = new Map<PackageFile, Promise<unknown>>();

  private constructor(module: Module, read: LoadOptions["read"]) {
    this.#module = module;
    this.#read = read;
  }

  static async start(options: LoadOptions): Promise<Engine> {
    const memory = whole("memory", options.memory, MAX_MEMORY, 1);
    const engine = new Engine(await loadFile("taquin.wasm", options.read, instantiate), options.read);
    engine.call("start", { memory });
    return engine;
  }

  /** Runs a function of wasm/calls.cpp. */
  call(name: string, request: Request): unknown {
    const module = this.#module;
    const bytes = encode({ call: name, ...request });
    const address = module._malloc(bytes.length);
    if (address === 0) throw new TaquinError("out of memory", "system");
    module.HEAPU8.set(bytes, address);
    const start = module._taquin_call(address, bytes.length);
    module._free(address);

    const json = module.HEAPU8.subarray(start, module.HEAPU8.indexOf(0, start));
    const answer = JSON.parse(new TextDecoder().decode(json)) as Answer;
    if ("error" in answer) throw new TaquinError(withoutFlags(answer.error), answer.kind);
    return answer.value;
  }

  /** Calls that overlap share one download, and one that failed is tried again by the next. */
  async loadNet(file: PackageFile): Promise<void> {
    const name = file.slice("nets/".length, -".net".length);
    const loading = this.#nets.get(file) ?? loadFile(file, this.#read, (bytes) => this.call("add_net", { name, bytes }));
    this.#nets.set(file, loading);
    try {
      await loading;
    } catch (error) {
      this.#nets.delete(file);
      throw error;
    }
  }
}
