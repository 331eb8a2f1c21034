/** The topics that recur in interview guides, by area, each with the slug of its lesson. */
export const AREAS = {
  basics: {
    langchain: "first-graph",
    "building-blocks": "state-node-edge",
    "graph-or-chain": "first-graph",
    compiling: "edges-and-compile",
    "start-and-end": "edges-and-compile",
  },
  state: {
    reducers: "reducers",
    schemas: "partial-updates",
    "partial-updates": "partial-updates",
    "parallel-writes": "supersteps",
    messages: "messages",
    "small-state": "custom-reducers",
    "input-and-output": "edges-and-compile",
  },
  "control-flow": {
    edges: "conditional-edges",
    loops: "two-limits",
    send: "send",
    "fan-in": "fan-in",
    command: "command",
    supersteps: "supersteps",
    concurrency: "supersteps",
    "unknown-route": "path-maps",
  },
  persistence: {
    checkpoints: "checkpoints",
    checkpointers: "test-and-ship",
    threads: "checkpoints",
    "time-travel": "time-travel",
    store: "long-term-memory",
    "editing-state": "time-travel",
    "checkpoint-growth": "checkpoints",
    "live-threads": "test-and-ship",
  },
  "human-input": {
    approval: "interrupt",
    breakpoints: "interrupt",
    idempotency: "interrupt",
  },
  agents: {
    "multi-agent": "multi-agent",
    subgraphs: "subgraphs",
    "tool-loop": "tool-loop",
    "self-review": "research-agent",
    retrieval: "evidence-loop",
  },
  production: {
    streaming: "streaming",
    failures: "failures",
    debugging: "streaming",
    deploying: "test-and-ship",
    testing: "test-and-ship",
    frameworks: "first-graph",
  },
} as const;

export type Area = keyof typeof AREAS;
export type Topic = { [Each in Area]: keyof (typeof AREAS)[Each] }[Area];

export const LESSON_OF_TOPIC = Object.assign({}, ...Object.values(AREAS)) as Record<Topic, string>;
export const TOPICS = Object.keys(LESSON_OF_TOPIC) as Topic[];
