import { answered, type Turn } from "../../learner/mocks/mock.ts";
import { changeMock, loadMock, mockKey } from "../../learner/mocks/store.ts";
import type { DraftStore } from "../../workbench/stores/draft-store.ts";

export function answerTurn(id: string, index: number, change: Partial<Turn>): void {
  changeMock(id, (mock) => answered(mock, index, change, Date.now()));
}

/** Keeps a task's code in the interview, apart from the draft on the question's own page. */
export function turnStore(id: string, index: number): DraftStore {
  return {
    key: mockKey(id),
    load() {
      const program = loadMock(id)?.turns[index]?.files;
      return program ? { kind: "saved", program } : { kind: "none" };
    },
    // The page says so if the interview cannot be saved.
    save: (program, edited) => void answerTurn(id, index, { files: edited ? program : undefined }),
    discard: () => answerTurn(id, index, { files: undefined }),
  };
}
