from langgraph.func import entrypoint, task


@task
def measure(word: str) -> dict:
    return {"word": word, "letters": len(word)}


# No edges: ordinary control flow decides which tasks run, and when.
@entrypoint()
def longest(words: list[str]) -> dict:
    futures = [measure(word) for word in words]
    return max(
        (future.result() for future in futures),
        key=lambda item: item["letters"],
    )


print(longest.invoke(["node", "superstep", "edge"]))
