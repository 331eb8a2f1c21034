import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { BindToolsInput } from "@langchain/core/language_models/chat_models";
import { AIMessage, AIMessageChunk } from "@langchain/core/messages";
import type { BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk } from "@langchain/core/outputs";
import type { ChatResult } from "@langchain/core/outputs";

/** Text to say, or tools to call. */
export type Reply = string | { name: string; args: Record<string, unknown> }[];
export type Script = (messages: BaseMessage[]) => Reply;

/**
 * A chat model whose replies come from a function you write.
 * It needs no key, and remembers nothing between calls.
 */
export class ScriptedModel extends BaseChatModel {
  private readonly script: Script;

  constructor(script: Script) {
    super({});
    this.script = script;
  }

  _llmType(): string {
    return "scripted";
  }

  /** A real model learns of its tools here. A script already knows them. */
  override bindTools(_tools: BindToolsInput[]): this {
    return this;
  }

  private reply(messages: BaseMessage[]): AIMessage {
    const reply = this.script(messages);
    if (typeof reply === "string") return new AIMessage(reply);
    const tool_calls = reply.map((call, i) => ({
      ...call,
      id: `call_${messages.length}_${i}`,
      type: "tool_call" as const,
    }));
    return new AIMessage({ content: "", tool_calls });
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    const message = this.reply(messages);
    return { generations: [{ text: message.text, message }] };
  }

  /** Text comes a word at a time, and tool calls in one piece. */
  override async *_streamResponseChunks(
    messages: BaseMessage[],
    _options: unknown,
    run?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    const { text, tool_calls = [] } = this.reply(messages);
    const tool_call_chunks = tool_calls.map(({ id, name, args }, index) => ({
      id,
      name,
      args: JSON.stringify(args),
      index,
    }));
    for (const word of text.split(/(?<=\s)(?=\S)/)) {
      const message = new AIMessageChunk({ content: word, tool_call_chunks });
      const chunk = new ChatGenerationChunk({ text: word, message });
      yield chunk;
      await run?.handleLLMNewToken(
        word,
        undefined,
        undefined,
        undefined,
        undefined,
        { chunk },
      );
    }
  }
}
