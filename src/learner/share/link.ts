import { deflateSync, strToU8 } from "fflate";
import { LIMITS } from "../../trace/limits.ts";
import { LINK_VERSION, seal, unseal, type EnvelopeProblem } from "./envelope.ts";
import { inflateWithin } from "./inflate-within.ts";
import { SHARE_LIMITS, sharedSchema, type Shared } from "./shared.ts";

const FORMAT = "superstep-share";

/** An `invalid` link arrived whole, but holds something other than a shared program. */
export type LinkProblem = EnvelopeProblem | "too-many-files" | "invalid";

export interface Link {
  readonly shared: Shared;
  /** With its `#`. The same however the link was mangled on its way. */
  readonly fragment: string;
}

function validate(json: unknown): Shared | LinkProblem {
  const { data, error } = sharedSchema.safeParse(json);
  if (!data) return error.issues.some(({ code }) => code === "too_big") ? "too-large" : "invalid";
  if (Object.keys(data.files).length > LIMITS.programFiles) return "too-many-files";
  const sizes = data.exercise?.cases.map((each) => JSON.stringify(each).length) ?? [];
  return sizes.some((size) => size > SHARE_LIMITS.caseCharacters) ? "too-large" : data;
}

/** Refuses whatever `readLink` would, so a link that is made can be opened. */
export function writeLink(shared: Shared): Link | LinkProblem {
  const bytes = strToU8(JSON.stringify({ format: FORMAT, version: LINK_VERSION, ...shared }));
  if (bytes.length > SHARE_LIMITS.bytes) return "too-large";
  const valid = validate(shared);
  if (typeof valid === "string") return valid;
  return { shared, fragment: seal(deflateSync(bytes, { level: 9 })) };
}

/** Undefined if the fragment is not a link at all. It never throws. */
export function readLink(received: string): Link | LinkProblem | undefined {
  const envelope = unseal(received);
  if (typeof envelope !== "object") return envelope;
  try {
    const text = inflateWithin(envelope.bytes, SHARE_LIMITS.bytes);
    if (text === undefined) return "too-large";
    const { format, version, ...fields } = JSON.parse(text) as Record<string, unknown>;
    const shared = format === FORMAT && version === LINK_VERSION ? validate(fields) : "invalid";
    return typeof shared === "string" ? shared : { shared, fragment: envelope.fragment };
  } catch {
    return "invalid";
  }
}
