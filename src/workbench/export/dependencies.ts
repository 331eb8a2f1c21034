import { version as core } from "@langchain/core/package.json";
import {
  peerDependencies as checkpointPeers,
  version as checkpoint,
} from "@langchain/langgraph-checkpoint/package.json";
import {
  peerDependencies as langgraphPeers,
  version as langgraph,
} from "@langchain/langgraph/package.json";
import { version as sucrase } from "sucrase/package.json";
import { version as uuid } from "uuid/package.json";
import { version as zod } from "zod/package.json";

type Versions = Readonly<Record<string, string>>;

/** The packages of the built-in sandbox, as this site has them installed. */
const PINNED = new Map<string, { version: string; peers?: Versions }>([
  ["@langchain/core", { version: core }],
  ["@langchain/langgraph", { version: langgraph, peers: langgraphPeers }],
  ["@langchain/langgraph-checkpoint", { version: checkpoint, peers: checkpointPeers }],
  ["uuid", { version: uuid }],
  ["zod", { version: zod }],
]);

export interface Dependencies {
  readonly dependencies: Versions;
  /** Imported packages whose version nothing tells us. */
  readonly unlisted: readonly string[];
}

/** What was installed in WebContainer's terminal. A manifest that cannot be read lists nothing. */
function installedIn(manifest: string): [string, string][] {
  try {
    const { dependencies, devDependencies } = JSON.parse(manifest.trim());
    const listed = Object.entries({ ...devDependencies, ...dependencies });
    return listed.filter((entry): entry is [string, string] => typeof entry[1] === "string");
  } catch {
    return [];
  }
}

/** The site's versions outrank the program's own manifest, as they do when it runs here. */
export function dependenciesOf(imported: readonly string[], ownManifest = "{}"): Dependencies {
  const versions = new Map([...installedIn(ownManifest), ["sucrase", sucrase]]);
  const needed = new Set([...imported, ...versions.keys()]);
  // A set's iterator also visits what is added on the way, and so the peers of peers.
  for (const name of needed) {
    const pinned = PINNED.get(name);
    if (!pinned) continue;
    versions.set(name, pinned.version);
    for (const peer of Object.keys(pinned.peers ?? {})) needed.add(peer);
  }
  return {
    dependencies: Object.fromEntries([...versions].sort(([a], [b]) => (a < b ? -1 : 1))),
    unlisted: [...needed].filter((name) => !versions.has(name)).sort(),
  };
}
