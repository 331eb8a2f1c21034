import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fold } from "../src/trace/fold.ts";
import { packApprovalTools } from "./support/local-package.ts";
import { openRuntimes } from "./support/runtime-harness.ts";
import { expect, test as base } from "./support/stand-in/index.ts";

const test = base.extend({
  /** The runtime on a bare page, not yet booted. */
  container: async ({ page, standIn }, use) => {
    const { webcontainer } = await openRuntimes(page, standIn);
    await use({
      start: webcontainer.start,
      async run(program, requests?) {
        const trace = fold(await webcontainer(program, requests));
        return { ...trace, lines: trace.console.map(({ text }) => text) };
      },
      /** Types a command into a new shell, and gives what it printed. */
      shell: (command) =>
        page.evaluate(async (command) => {
          let text = "";
          const shell = await harness.container.openShell(
            { cols: 80, rows: 24 },
            (more) => (text += more),
          );
          shell.write(`${command}; echo "status $?."\r`);
          while (!/status \d+\./.test(text))
            await new Promise((resolve) => setTimeout(resolve, 20));
          shell.kill();
          return text;
        }, command),
      heard: () => page.evaluate(() => harness.heard),
      onDisk: (file) => path.join(standIn.folder, file),
    });
  },
});

const isAlive = (pid) => {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
};

test("it boots once, when first needed, and runs Node's own modules", async ({
  page,
  standIn,
  container,
}) => {
  expect(await page.evaluate(() => harness.container.status)).toEqual({ kind: "idle" });
  expect(standIn.boots).toBe(0);
  const program = {
    "main.ts": `import { execSync } from "node:child_process";
      import { readFile } from "node:fs/promises";
      import { basename } from "path";
      console.log(await readFile("notes.txt", "utf8"), basename(import.meta.filename));
      execSync("echo from a child", { stdio: "inherit" });`,
    "notes.txt": "笔记",
  };
  const [{ lines, ending }] = await Promise.all([container.run(program), container.shell("true")]);
  expect(lines).toEqual(["笔记 main.ts", "from a child"]);
  expect(ending).toEqual({ kind: "finished" });
  expect(await container.shell("npm start")).toContain("from a child\r\nstatus 0.");
  expect((await container.heard()).map(({ kind, stage }) => stage ?? kind)).toEqual([
    "booting",
    "mounting",
    "checking",
    "ready",
    "finished",
  ]);
  expect(standIn.boots).toBe(1);
});

test("a package from npm install shares the traced engine, and can pause after an await", async ({
  standIn,
  container,
}) => {
  const program = `import { AIMessage } from "@langchain/core/messages";
    import { MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
    import { ToolNode } from "@langchain/langgraph/prebuilt";
    import * as installed from "approval-tools";
    import { refund } from "approval-tools/legacy";
    const call = (name) => ({ id: name, name, args: { item: "饺子" } });
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("order", new ToolNode([installed.order]))
      .addNode("refund", async () => ({ messages: [await refund.invoke({ item: "饺子" })] }))
      .addEdge(START, "order").addEdge("order", "refund")
      .compile({ checkpointer: new MemorySaver() });
    console.log(installed.AIMessage === AIMessage);
    const messages = [new AIMessage({ content: "", tool_calls: [call("order")] })];
    await graph.invoke({ messages }, { configurable: { thread_id: "1" } });`;
  expect((await container.run(program)).ending.error.missingImport).toBe("approval-tools");

  packApprovalTools(standIn.folder);
  expect(await container.shell("npm install ./approval-tools.tgz")).toContain("status 0.");
  const secondCopy = "node_modules/approval-tools/node_modules/@langchain/core/dist/tools/index.js";
  expect(existsSync(container.onDisk(secondCopy))).toBe(true);

  const resume = ({ runs }) => {
    const answers = { [runs.at(-1).outcome.interrupts?.[0].id]: "yes" };
    return { kind: "resume", run: runs.length - 1, answers };
  };
  const { lines, runs } = await container.run(program, [resume, resume]);
  expect(lines).toEqual(["true"]);
  expect(runs.map(({ outcome }) => outcome)).toMatchObject([
    { kind: "paused", interrupts: [{ value: "order: 饺子" }] },
    { kind: "paused", interrupts: [{ value: "refund: 饺子" }] },
    { kind: "finished" },
  ]);
  expect(readFileSync(container.onDisk("package.json"), "utf8")).toContain("approval-tools");
});

test("file changes flow both ways", async ({ page, container }) => {
  const write = (program) => page.evaluate((program) => harness.container.write(program), program);
  const changes = async () =>
    Object.assign({}, ...(await container.heard()).map(({ files }) => files));
  await write({ "main.ts": "// 一", "lib/a.ts": "a", "lib/b.ts": "b" });
  await write({ "main.ts": "// 二", "lib/a.ts": "a" });
  expect(readFileSync(container.onDisk("main.ts"), "utf8")).toBe("// 二");
  expect(existsSync(container.onDisk("lib/b.ts"))).toBe(false);

  await container.shell("mkdir new && mv lib/a.ts new/c.ts && echo 三 >> main.ts");
  await expect.poll(changes).toEqual({ "main.ts": "// 二三\n", "lib/a.ts": null, "new/c.ts": "a" });

  // The page is not told of this edit, so Run must still run what the page shows.
  const program = "console.log('from the editor')";
  await write({ "main.ts": program });
  writeFileSync(container.onDisk("big.json"), " ".repeat(300_000));
  writeFileSync(container.onDisk("main.ts"), "console.log('from the terminal')");
  await expect.poll(container.heard).toContainEqual({ kind: "too-large" });
  expect((await container.run(program)).lines).toEqual(["from the editor"]);
});

test("a stopped loop's process ends, though the container cannot kill it", async ({
  container,
}) => {
  const loops = [
    "while (true) {}",
    "for (;;) await null;",
    "const spin = async () => { await null; void spin(); }; spin();",
  ];
  for (const loop of loops) {
    const pid = await new Promise((resolve) => {
      const execution = container.start(
        { "main.ts": `console.log(process.pid);\n${loop}` },
        ([event]) => {
          if (event.type === "output") execution.stop();
          if (event.type === "output") resolve(Number(event.text));
        },
      );
    });
    expect(pid).toBeGreaterThan(1);
    await expect.poll(() => isAlive(pid), loop).toBe(false);
  }
});

test.describe("when it is unavailable, the cause is told before the run ends", () => {
  async function expectUnavailable(page, container, cause, brokenBy = "load") {
    await expect
      .poll(async () => (await container.heard()).slice(-2))
      .toMatchObject([
        { kind: "unavailable", cause },
        { kind: "broken", cause: brokenBy },
      ]);
    expect((await container.run("1")).ending).toEqual({ kind: "broken", cause: "load" });
    expect(
      await page.evaluate(() => harness.container.openShell({ cols: 9, rows: 9 })),
    ).toBeUndefined();
  }

  test("a page that is not isolated asks for no boot", async ({ page, standIn, container }) => {
    await page.route("**/404.html", (route) =>
      route.fulfill({ contentType: "text/html", body: "<p>" }),
    );
    await openRuntimes(page, standIn);
    await container.run("1");
    await expectUnavailable(page, container, "not-isolated");
    expect(standIn.boots).toBe(0);
  });

  test("a boot that never answers is given 15 seconds", async ({ page, standIn, container }) => {
    standIn.faults.bootHangs = true;
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    const running = container.run("1");
    await expect.poll(() => standIn.boots).toBe(1);
    await page.clock.runFor(14_999);
    expect(await container.heard()).toEqual([{ kind: "starting", stage: "booting" }]);
    await page.clock.runFor(1);
    await running;
    await expectUnavailable(page, container, "boot-timeout");
    expect(standIn.boots).toBe(1);
  });

  for (const [fault, cause] of [
    ["bootFails", "boot-failed"],
    ["corruptsOutput", "self-check"],
  ]) {
    test(`a host that ${fault} is reported as ${cause}`, async ({ page, standIn, container }) => {
      standIn.faults[fault] = true;
      expect((await container.run("console.log(1)")).lines).toEqual([]);
      await expectUnavailable(page, container, cause);
    });
  }

  test("a container that dies mid-run keeps the output so far", async ({
    page,
    standIn,
    container,
  }) => {
    await page.clock.install();
    const events = [];
    container.start({ "main.ts": "console.log('so far'); setInterval(() => {}, 50);" }, (batch) => {
      events.push(...batch);
      standIn.die();
    });
    await expect.poll(() => events, { timeout: 60_000 }).not.toEqual([]);
    await page.clock.runFor(9000);
    await expect.poll(() => events.at(-1).type).toBe("exit");
    expect(events[0].text).toBe("so far\n");
    await expectUnavailable(page, container, "died", "crash");
  });
});
