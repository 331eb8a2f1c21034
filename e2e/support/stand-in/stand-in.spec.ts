import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { expect, test } from "./index.ts";

/** Boots the real client as `container`; `run` gives a process's chunks and what came before its exit. */
async function boot(page) {
  const contents = `
    import { WebContainer } from "@webcontainer/api";
    window.booted = WebContainer.boot({ coep: "require-corp" }).then((it) => void (window.container = it));
    window.start = async (...args) => {
      const process = await container.spawn(...args);
      const seen = { text: "", process, input: process.input.getWriter() };
      seen.ended = process.output.pipeTo(new WritableStream({ write: (chunk) => void (seen.text += chunk) }));
      process.exit.then((code) => (seen.code = code));
      return seen;
    };
    window.node = async (source, options) => {
      const seen = await start("node", ["-e", source], options);
      await seen.ended;
      return seen.text;
    };`;
  const stdin = { contents, resolveDir: "." };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });
  await page.goto("/404.html");
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.evaluate(() => window.booted);
}

const isAlive = (pid) => {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
};

test("the stand-in's files are its folder, and nothing outside it", async ({ page, standIn }) => {
  await boot(page);
  const read = await page.evaluate(async () => {
    const { fs } = container;
    await container.mount({ a: { directory: { "b.txt": { file: { contents: "状态" } } } } });
    await fs.mkdir("c/d", { recursive: true });
    await fs.writeFile("c/bytes", new Uint8Array([0, 200]));
    await fs.rename("a/b.txt", "c/b.txt");
    await fs.rm("a", { recursive: true });
    const entries = await fs.readdir("c", { withFileTypes: true });
    window.heard = [];
    container.on("error", ({ message }) => heard.push(message));
    fs.watch(".", { recursive: true }, (_, file) => heard.push(file));
    const kinds = entries.map((entry) => [entry.name, entry.isDirectory()]);
    return [kinds, [...(await fs.readFile("c/bytes"))], await fs.readdir(".")];
  });
  expect(JSON.stringify(read)).toBe('[[["b.txt",false],["bytes",false],["d",true]],[0,200],["c"]]');
  expect(readFileSync(path.join(standIn.folder, "c/b.txt"), "utf8")).toBe("状态");

  mkdirSync(path.join(standIn.folder, "c/d/e"));
  writeFileSync(path.join(standIn.folder, "c/d/e/new.ts"), "");
  standIn.emit("error", { message: "out of memory" });
  await expect
    .poll(() => page.evaluate(() => heard))
    .toEqual(expect.arrayContaining(["c/d/e/new.ts", "out of memory"]));

  symlinkSync("..", path.join(standIn.folder, "up"));
  for (const file of ["../x", "up/x"]) {
    const writing = page.evaluate((file) => container.fs.writeFile(file, ""), file);
    await expect(writing).rejects.toThrow("EACCES");
  }
  expect(existsSync(path.join(standIn.folder, "../x"))).toBe(false);
  expect((await fetch(`${standIn.origin}/call`, { method: "POST" })).status).toBe(403);
  expect(standIn.boots).toBe(1);
});

test("the stand-in's terminal has the documented faults", async ({ page }) => {
  await boot(page);
  const node = (...args) => page.evaluate((args) => window.node(...args), args);
  const printsBoth = "console.log(process.env.A); console.error(`${process.stdout.columns}`)";
  expect(await node(printsBoth, { env: { A: "a" }, terminal: { cols: 33, rows: 9 } })).toBe(
    "a\r\n33\r\n",
  );
  expect(await node("console.log(1)")).toBe("\x1b[33m1\x1b[39m\r\n");
  expect(await node("console.log('状态'.repeat(3000))")).toMatch(/状.*\ufffd/);

  const typed = await page.evaluate(async () => {
    const source =
      "process.stdin.once('data', (it) => (console.log(`got ${it}`), process.exit(3)))";
    const seen = await start("node", ["-e", source]);
    const order = [];
    void container.fs.readdir(".");
    for (const key of "ab\r") void seen.input.write(key);
    await Promise.all([
      seen.process.exit.then((code) => order.push(code)),
      seen.ended.then(() => order.push("end of output")),
    ]);
    return { text: seen.text, order };
  });
  expect(typed).toEqual({ text: "ab\r\ngot ab\r\n\r\n", order: [3, "end of output"] });

  await page.evaluate(async () => {
    window.shell = await start("jsh");
    shell.process.resize({ cols: 51, rows: 9 });
    await container.fs.readdir(".");
    await shell.input.write("echo $COLUMNSx\x7f; npm config get offline\rexit\r");
    await shell.ended;
  });
  expect(await page.evaluate(() => shell.text)).toMatch(/\$ echo.*\r\n51\r\ntrue\r\n/);
});

test("in the stand-in, stock LangGraph's interrupt() throws after an await", async ({
  page,
  standIn,
}) => {
  await boot(page);
  symlinkSync(path.resolve("node_modules"), path.join(standIn.folder, "node_modules"));
  const output = await page.evaluate(
    (source) => node(source),
    `import { entrypoint, interrupt, MemorySaver } from "@langchain/langgraph";
    for (const waits of [false, true]) {
      const ask = entrypoint({ name: "ask", checkpointer: new MemorySaver() }, async () => {
        if (waits) await null;
        return interrupt("paused");
      });
      const asking = ask.invoke({}, { configurable: { thread_id: "1" } });
      console.log(await asking.then((it) => it.__interrupt__[0].value, (error) => error.message));
    }`,
  );
  expect(output).toMatch(/^paused\r\n.*outside the context of a graph/);
});

test("a kill never returns for a busy process, and death is silent", async ({ page, standIn }) => {
  await boot(page);
  await page.evaluate(async () => {
    window.busy = await start("node", ["-e", "console.log(`${process.pid}`); for (;;);"]);
    window.idle = await start("node", ["-e", "console.log('up'); setInterval(() => {}, 1e3)"]);
  });
  await page.waitForFunction(() => busy.text.endsWith("\n") && idle.text.endsWith("\n"));
  const pid = await page.evaluate(async () => {
    busy.process.kill();
    idle.process.kill();
    await idle.ended;
    return Number(busy.text);
  });
  expect(isAlive(pid)).toBe(true);

  standIn.die();
  await page.evaluate(() => void container.fs.readdir(".").finally(() => (busy.answered = true)));
  await expect.poll(() => isAlive(pid)).toBe(false);
  expect(await page.evaluate(() => [busy.code, busy.answered])).toEqual([undefined, undefined]);
});
