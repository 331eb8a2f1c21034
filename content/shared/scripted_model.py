import json
import re
from collections.abc import Callable, Iterator
from typing import Any, Self

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.outputs import (
    ChatGeneration,
    ChatGenerationChunk,
    ChatResult,
)

# Text to say, or tools to call: [{"name": ..., "args": {...}}].
Reply = str | list[dict[str, Any]]
Script = Callable[[list[BaseMessage]], Reply]


class ScriptedModel(BaseChatModel):
    """A chat model whose replies come from a function you write.

    It needs no key, and remembers nothing between calls.
    """

    script: Script

    def __init__(self, script: Script) -> None:
        super().__init__(script=script)

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, tools: Any, **kwargs: Any) -> Self:
        """A real model learns of its tools here. A script knows them."""
        return self

    def _reply(self, messages: list[BaseMessage]) -> AIMessage:
        reply = self.script(messages)
        if isinstance(reply, str):
            return AIMessage(reply)
        tool_calls = [
            {**call, "id": f"call_{len(messages)}_{i}"}
            for i, call in enumerate(reply)
        ]
        return AIMessage("", tool_calls=tool_calls)

    def _generate(
        self, messages: list[BaseMessage], *args: Any, **kwargs: Any
    ) -> ChatResult:
        generation = ChatGeneration(message=self._reply(messages))
        return ChatResult(generations=[generation])

    def _stream(
        self, messages: list[BaseMessage], *args: Any, **kwargs: Any
    ) -> Iterator[ChatGenerationChunk]:
        """Text comes a word at a time, and tool calls in one piece."""
        reply = self._reply(messages)
        calls = [
            {
                "id": call["id"],
                "name": call["name"],
                "args": json.dumps(call["args"]),
                "index": index,
            }
            for index, call in enumerate(reply.tool_calls)
        ]
        words = re.split(r"(?<=\s)(?=\S)", reply.text)
        for count, word in enumerate(words, 1):
            # Unless the last chunk says so, an empty one is added.
            position = "last" if count == len(words) else None
            message = AIMessageChunk(
                word, tool_call_chunks=calls, chunk_position=position
            )
            yield ChatGenerationChunk(message=message)
