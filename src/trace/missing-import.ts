export type MissingImportKind = "model" | "node" | "file" | "package";

const MODEL_CLIENT =
  /^(@langchain\/(openai|anthropic|google|ollama|aws|groq|mistralai|deepseek|cohere|xai|openrouter|cerebras|community\/(chat_models|llms))|langchain\/chat_models|openai($|\/)|ollama($|\/)|@anthropic-ai\/|@google\/gen|@ai-sdk\/)/;

const NODE_MODULE =
  /^(node:|(assert|buffer|child_process|crypto|events|fs|https?|net|os|path|process|readline|stream|timers|url|util|zlib)($|\/))/;

/** What a learner was after with an import that could not be resolved. */
export function missingImportKind(specifier: string): MissingImportKind {
  if (/^\.{0,2}\//.test(specifier)) return "file";
  if (MODEL_CLIENT.test(specifier)) return "model";
  return NODE_MODULE.test(specifier) ? "node" : "package";
}
