import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import type { Program } from "../../engine/program.ts";
import { digest, nodeEngineDigest } from "../../engine/source-digest.ts";
import { writeWhole } from "../../engine/write-whole.ts";
import { recordingOf, type Recording } from "../../trace/recording.ts";
import { runToEnd, type ScriptedRequest } from "../run-to-end.ts";
import { startInNode } from "./node-runtime.ts";

const CACHE = ".generated/recordings";

const inTurn = pLimit(availableParallelism());
const underWay = new Map<string, Promise<Recording>>();
let engine: string | undefined;

function cacheFile(program: Program, requests: readonly ScriptedRequest[]): string {
  engine ??= nodeEngineDigest();
  return join(CACHE, digest([engine, JSON.stringify([program, requests])]));
}

async function record(program: Program, requests: readonly ScriptedRequest[]): Promise<Recording> {
  const start = startInNode.bind(null, program);
  return recordingOf(await inTurn(() => runToEnd(start, requests)));
}

async function recordInto(file: string, run: () => Promise<Recording>): Promise<Recording> {
  if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8")) as Recording;
  const recording = await run();
  // A time-out or a crash may be the machine's doing, so it is not kept.
  const repeatable = recording.events.every(
    (event) => event.type !== "exit" || ["finished", "failed"].includes(event.ending.kind),
  );
  if (repeatable) writeWhole(file, JSON.stringify(recording));
  return recording;
}

/** Runs a program under Node, then the requests. It is run again only if it or the engine changed. */
export function recordProgram(
  program: Program,
  requests: readonly ScriptedRequest[] = [],
): Promise<Recording> {
  if (requests.some((request) => typeof request === "function")) return record(program, requests);
  const file = cacheFile(program, requests);
  const recording = underWay.get(file) ?? recordInto(file, () => record(program, requests));
  underWay.set(file, recording);
  return recording;
}
