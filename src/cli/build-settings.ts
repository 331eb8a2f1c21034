import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";

export type Environment = Readonly<Record<string, string | undefined>>;

/** What whoever builds the site may choose. See `docs/deploying.md`. */
export interface BuildSettings {
  /** The site's public origin. */
  readonly site?: string;
  /** The path the site is hosted under, with both its slashes. */
  readonly base: string;
  /** What the pages read as `SETTINGS`. */
  readonly runtime: {
    readonly webcontainer: boolean;
    readonly defaultRuntime: "builtin" | "webcontainer";
    readonly apiKey?: string;
  };
}

/** An empty variable counts as unset, as hosts' dashboards and CI templates leave them. */
function valueOf(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

function oneOf<T extends string>(env: Environment, name: string, choices: readonly [T, T]): T {
  const value = valueOf(env, name) ?? choices[0];
  const choice = choices.find((each) => each === value.toLowerCase());
  if (choice) return choice;
  throw new Error(`${name} must be "${choices[0]}" or "${choices[1]}", but it is "${value}".`);
}

function parseRuntime(env: Environment): BuildSettings["runtime"] {
  const webcontainer = oneOf(env, "SUPERSTEP_WEBCONTAINER", ["on", "off"]) === "on";
  const defaultRuntime = oneOf(env, "SUPERSTEP_DEFAULT_RUNTIME", ["builtin", "webcontainer"]);
  const apiKey = valueOf(env, "SUPERSTEP_WEBCONTAINER_API_KEY");
  if (apiKey && !/^[!-~]+$/.test(apiKey)) {
    throw new Error(
      "SUPERSTEP_WEBCONTAINER_API_KEY holds a space or a character outside ASCII. Copy it again.",
    );
  }
  const contradiction = (setting: string): Error =>
    new Error(`${setting}, but SUPERSTEP_WEBCONTAINER=off leaves WebContainer out. Unset one.`);
  if (!webcontainer && defaultRuntime === "webcontainer") {
    throw contradiction('SUPERSTEP_DEFAULT_RUNTIME is "webcontainer"');
  }
  if (!webcontainer && apiKey) throw contradiction("SUPERSTEP_WEBCONTAINER_API_KEY is set");
  return { webcontainer, defaultRuntime, apiKey };
}

function parseSite(value: string): URL {
  const url = URL.parse(value);
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) return url;
  throw new Error(
    `SUPERSTEP_SITE must be an address such as "https://example.org", with no query, fragment or login, but it is "${value}".`,
  );
}

function parseBase(name: string, value: string): string {
  const segments = value.split("/").filter(Boolean);
  if (segments.every((segment) => /^[\w.~-]+$/.test(segment) && !/^\.\.?$/.test(segment))) {
    return ["", ...segments, ""].join("/");
  }
  throw new Error(
    `${name} must be a path such as "/superstep/", made of ASCII letters, digits and "-_.~", but it is "${value}".`,
  );
}

function parseAddress(env: Environment): Pick<BuildSettings, "site" | "base"> {
  const [site, base] = [valueOf(env, "SUPERSTEP_SITE"), valueOf(env, "SUPERSTEP_BASE")];
  const url = site ? parseSite(site) : undefined;
  const implied = parseBase("The path in SUPERSTEP_SITE", url?.pathname ?? "/");
  const stated = base ? parseBase("SUPERSTEP_BASE", base) : implied;
  if (implied === "/" || implied === stated) return { site: url?.origin, base: stated };
  throw new Error(
    `SUPERSTEP_SITE ends in "${implied}", but SUPERSTEP_BASE is "${stated}". Give the path once.`,
  );
}

/** Throws, naming the variable, if a value is bad or contradicts another. */
export function parseSettings(env: Environment): BuildSettings {
  return { ...parseAddress(env), runtime: parseRuntime(env) };
}

/** The settings in the environment and, for variables that it lacks, in `file`. */
export function readSettings(env: Environment = process.env, file = ".env"): BuildSettings {
  const saved = existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : "";
  // Windows PowerShell's `>` writes UTF-16, whose settings would otherwise be passed over.
  if (saved.includes("\0")) throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  return parseSettings({ ...parseEnv(saved), ...env });
}
