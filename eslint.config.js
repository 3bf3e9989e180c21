import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "fuzz/", "examples/", "web/dist/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["bench/**", "tests/**", "**/*.cjs"], languageOptions: { globals: globals.node } },
];
