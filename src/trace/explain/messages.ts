import { fieldOf, isFields, isList, isTagged, type Value } from "../value.ts";

/** A chat message, whether the program wrote it as a class or as a plain object. */
export interface Message {
  /** human, ai, tool, system or remove, unless the program made up its own. */
  readonly role: string;
  readonly id?: string;
  readonly name?: string;
  /** Text as strings, and other content blocks as they are. */
  readonly content: readonly Value[];
  readonly toolCalls: readonly {
    readonly id?: string;
    readonly name: string;
    readonly args: Value;
  }[];
  /** The id of the call that a tool result answers. */
  readonly answers?: string;
  readonly failed: boolean;
}

const ROLES = new Map([
  ["human", "human"],
  ["user", "human"],
  ["ai", "ai"],
  ["assistant", "ai"],
  ["system", "system"],
  ["developer", "system"],
  ["tool", "tool"],
]);

function textOf(value: Value | undefined, key: string): string | undefined {
  const field = fieldOf(value, key);
  return typeof field === "string" ? field : undefined;
}

function partsOf(value: Value | undefined): { role: string; fields: Value } | undefined {
  if (isTagged(value)) return value.$ === "message" ? value : undefined;
  const role = ROLES.get(textOf(value, "role") ?? textOf(value, "type") ?? "");
  const content = fieldOf(value, "content");
  const speaks =
    typeof content === "string" || isList(content) || isList(fieldOf(value, "tool_calls"));
  return role && speaks && isFields(value) ? { role, fields: value } : undefined;
}

/** A message, or a list of nothing but messages, as a list. */
export function conversationOf(value: Value | undefined): readonly Value[] | undefined {
  const items = isList(value) ? value : [value ?? null];
  return items.length > 0 && items.every(partsOf) ? items : undefined;
}

export function messageOf(value: Value | undefined): Message | undefined {
  const parts = partsOf(value);
  if (!parts) return undefined;
  const { role, fields } = parts;
  const [content, calls] = [fieldOf(fields, "content") ?? "", fieldOf(fields, "tool_calls")];
  return {
    role,
    id: textOf(fields, "id"),
    name: textOf(fields, "name"),
    content: (isList(content) ? content : [content])
      .map((block) => (textOf(block, "type") === "text" ? (textOf(block, "text") ?? block) : block))
      .filter((block) => block !== ""),
    toolCalls: (isList(calls) ? calls : []).map((call) => {
      // OpenAI's form keeps the name and arguments one level down.
      const target = fieldOf(call, "function") ?? call;
      const args = fieldOf(target, "args") ?? fieldOf(target, "arguments") ?? {};
      return { id: textOf(call, "id"), name: textOf(target, "name") ?? "", args };
    }),
    answers: textOf(fields, "tool_call_id"),
    failed: textOf(fields, "status") === "error",
  };
}

export function messageIdOf(value: Value): string | undefined {
  return textOf(partsOf(value)?.fields, "id");
}
