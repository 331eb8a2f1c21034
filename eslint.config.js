import path from "node:path";
import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import { defineConfig, includeIgnoreFile } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { oneWayImports } from "./eslint.layers.js";

const TESTS = ["**/*.test.{ts,tsx}"];

export default defineConfig(
  includeIgnoreFile(path.join(import.meta.dirname, ".gitignore")),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  {
    files: ["src/**/*.{js,ts,tsx,astro}"],
    ignores: TESTS,
    plugins: { superstep: { rules: { "one-way-imports": oneWayImports } } },
    rules: { "superstep/one-way-imports": "error" },
  },
  {
    // In a test, a wrong `!` fails the test, which is what it should do.
    files: [...TESTS, "e2e/**/*.spec.ts"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
);
