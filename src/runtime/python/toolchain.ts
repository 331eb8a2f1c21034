import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

/** Where `scripts/python.js` installs. */
const VENV = path.resolve(".toolchain/python");
export const WHEELS = path.resolve(".toolchain/wheels");

/** CPython with the pinned LangGraph, ruff and mypy. */
export const NATIVE_PYTHON = path.join(
  VENV,
  process.platform === "win32" ? "Scripts" : "bin",
  "python",
);

/** Why a part of the toolchain is not installed, if it is not. */
export function whyMissing(part: "native" | "wheels"): string | undefined {
  const folder = part === "native" ? VENV : WHEELS;
  if (existsSync(path.join(folder, ".installed"))) return undefined;
  return existsSync(`${folder}.missing`)
    ? readFileSync(`${folder}.missing`, "utf8")
    : "Python is not set up: run `npm test`, or `node scripts/setup.js --python --wheels`.";
}

/** The reason to skip a check that needs these parts, if there is one. With `CI=true` it throws. */
export function reasonToSkip(...parts: ("native" | "wheels")[]): string | undefined {
  const reason = parts.map(whyMissing).find(Boolean);
  if (reason && process.env.CI === "true") throw new Error(`CI may not skip Python. ${reason}`);
  return reason;
}
