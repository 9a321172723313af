// For all the script in the repository. `npm run lint` runs it from the top folder.

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/target"]),
  js.configs.recommended,
  {
    files: ["**/*.js"],
    extends: [typescript.configs.recommended],
    // The type checker knows which globals each file has.
    rules: { "no-undef": "off" },
  },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ["grammar/vscode/*.js"],
    languageOptions: { sourceType: "commonjs" },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
);
