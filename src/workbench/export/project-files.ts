import { toJavaScript } from "../../engine/compile/compile.ts";
import { tidy } from "../../engine/compile/paste/tidy.ts";
import { ENTRY_FILE, type Program } from "../../engine/program.ts";
import type { Language } from "../../i18n/language.ts";
import { projectReadme } from "../../i18n/project-readme.ts";
import { dependenciesOf } from "./dependencies.ts";
import { importedPackages } from "./imported-packages.ts";
import loaderSource from "./loader.mjs?raw";
import { freeName } from "./safe-names.ts";

export const MANIFEST = "package.json";
const SCRIPT = /\.m?[jt]s$/;

/** For the learner's editor: nothing reads it when the project runs. */
const TSCONFIG = {
  compilerOptions: {
    target: "esnext",
    module: "preserve",
    moduleDetection: "force",
    allowImportingTsExtensions: true,
    noEmit: true,
    skipLibCheck: true,
    strict: true,
  },
};

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Tidied only if that is how the site reads it. A file that does not compile stays as typed. */
function asItRuns(path: string, source: string): string {
  if (!SCRIPT.test(path)) return source;
  const tidied = tidy(source);
  try {
    return toJavaScript(path, tidied) === toJavaScript(path, source) ? tidied : source;
  } catch {
    return source;
  }
}

/** A program's files with all that npm and Node need. None of ours replaces one of the learner's. */
export function projectFiles(
  { [MANIFEST]: ownManifest, ...program }: Program,
  { name, lang }: { readonly name: string; readonly lang: Language },
): { files: Program; unlisted: readonly string[] } {
  const paths = Object.keys(program);
  const own = Object.entries(program).map(([path, text]) => [path, asItRuns(path, text)] as const);
  const imported = own.flatMap(([path, text]) => (SCRIPT.test(path) ? importedPackages(text) : []));
  const { dependencies, unlisted } = dependenciesOf(imported, ownManifest);
  const loader = freeName("loader.mjs", paths);
  const manifest = {
    // npm's names are ASCII, and a private package needs none.
    name: /^[a-z0-9-]+$/.test(name) ? name : undefined,
    private: true,
    type: "module",
    engines: { node: ">=20.6" },
    scripts: { start: `node --import ./${loader} ${ENTRY_FILE}` },
    dependencies,
  };
  const files = {
    ...Object.fromEntries(own),
    [MANIFEST]: json(manifest),
    [loader]: loaderSource,
    [freeName("README.md", paths)]: projectReadme[lang]({ name, loader, unlisted }),
    [freeName("tsconfig.json", paths)]: json(TSCONFIG),
    ".gitignore": "node_modules\n.env\n",
  };
  return { files, unlisted };
}
