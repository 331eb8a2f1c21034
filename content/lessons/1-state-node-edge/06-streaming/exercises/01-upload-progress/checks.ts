import {
  containing,
  type Check,
} from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: {
      en: "Each photo is reported on the custom stream",
      zh: "每处理完一张照片，都往 custom 流里报告一次",
    },
    script: [{ invoke: { photos: ["a.jpg", "b.jpg"] } }],
    expect: [
      {
        custom: [
          { done: 1, total: 2 },
          { done: 2, total: 2 },
        ],
      },
      { state: { thumbnails: ["small-a.jpg", "small-b.jpg"] } },
    ],
  },
  {
    title: {
      en: "The reports follow the album's size",
      zh: "照片数量变了，进度也跟着变",
    },
    script: [{ invoke: { photos: ["a.jpg"] } }, { invoke: { photos: [] } }],
    expect: [
      { run: 1, custom: [{ done: 1, total: 1 }] },
      { run: 2, custom: [] },
    ],
  },
  {
    title: {
      en: "One run streams both custom and updates",
      zh: "只运行一次，同时接收 custom 和 updates",
    },
    expect: [
      { runs: 1 },
      { call: { streamModes: containing("custom") } },
      { call: { streamModes: containing("updates") } },
    ],
  },
  {
    title: {
      en: "It prints the five lines in order",
      zh: "按顺序打印出这五行",
    },
    expect: [
      { printed: ["1/3", "2/3", "3/3", "resize finished", "publish finished"] },
    ],
  },
];
