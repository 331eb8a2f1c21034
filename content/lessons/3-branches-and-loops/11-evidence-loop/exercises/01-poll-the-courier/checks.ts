import type { Check } from "../../../../../../src/trace/checks/index.ts";

const LATE = "in transit";

export const checks: Check[] = [
  {
    title: {
      en: "It polls again until the parcel is delivered",
      zh: "包裹送达之前会继续查询",
    },
    script: [{ invoke: { replies: [LATE, "delivered"], max_polls: 3 } }],
    expect: [
      { path: "poll > judge > poll > judge" },
      { state: { status: "delivered", polls: 2 } },
    ],
  },
  {
    title: { en: "It stops at the first good answer", zh: "一查到送达就停下" },
    script: [{ invoke: { replies: ["delivered"], max_polls: 5 } }],
    expect: [{ visits: { poll: 1 } }, { state: { status: "delivered" } }],
  },
  {
    title: { en: "It gives up when the budget is spent", zh: "次数用完就放弃" },
    script: [{ invoke: { replies: [], max_polls: 4 } }],
    expect: [
      { visits: { poll: 4 } },
      { state: { status: "gave_up", polls: 4 } },
    ],
  },
  {
    title: {
      en: "Good news on the last poll still counts",
      zh: "最后一次才查到送达，也算送达",
    },
    script: [{ invoke: { replies: [LATE, LATE, "delivered"], max_polls: 3 } }],
    expect: [{ state: { status: "delivered", polls: 3 } }],
  },
];
