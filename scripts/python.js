// Started by `setup.js`, with its flags.
// Python is optional: a step that fails here says why, and the site is built without Python.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { findProgram } from "./find-program.js";
import { runProgram } from "./run-program.js";

const LISTS = "src/runtime/python/requirements";
const VENV = ".toolchain/python";
const WHEELS = ".toolchain/wheels";
const PYTHON = path.join(VENV, process.platform === "win32" ? "Scripts" : "bin", "python");

const read = (file) => (existsSync(file) ? readFileSync(file, "utf8") : "");
const succeeds = (program, args) => spawnSync(program, args, { stdio: "ignore" }).status === 0;

function ensureVenv() {
  if (succeeds(PYTHON, ["-m", "pip", "--version"])) return;
  const python = ["python3", "python", "python3.14", "python3.13", "python3.12", "python3.11"]
    .map((name) => findProgram(name))
    .find(
      (found) => found && succeeds(found, ["-c", "import sys; assert sys.version_info >= (3, 11)"]),
    );
  if (!python) throw new Error("there is no Python 3.11 or later on PATH.");
  runProgram(python, ["-m", "venv", "--clear", VENV]);
}

/** Installs a hash-locked list. It leaves `<folder>/.installed`, or the reason in `<folder>.missing`. */
function install(list, folder, flags) {
  const [stamp, missing] = [path.join(folder, ".installed"), `${folder}.missing`];
  const digest = createHash("sha256").update(read(list)).digest("hex");
  if (read(stamp) === digest) return;
  console.log(`Installing Python packages in ${folder}.`);
  for (const stale of [folder, missing]) rmSync(stale, { recursive: true, force: true });
  try {
    ensureVenv();
    const locked = ["--require-hashes", "--no-deps", "--only-binary=:all:", "--requirement", list];
    const quietly = ["--quiet", "--disable-pip-version-check", "--no-input", "--retries=1"];
    runProgram(PYTHON, ["-m", "pip", "install", ...locked, ...quietly, "--no-compile", ...flags]);
    writeFileSync(stamp, digest);
  } catch (error) {
    const reason = `${list} was not installed: ${error.message}`;
    mkdirSync(path.dirname(missing), { recursive: true });
    writeFileSync(missing, reason);
    console.warn(`Going on without Python. ${reason}`);
  }
}

/** The pinned LangGraph on this machine's CPython, with ruff and mypy. */
function ensureNativePython() {
  install(`${LISTS}/native.txt`, VENV, []);
}

/** The browser's packages. PyYAML has no WebAssembly wheel, so its Python files come from Linux's. */
function ensureWheels() {
  const platforms = ["--platform=pyemscripten_2026_0_wasm32", "--platform=manylinux_2_28_x86_64"];
  const target = ["--python-version=3.14", "--ignore-requires-python", `--target=${WHEELS}`];
  install(`${LISTS}/browser.txt`, WHEELS, [...platforms, ...target]);
}

if (process.argv.includes("--python")) ensureNativePython();
if (process.argv.includes("--wheels")) ensureWheels();
