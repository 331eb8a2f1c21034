import { UNSET, type Check } from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: {
      en: "Critical and fatal both page someone",
      zh: "critical 和 fatal 都会呼叫值班人员",
    },
    script: [
      { invoke: { line: "CRITICAL: no memory" } },
      { invoke: { line: "Fatal: database down" } },
    ],
    expect: [
      { run: 1, path: "read_alert > page_on_call" },
      { run: 2, path: "read_alert > page_on_call" },
    ],
  },
  {
    title: { en: "A warning opens a ticket", zh: "warning 会建一张工单" },
    script: [{ invoke: { line: "WARNING: slow replies" } }],
    expect: [{ path: "read_alert > open_ticket" }],
  },
  {
    title: {
      en: "Info ends the run with no handler",
      zh: "info 不经任何处理，直接结束",
    },
    script: [{ invoke: { line: "INFO: backup done" } }],
    expect: [{ path: "read_alert" }, { state: { action: UNSET } }],
  },
  {
    title: {
      en: "Anything else goes to triage, with its severity kept",
      zh: "其他级别一律交给 triage，并保留原来的级别",
    },
    script: [
      { invoke: { line: "SEV2: queue growing" } },
      { invoke: { line: "" } },
    ],
    expect: [
      { run: 1, path: "read_alert > triage" },
      { run: 1, state: { severity: "sev2" } },
      { run: 2, path: "read_alert > triage" },
    ],
  },
];
