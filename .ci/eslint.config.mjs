import js from "@eslint/js";
import globals from "globals";

const ROOMS = ["lib", "state", "actions", "view", "input"];

function onlyUses(room, allowed) {
  const patterns = ROOMS.filter((other) => !allowed.includes(other)).map((other) => ({ group: [`../${other}/*`] }));
  if (room !== "actions")
    patterns.push({
      group: ["**/store.js"],
      importNamePattern: "^update",
      message: "Only an action may change the state.",
    });
  return { files: [`src/editor/page/${room}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["src/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "Identifier[name=/^aria[A-Z]/]", message: "Firefox 115 has ARIA only as attributes." },
      ],
    },
  },
  // Prettier leaves comments as they are.
  {
    files: ["src/editor/page/**", "src/web/**"],
    rules: {
      "max-len": ["error", { code: 120, ignoreTemplateLiterals: true }],
      "no-sequences": "error",
      "no-unused-expressions": "error",
    },
  },
  // The page goes one way round: input calls actions, only actions write the state, and the view only reads it.
  onlyUses("lib", ["lib"]),
  onlyUses("state", ["lib", "state"]),
  onlyUses("view", ["lib", "state", "view"]),
  onlyUses("actions", ["lib", "state", "actions"]),
  onlyUses("input", ["lib", "state", "actions", "view", "input"]),
  // It has to run in browsers that are too old for the rest.
  { files: ["src/editor/page/browsers.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["tests/**", "benches/**", ".ci/**"], languageOptions: { globals: globals.node } },
];
