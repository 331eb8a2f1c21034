import type { RecordedError } from "../../trace/events.ts";
import { missingImportKind } from "../../trace/missing-import.ts";

/** What a program lacked that WebContainer has, or can install. */
export type Lack =
  { readonly kind: "node" | "network" } | { readonly kind: "package"; readonly name: string };

/** The name goes into a command for the learner to enter, so nothing but a package's name will do. */
const PACKAGE_NAME = /^((?:@\w[\w.-]*\/)?\w[\w.-]*)(?:\/|$)/;

export function lackOf({ code, missingImport }: RecordedError): Lack | undefined {
  if (code === "NO_NETWORK") return { kind: "network" };
  if (missingImport === undefined) return undefined;
  if (missingImportKind(missingImport) === "node") return { kind: "node" };
  const name = PACKAGE_NAME.exec(missingImport)?.[1];
  return name === undefined ? undefined : { kind: "package", name };
}
