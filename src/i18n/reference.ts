import { catalogue } from "./catalogue.ts";

export const referenceText = catalogue(
  {
    glossary: {
      title: "Glossary",
      description: "LangGraph's words in a sentence or two, each with the lesson that teaches it.",
    },
    terms: "Terms",
  },
  {
    glossary: {
      title: "术语表",
      description: "LangGraph 的常用术语，每条一两句话，并附上讲解它的课程。",
    },
    terms: "术语",
  },
);
