// npm runs this before it packs the project or installs it from git, and the package must hold the
// built site. It also runs it on every install in a checkout, set-up's own included.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import path from "node:path";
import { runProgram } from "./run-program.js";

const { env } = process;
const isHere = (folder) => existsSync(folder) && realpathSync(folder) === realpathSync(".");
const isGlobal = env.npm_config_global === "true";
const isNpmsClone = path.basename(process.cwd()).startsWith("git-clone");
const installsDependencies =
  ["ci", "install", "update"].includes(env.npm_command) &&
  isHere(env.npm_config_local_prefix ?? ".") &&
  (!isGlobal || isNpmsClone);

/** The outer command's flags reach set-up's npm through the environment, and are not meant for it. */
const INNER_FLAGS = {
  npm_config_global: "false",
  npm_config_location: "user",
  npm_config_dry_run: "false",
  npm_config_json: "false",
};

/**
 * In a global install from git, npm's own inner install inherits `--global` too, and turns the
 * package's folder into a link to the clone, which npm then deletes.
 */
function restoreGlobalFolder() {
  const packages = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const folder = path.join(env.npm_config_global_prefix, packages, env.npm_package_name);
  if (!isHere(folder)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

if (!env.SUPERSTEP_PREPARING && !installsDependencies) {
  try {
    if (isGlobal && isNpmsClone) restoreGlobalFolder();
    runProgram("npm run build", [], {
      shell: true,
      env: { ...env, ...INNER_FLAGS, SUPERSTEP_PREPARING: "1" },
      // Scripts read the tarball's name from `npm pack`'s standard output.
      stdio: ["ignore", 2, 2],
    });
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
