import { catalogue } from "./catalogue.ts";

type Limits = Record<
  | "programBytes"
  | "programFiles"
  | "traceSteps"
  | "runs"
  | "tasksInStep"
  | "nesting"
  | "nodes"
  | "edges",
  number
>;

const number = (count: number): string => count.toLocaleString("en");

/** Opening an exported trace. What can be wrong with any file is in `transfer.ts`. */
export const traceFileWords = catalogue(
  {
    notOpened: (file: string) => `${file} was not opened. `,
    foreign: "It is not a trace exported from Superstep.",
    several: "Open one trace file at a time.",
    version: (version: string) => `trace format ${version}`,
    limits: (most: Limits) => ({
      program: `Its program is past the limit of ${most.programBytes / 1000} kB in ${most.programFiles} files.`,
      steps: `It is past the limit of ${number(most.traceSteps)} steps.`,
      runs: `It is past the limit of ${number(most.runs)} runs.`,
      tasks: `It is past the limit of ${number(most.tasksInStep)} tasks in one step.`,
      nesting: `Its subgraphs nest past the limit of ${most.nesting} levels.`,
      graph: `A graph in it is past the limit of ${most.nodes} nodes and ${most.edges} edges.`,
    }),
    cameFrom: (file: string) =>
      `This trace came from the file ${file}. Anyone can edit such a file, so press Run to see what the code really does.`,
    keep: "Keep the program",
  },
  {
    notOpened: (file) => `没有打开 ${file}。`,
    foreign: "这不是从 Superstep 导出的轨迹。",
    several: "一次只能打开一个轨迹文件。",
    version: (version) => `轨迹格式 ${version}`,
    limits: (most) => ({
      program: `其中的程序超过了上限：最多 ${most.programFiles} 个文件，共 ${most.programBytes / 1000} kB。`,
      steps: `轨迹超过了 ${number(most.traceSteps)} 步的上限。`,
      runs: `轨迹超过了 ${number(most.runs)} 次运行的上限。`,
      tasks: `轨迹超过了每步 ${number(most.tasksInStep)} 个任务的上限。`,
      nesting: `子图嵌套超过了 ${most.nesting} 层的上限。`,
      graph: `其中有一张图超过了上限：最多 ${most.nodes} 个节点、${most.edges} 条边。`,
    }),
    cameFrom: (file) =>
      `这条轨迹来自文件 ${file}。文件可能被人改过，点“运行”才能看到代码的真实结果。`,
    keep: "保存这个程序",
  },
);
