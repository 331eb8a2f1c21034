import type { Program } from "../../engine/program.ts";
import { languageOf, type CodeLanguage } from "../../learner/code-language.ts";
import { answered, type Turn } from "../../learner/mocks/mock.ts";
import { changeMock, loadMock, mockKey } from "../../learner/mocks/store.ts";
import type { DraftStore } from "../../workbench/stores/draft-store.ts";

export function answerTurn(id: string, index: number, change: Partial<Turn>): void {
  changeMock(id, (mock) => answered(mock, index, change, Date.now()));
}

type Drafts = Record<"own" | "other", Program | undefined>;

function draftsOf(id: string, index: number, language: CodeLanguage): Drafts {
  const { files, setAside } = loadMock(id)?.turns[index] ?? {};
  const drafts = [files, setAside].filter((draft) => draft !== undefined);
  return {
    own: drafts.find((draft) => languageOf(draft) === language),
    other: drafts.find((draft) => languageOf(draft) !== language),
  };
}

/** The language of the code that would be graded, if there is any. */
export function answerLanguage(id: string, index: number): CodeLanguage | undefined {
  const files = loadMock(id)?.turns[index]?.files;
  return files && languageOf(files);
}

/** Makes the code in a language the answer, if there is any. */
export function answerIn(id: string, index: number, language: CodeLanguage): void {
  const { own, other } = draftsOf(id, index, language);
  if (own && answerLanguage(id, index) !== language)
    answerTurn(id, index, { files: own, setAside: other });
}

/** Keeps a task's code in the interview, apart from the draft on the question's own page. */
export function turnStore(id: string, index: number, language: CodeLanguage): DraftStore {
  function keep(own: Program | undefined): undefined {
    const { other } = draftsOf(id, index, language);
    answerTurn(id, index, { files: own ?? other, setAside: own && other });
  }
  return {
    key: mockKey(id),
    load() {
      const program = draftsOf(id, index, language).own;
      return program ? { kind: "saved", program } : { kind: "none" };
    },
    // The page says so if the interview cannot be saved.
    save: (program, edited) => keep(edited ? program : undefined),
    discard: () => keep(undefined),
  };
}
