import { entrypoint, task } from "@langchain/langgraph";

const measure = task("measure", async (word: string) => ({
  word,
  letters: word.length,
}));

// No edges: ordinary control flow decides which tasks run, and when.
const longest = entrypoint("longest", async (words: string[]) => {
  const measured = await Promise.all(words.map((word) => measure(word)));
  return measured.sort((a, b) => b.letters - a.letters)[0];
});

console.log(await longest.invoke(["node", "superstep", "edge"]));
