import { conversationOf, messageIdOf } from "../../trace/explain/messages.ts";
import { isList, type Value } from "../../trace/value.ts";
import { addedItems } from "./added-items.ts";

export interface ConversationLine {
  readonly value: Value;
  readonly mark?: "added" | "edited" | "removed";
}

/** The messages that a list lost since `before`, then those it has. An edit keeps its id. */
export function conversationLines(
  messages: readonly Value[],
  before: Value | undefined,
): ConversationLine[] {
  if (!isList(before)) return messages.map((value) => ({ value }));
  const earlier = conversationOf(before) ?? [];
  const idsOf = (list: readonly Value[]): Set<string | undefined> =>
    new Set(list.flatMap((message) => messageIdOf(message) ?? []));
  const [oldIds, ids] = [idsOf(earlier), idsOf(messages)];
  const added = new Set(addedItems(earlier, messages));
  const lost = new Set(addedItems(messages, earlier));
  return [
    ...earlier
      .filter((value, index) => lost.has(index) && !ids.has(messageIdOf(value)))
      .map((value): ConversationLine => ({ value, mark: "removed" })),
    ...messages.map((value, index): ConversationLine => {
      if (!added.has(index)) return { value };
      return { value, mark: oldIds.has(messageIdOf(value)) ? "edited" : "added" };
    }),
  ];
}
