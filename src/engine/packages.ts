import * as callbacks from "@langchain/core/callbacks/base";
import * as dispatch from "@langchain/core/callbacks/dispatch";
import * as context from "@langchain/core/context";
import * as documents from "@langchain/core/documents";
import * as embeddings from "@langchain/core/embeddings";
import * as chatModels from "@langchain/core/language_models/chat_models";
import * as messages from "@langchain/core/messages";
import * as toolMessages from "@langchain/core/messages/tool";
import * as outputParsers from "@langchain/core/output_parsers";
import * as outputs from "@langchain/core/outputs";
import * as prompts from "@langchain/core/prompts";
import * as runnables from "@langchain/core/runnables";
import * as coreTesting from "@langchain/core/testing";
import * as tools from "@langchain/core/tools";
import * as fakes from "@langchain/core/utils/testing";
import * as langgraph from "@langchain/langgraph";
import * as checkpoint from "@langchain/langgraph-checkpoint";
import * as prebuilt from "@langchain/langgraph/prebuilt";
import * as web from "@langchain/langgraph/web";
import * as langgraphZod from "@langchain/langgraph/zod";
import * as uuid from "uuid";
import * as zod from "zod";
import * as zod3 from "zod/v3";
import * as zod4 from "zod/v4";

/** What a program can import without installing anything. */
export const PACKAGES: ReadonlyMap<string, object> = new Map(
  Object.entries({
    "@langchain/core/callbacks/base": callbacks,
    "@langchain/core/callbacks/dispatch": dispatch,
    "@langchain/core/context": context,
    "@langchain/core/documents": documents,
    "@langchain/core/embeddings": embeddings,
    "@langchain/core/language_models/chat_models": chatModels,
    "@langchain/core/messages": messages,
    "@langchain/core/messages/tool": toolMessages,
    "@langchain/core/output_parsers": outputParsers,
    "@langchain/core/outputs": outputs,
    "@langchain/core/prompts": prompts,
    "@langchain/core/runnables": runnables,
    "@langchain/core/testing": coreTesting,
    "@langchain/core/tools": tools,
    "@langchain/core/utils/testing": fakes,
    "@langchain/langgraph": langgraph,
    "@langchain/langgraph-checkpoint": checkpoint,
    "@langchain/langgraph/prebuilt": prebuilt,
    "@langchain/langgraph/web": web,
    "@langchain/langgraph/zod": langgraphZod,
    uuid,
    zod,
    "zod/v3": zod3,
    "zod/v4": zod4,
  }),
);
