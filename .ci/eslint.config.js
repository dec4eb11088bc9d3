import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import { tooNew } from "./too-new.js";

export default [
  { ignores: ["target/"] },
  {
    ignores: ["assets/vendor/**"],
    languageOptions: { globals: globals.browser },
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "prefer-const": "error" },
  },
  {
    // What is served must run in the browsers of `.browserslistrc`, whose language is ES2021.
    files: ["assets/**/*.js"],
    languageOptions: { ecmaVersion: 2021 },
    plugins: { compat },
    rules: { "compat/compat": "error" },
  },
  { files: ["assets/*.js"], rules: { "no-restricted-properties": ["error", ...tooNew] } },
];
