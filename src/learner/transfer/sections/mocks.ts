import { ENTRY_FILE, type Program } from "../../../engine/program.ts";
import { mockSchema, type Mock } from "../../mocks/mock.ts";
import { allMocks, mockKey, mockText } from "../../mocks/store.ts";
import type { Section } from "../section.ts";
import { copyName, fingerprint } from "./code.ts";

/** All that was typed in it, as one program: a folder for each question. */
function workOf({ turns }: Mock): Program {
  const files = turns.flatMap(({ question, files, setAside, notes, followUpNotes }) => {
    const noted = [notes, ...followUpNotes].filter(Boolean).join("\n\n");
    return Object.entries({ ...setAside, ...files, ...(noted && { "notes.txt": noted }) }).map(
      ([path, text]) => [`${question}/${path}`, text],
    );
  });
  return Object.fromEntries(files) as Program;
}

export const mocks: Section<Mock> = {
  name: "mocks",
  version: 1,
  schema: mockSchema,
  collect() {
    const { mocks: entries, unreadable } = allMocks();
    return { entries, unreadable };
  },
  key: ({ id }) => mockKey(id),
  text: mockText,
  merge(a, b) {
    const aIsFurther = a.edits === b.edits ? mockText(a) > mockText(b) : a.edits > b.edits;
    const [kept, other] = aIsFurther ? [a, b] : [b, a];
    const work = workOf(other);
    return fingerprint({ ...workOf(kept), ...work }) === fingerprint(workOf(kept))
      ? { kept }
      : { kept, displaced: other };
  },
  asProgram: (mock) => ({
    name: copyName("interview/mock", mock.startedAt),
    template: "starter",
    createdAt: mock.startedAt,
    updatedAt: mock.startedAt,
    files: { [ENTRY_FILE]: "", ...workOf(mock) },
  }),
};
