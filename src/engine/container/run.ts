/** The container's entry. The page starts it with an id; `npm start` runs the program with none. */
import "../async-context/install.ts";
import { ENTRY_FILE } from "../program.ts";
import { importProjectFile, installEngine } from "./install-engine.ts";
import { servePage } from "./serve-page.ts";

const [id] = process.argv.splice(2, 1);

if (id) {
  void servePage(id);
} else {
  installEngine(() => undefined);
  void importProjectFile(ENTRY_FILE);
}
