// The glue that Emscripten writes beside taquin.wasm.

export interface Module {
  /** Replaced whenever the memory grows. */
  readonly HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _taquin_call(request: number, size: number): number;
}

export default function createModule(settings: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<Module>;
