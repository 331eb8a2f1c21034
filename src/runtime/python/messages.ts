import type { Program } from "../../engine/program.ts";
import type { Request } from "../../engine/request.ts";

/** What the build makes, each as `.generated/python/python-<name>.bin`, gzipped. */
export const ASSETS = ["worker", "wasm", "stdlib", "packages", "snapshot"] as const;
export type Asset = (typeof ASSETS)[number];

/** A worker's first message. A blob crosses to the frame's process without a copy on the page. */
export type Supplies = Readonly<Record<Exclude<Asset, "worker">, Blob>>;

export type ToPython = { readonly program: Program } | { readonly request: Request };
