import js from "@eslint/js";
import ts from "typescript-eslint";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { Buffer: false, console: false, process: false, URL: false } } },
  ...ts.configs.recommendedTypeChecked.map((config) => ({ ...config, files: ["src/*.ts"] })),
  {
    files: ["src/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Text stays text." }))],
    },
  },
];
