import { StateSchema } from "@langchain/langgraph";
import { z } from "zod";

await new Promise((resolve) => setTimeout(resolve, 2));
console.log("state is ready");

export default new StateSchema({ text: z.string() });
