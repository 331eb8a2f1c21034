import path from "node:path";

const SOURCE = path.join(import.meta.dirname, "src");

/** The folders of `src`, highest first. Each may import only the rows below its own. */
const LAYERS = [
  ["pages"],
  ["layouts"],
  ["interview", "present"],
  ["course"],
  ["workbench"],
  ["runtime", "learner"],
  ["engine"],
  ["trace"],
  ["i18n", "styles"],
];

const rowOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

/** The folder of `src` that holds a path, if one does. */
function folderOf(file) {
  const [folder] = path.relative(SOURCE, file).split(path.sep);
  return folder === "cli" || rowOf(folder) >= 0 ? folder : undefined;
}

function mayImport(from, to) {
  if (from === to) return true;
  return from !== "cli" && to !== "cli" && rowOf(to) > rowOf(from);
}

/** The only packages that the pure `trace` folder may use: none needs a DOM, Node or LangGraph. */
const PURE_PACKAGES = /^(zod|fastest-levenshtein)(\/|$)/;

/** @type {import("eslint").Rule.RuleModule} */
export const oneWayImports = {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      direction: "src/{{from}} may not import src/{{to}}: imports run one way (eslint.layers.js).",
      impure: 'src/trace is pure, so it may not import "{{specifier}}".',
    },
  },
  create(context) {
    const from = folderOf(context.physicalFilename);
    if (!from) return {};

    function check({ source: node }) {
      const specifier = node?.value;
      if (typeof specifier !== "string") return;
      if (specifier.startsWith(".")) {
        const to = folderOf(path.resolve(path.dirname(context.physicalFilename), specifier));
        if (to && !mayImport(from, to)) {
          context.report({ node, messageId: "direction", data: { from, to } });
        }
      } else if (from === "trace" && !PURE_PACKAGES.test(specifier)) {
        context.report({ node, messageId: "impure", data: { specifier } });
      }
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
