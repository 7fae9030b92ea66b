// Writes an embedded.js beside each index.js: the same module with its files inside, for bundlers that do not bring a
// module's files along.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

function write(folder, top, files) {
  const texts = Object.fromEntries(files.map((file) => [file, readFileSync(`dist/${file}`, "base64")]));
  writeFileSync(
    `${folder}/embedded.js`,
    `import { embed } from "${top}/files.js";
export * from "./index.js";
embed(${JSON.stringify(texts, null, 2)});
`,
  );
}

write("dist", ".", ["taquin.wasm", ...readdirSync("dist/nets").map((net) => `nets/${net}`)]);
write("dist/picture", "..", ["picture/reader.wasm"]);
