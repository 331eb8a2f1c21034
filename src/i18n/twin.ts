import { catalogue } from "./catalogue.ts";

/** A program's Python twin in the workbench. */
export const twinText = catalogue(
  {
    differs: "Python differs here. ",
    alone: "This program is in TypeScript only.",
    recordedUnder: "under CPython",
  },
  {
    differs: "Python 在这里有所不同。",
    alone: "这个程序只有 TypeScript 版本。",
    recordedUnder: "由 CPython 运行",
  },
);
