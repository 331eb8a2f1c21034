/**
 * The parts of LangGraph's insides that the recorder reads, as of the exactly pinned version.
 * Nothing outside this folder may use them.
 */

export interface Config {
  recursionLimit?: number;
  context?: unknown;
  streamMode?: string | string[];
  configurable?: Record<string, unknown> & {
    __pregel_task_id?: string;
    __pregel_scratchpad?: { interruptCounter: number; resume: unknown[] };
  };
}

export type Write = readonly [channel: string, value: unknown];
export type NodeFunction = (input: unknown, config?: Config) => unknown;

export interface Runnable {
  invoke(input: unknown, config?: Config): Promise<unknown>;
  func?: NodeFunction;
  lc_namespace?: string[];
  lg_is_pregel?: boolean;
}

export interface Channel {
  isAvailable(): boolean;
  get(): unknown;
  lc_graph_name: string;
  operator?: (left: unknown, right: unknown) => unknown;
  /** A join's sources, and those that have arrived. */
  names?: Set<string>;
  seen?: Set<string>;
}

export interface EngineTask {
  id: string;
  name: string;
  input: unknown;
  path: readonly unknown[];
  triggers: readonly string[];
  writes: Write[];
  config: Config;
  proc: Runnable;
  retry_policy?: unknown;
}

export interface Loop {
  step: number;
  status: string;
  isNested: boolean;
  config: { writer(chunk: unknown): void };
  tasks: Record<string, EngineTask>;
  channels: Record<string, Channel>;
  nodes: Record<string, { triggers: string[] }>;
  streamKeys: string | string[];
  checkpointer?: unknown;
  durability: string;
  checkpoint: { id: string };
  checkpointMetadata: unknown;
  acceptPush(caller: EngineTask): unknown;
  scheduleErrorHandler(failed: EngineTask): unknown;
  finishAndHandleError(error?: unknown): unknown;
  _outputWrites(taskId: string): void;
  _putCheckpoint(metadata: { source: string }): unknown;
  _emit(chunks: readonly Write[]): void;
  _emitValuesWithCheckpointMeta(chunks: readonly Write[]): void;
}

export interface Runner {
  tick(): unknown;
  _commit(task: EngineTask, error?: unknown): void;
}

export interface Branch {
  path: Runnable;
  ends?: Record<string, string>;
  _route(
    input: unknown,
    config: Config,
    writer: (destinations: unknown[], config: Config) => unknown,
    reader?: unknown,
  ): Promise<unknown>;
}

export interface NodeSpec {
  runnable: Runnable;
  ends?: string[];
  defer?: boolean;
  errorHandlerNode?: string;
  isErrorHandler?: boolean;
}

export interface Builder {
  nodes: Record<string, NodeSpec>;
  edges: Set<[string, string]>;
  waitingEdges?: Set<[string[], string]>;
  branches: Record<string, Record<string, Branch>>;
  channels?: Record<string, Channel>;
  _inputDefinition?: Record<string, unknown>;
  addNode(): unknown;
  compile(options?: object): CompiledGraph;
}

export interface CompiledNode {
  writers: { writes?: { mapper?: Runnable }[] }[];
  errorHandlerNode?: string;
}

export interface CompiledGraph extends Runnable {
  name?: string;
  config?: Config;
  checkpointer?: unknown;
  builder?: Builder;
  nodes: Record<string, CompiledNode>;
  updateState(config: Config, values: unknown): Promise<Config>;
  bulkUpdateState(
    config: Config,
    supersteps: { updates: { values: unknown; asNode: string }[] }[],
  ): Promise<Config>;
  attachNode(name: string, spec?: NodeSpec): void;
  attachBranch(from: string, name: string, branch: Branch): void;
  _streamIterator(input: unknown, config?: Config): AsyncGenerator;
  _runLoop(parts: { loop: Loop; runner: Runner }): unknown;
}
