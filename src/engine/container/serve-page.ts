import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { recordThisProcess } from "../node-host.ts";
import { warmUp } from "../warm-up.ts";
import { frameWriter } from "./framing.ts";
import { earlyExports, importProjectFile, installEngine, PROJECT_ROOT } from "./install-engine.ts";
import { leaseFile, letterFile, READY, type Letter } from "./layout.ts";

const MAIL_EVERY_MS = 20;
const LEASE_EVERY_MS = 200;
/** Reading the clock on every turn would slow a tight loop severalfold. */
const TURNS_PER_CHECK = 64;

/** Runs one program for the page, then its requests. `id` names this process's files and frames. */
export async function servePage(id: string): Promise<void> {
  // Taken now: the program gets other ones, and may change its folder.
  const [write, quit] = [process.stdout.write.bind(process.stdout), process.exit.bind(process)];
  const [folder, setTimer, now] = [process.cwd(), setTimeout, Date.now];
  const frame = frameWriter(id);
  let leaseCheckedAt = 0;
  let letters = 0;
  let turns = 0;

  const checkLease = (): void => {
    if (now() - leaseCheckedAt < LEASE_EVERY_MS) return;
    leaseCheckedAt = now();
    // Not `existsSync`, which would take a stack overflow for a missing file.
    if (!statSync(resolve(folder, leaseFile(id)), { throwIfNoEntry: false })) quit();
  };
  const send = (json: string): void => {
    checkLease();
    write(frame(json));
  };
  const awaitLetter = (): void => {
    const file = resolve(folder, letterFile(id, letters));
    if (!existsSync(file)) return void setTimer(awaitLetter, MAIL_EVERY_MS);
    const letter = JSON.parse(readFileSync(file, "utf8")) as Letter;
    letters++;
    rmSync(file);
    if ("request" in letter) program.request(letter.request);
    else program.start(() => importProjectFile(letter.entry), earlyExports);
  };

  setInterval(checkLease, LEASE_EVERY_MS).unref();
  installEngine(() => {
    if (++turns % TURNS_PER_CHECK === 0) checkLease();
  });
  const program = recordThisProcess(() => PROJECT_ROOT, {
    send,
    onExit: () => setTimer(awaitLetter),
  });
  await warmUp();
  send(READY);
  awaitLetter();
}
