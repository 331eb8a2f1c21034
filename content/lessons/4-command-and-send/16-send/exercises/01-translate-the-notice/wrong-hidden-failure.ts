import {
  END,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const appendList = () =>
  new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  });

const Notice = new StateSchema({
  text: z.string(),
  languages: z.array(z.string()),
  translations: appendList(),
  failed: appendList(),
  summary: z.string(),
});
type State = typeof Notice.State;
type Update = typeof Notice.Update;
type Job = { text: string; language: string };

// A scripted service: it only labels the text, and knows four languages.
async function callTranslator(text: string, language: string) {
  if (!["de", "es", "fr", "zh"].includes(language)) {
    throw new Error(`no translator for ${language}`);
  }
  return `[${language}] ${text}`;
}

function sendLanguages({ text, languages }: State) {
  if (languages.length === 0) return "collect";
  return languages.map((language) => new Send("translate", { text, language }));
}

async function translate({ text, language }: Job): Promise<Update> {
  try {
    return { translations: [await callTranslator(text, language)] };
  } catch {
    return {};
  }
}

function collect({ translations, failed }: State): Update {
  return { summary: `${translations.length} done, ${failed.length} failed` };
}

export const graph = new StateGraph(Notice)
  .addNode("translate", translate)
  .addNode("collect", collect)
  .addConditionalEdges(START, sendLanguages, ["translate", "collect"])
  .addEdge("translate", "collect")
  .addEdge("collect", END)
  .compile();

const notice = { text: "Closed today", languages: ["zh", "fr"] };
console.log(await graph.invoke(notice));
