import { catalogue } from "./catalogue.ts";

/** For text that is put together from several messages. */
export const punctuation = catalogue({ space: " ", stop: ". " }, { space: "", stop: "。" });
