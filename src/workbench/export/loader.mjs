// Lets Node 20.6 and later run this project's TypeScript. Types are removed, not checked.
import { readFileSync, statSync } from "node:fs";
import module from "node:module";
import { URL } from "node:url";
import { transform } from "sucrase";

const ROOT = new URL(".", import.meta.url).href;

const isOwn = (url = "") =>
  url.startsWith(ROOT) && !url.slice(ROOT.length).split("/").includes("node_modules");
const isRequired = ({ conditions = [] }) => [...conditions].includes("require");

function isFile(url) {
  try {
    return statSync(new URL(url)).isFile();
  } catch {
    return false;
  }
}

/** An import may have no extension, name a folder, or say `.js` for `.ts`. */
export function resolve(specifier, context, next) {
  const isRelative = /^\.\.?\//.test(specifier);
  if (!isRelative || !isOwn(context.parentURL) || isRequired(context)) {
    return next(specifier, context);
  }
  const url = new URL(specifier, context.parentURL).href;
  const candidates = [url, url.replace(/(\.js)?$/, ".ts"), `${url}.js`, `${url}/index.ts`];
  return next(candidates.find(isFile) ?? specifier, context);
}

function toJavaScript(url, text) {
  if (url.endsWith(".json")) return `export default JSON.parse(${JSON.stringify(text.trim())})`;
  const options = { transforms: ["typescript"], disableESTransforms: true, filePath: url };
  const { code } = transform(text.replace(/^#!/, "//"), options);
  return `import.meta.main ??= ${url === `${ROOT}main.ts`};${code}`;
}

export function load(url, context, next) {
  if (!isOwn(url) || !/\.(m?[jt]s|json)$/.test(url) || isRequired(context)) {
    return next(url, context);
  }
  const source = toJavaScript(url, readFileSync(new URL(url), "utf8"));
  return { format: "module", source, shortCircuit: true };
}

// Older versions of Node run hooks on another thread, which imports this file again.
if (module.registerHooks) module.registerHooks({ resolve, load });
else if (!import.meta.url.endsWith("?hooks")) module.register(`${import.meta.url}?hooks`);
