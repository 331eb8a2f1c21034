import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class State(TypedDict, total=False):
    text: str
    languages: list[str]
    translations: Annotated[list[str], operator.add]
    failed: Annotated[list[str], operator.add]
    summary: str


class Job(TypedDict):
    text: str
    language: str


# A scripted service: it only labels the text, and knows four languages.
def call_translator(text: str, language: str) -> str:
    if language not in ["de", "es", "fr", "zh"]:
        raise ValueError(f"no translator for {language}")
    return f"[{language}] {text}"


def send_languages(state: State) -> list[Send] | str:
    text, languages = state["text"], state["languages"]
    # TODO: one task for each language. What if there are none?
    return [Send("translate", Job(text=text, language=languages[0]))]


def translate(job: Job) -> State:
    text, language = job["text"], job["language"]
    # TODO: if the service raises, put the language in `failed`.
    return {"translations": [call_translator(text, language)]}


def collect(state: State) -> State:
    done, failed = len(state["translations"]), len(state["failed"])
    return {"summary": f"{done} done, {failed} failed"}


builder = StateGraph(State)
builder.add_node("translate", translate)
builder.add_node("collect", collect)
builder.add_conditional_edges(START, send_languages, ["translate"])
builder.add_edge("translate", "collect")
builder.add_edge("collect", END)
graph = builder.compile()

print(graph.invoke({"text": "Closed today", "languages": ["zh", "fr"]}))
