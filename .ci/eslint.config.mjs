import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["src/**"],
    rules: {
      "no-restricted-syntax": ["error", { selector: "Identifier[name=/^aria[A-Z]/]", message: "Firefox 115 has ARIA only as attributes." }],
    },
  },
  // It has to run in browsers that are too old for the rest.
  { files: ["src/editor/page/browsers.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["tests/**", "benches/**", ".ci/**"], languageOptions: { globals: globals.node } },
];
