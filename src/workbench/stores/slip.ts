import { findSlip, type Slip } from "../../engine/compile/paste/slips.ts";
import { findPythonSlip, type PythonSlip } from "../../runtime/python/paste/slips.ts";
import type { Desk } from "./desk.ts";

/** Python such as `print(1)` parses, and fails only when it runs. */
const PYTHON_NAME = /\bprint\b/;

/** What was pasted amiss in the file that the trace on show failed in, if anything was. */
export function slipOf(desk: Desk): ((Slip | PythonSlip) & { readonly file: string }) | undefined {
  const { name, message = "", location } = desk.failure.value?.error ?? {};
  const suspect =
    name === "SyntaxError" || (name === "ReferenceError" && PYTHON_NAME.test(message));
  if (!suspect || !location || location.file.endsWith(".json")) return undefined;
  const source = desk.shown.value.program[location.file] ?? "";
  const slip =
    desk.language === "python" ? findPythonSlip(source, location.line, message) : findSlip(source);
  return slip?.line === location.line ? { ...slip, file: location.file } : undefined;
}
