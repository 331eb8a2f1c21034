/** Past one of these the learner gets a message naming it, and keeps the code and the trace. */
export const LIMITS = {
  programBytes: 200_000,
  programFiles: 20,
  runningMs: 30_000,
  traceSteps: 20_000,
  traceBytes: 64_000_000,
  /** Later lines are dropped and counted, and the program goes on. */
  consoleLines: 5_000,
} as const;
