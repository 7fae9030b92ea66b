// The glue that Emscripten writes beside reader.wasm.

export { default } from "../taquin.js";
