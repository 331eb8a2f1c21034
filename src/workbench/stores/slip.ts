import { findSlip, type Slip } from "../../engine/compile/paste/slips.ts";
import type { Desk } from "./desk.ts";

/** Python such as `print(1)` parses, and fails only when it runs. */
const PYTHON_NAME = /\bprint\b/;

/** What was pasted amiss in the file that the trace on show failed in, if anything was. */
export function slipOf(desk: Desk): (Slip & { readonly file: string }) | undefined {
  if (desk.language === "python") return undefined;
  const { name, message = "", location } = desk.failure.value?.error ?? {};
  const suspect =
    name === "SyntaxError" || (name === "ReferenceError" && PYTHON_NAME.test(message));
  if (!suspect || !location || location.file.endsWith(".json")) return undefined;
  const slip = findSlip(desk.shown.value.program[location.file] ?? "");
  return slip?.line === location.line ? { ...slip, file: location.file } : undefined;
}
