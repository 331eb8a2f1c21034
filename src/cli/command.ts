/** The `superstep` command. It runs on Node 20, once `bundle-command.ts` has bundled it. */
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import manifest from "../../package.json" with { type: "json" };
import { serve, type ServeOptions } from "./serve.ts";

const HELP = `Serves Superstep, the LangGraph course and playground.

Usage: superstep [options]

  -p, --port <number>   The port; 0 takes any free one (default: PORT, or 4321)
      --host <address>  The address to listen on; 0.0.0.0 lets your network in
                        (default: SUPERSTEP_HOST, or 127.0.0.1)
  -h, --help            Show this help
  -v, --version         Show the version`;

const OPTIONS = {
  port: { type: "string", short: "p" },
  host: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

type Options = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];
type BuiltSite = Pick<ServeOptions, "folder" | "base">;

function parseOptions(args: string[]): Options {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\nRun "superstep --help" for the options.`, {
      cause,
    });
  }
}

function parsePort(name: string, setting: string): number {
  const digits = setting.normalize("NFKC").trim();
  if (/^\d+$/.test(digits) && Number(digits) <= 65535) return Number(digits);
  throw new Error(`${name} must be a number from 0 to 65535, but it is "${setting}".`);
}

/** Where others reach a server that listens on every address. */
function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

async function start(options: Options, { folder, base = "/" }: BuiltSite): Promise<void> {
  const port =
    options.port === undefined
      ? parsePort("PORT", process.env.PORT || "4321")
      : parsePort("--port", options.port);
  // Node would read an empty host as every address.
  const host = (options.host ?? process.env.SUPERSTEP_HOST)?.trim() || undefined;
  const url = new URL(base, (await serve({ folder, base, port, host })).url);
  const everywhere = ["0.0.0.0", "[::]"].includes(url.hostname);
  if (everywhere) url.hostname = "localhost";
  console.log(`Superstep is running at ${url}`);
  for (const address of everywhere ? networkAddresses() : []) {
    url.hostname = address;
    console.log(`On your network: ${url}`);
  }
}

export async function runCommand(args: string[], site: () => BuiltSite): Promise<void> {
  try {
    const options = parseOptions(args);
    if (options.help) console.log(HELP);
    else if (options.version) console.log(manifest.version);
    else await start(options, site());
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
