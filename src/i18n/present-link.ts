import { catalogue } from "./catalogue.ts";

/** Apart from the slides' own text, so that the playground does not load that. */
export const presentLinkText = catalogue({ present: "Present" }, { present: "演示" });
