import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { SETTINGS } from "../runtime/settings.ts";
import { parseSettings, readSettings } from "./build-settings.ts";

const folder = mkdtempSync(path.join(tmpdir(), "superstep-settings-"));
const file = path.join(folder, ".env");
afterAll(() => rmSync(folder, { recursive: true }));

test("unset and empty variables give the defaults that tests see", () => {
  const defaults = { base: "/", runtime: SETTINGS };
  expect(readSettings({}, path.join(folder, "missing"))).toEqual(defaults);
  expect(parseSettings({ SUPERSTEP_SITE: "", SUPERSTEP_WEBCONTAINER: " " })).toEqual(defaults);
});

test("runtime settings are read whatever their case and surrounding space", () => {
  const { runtime } = parseSettings({
    SUPERSTEP_DEFAULT_RUNTIME: "WebContainer ",
    SUPERSTEP_WEBCONTAINER_API_KEY: " wc_Key_1\n",
  });
  expect(runtime).toEqual({
    webcontainer: true,
    defaultRuntime: "webcontainer",
    apiKey: "wc_Key_1",
  });
  expect(parseSettings({ SUPERSTEP_WEBCONTAINER: "OFF" }).runtime.webcontainer).toBe(false);
});

test.each([
  ["https://example.org", undefined, "/"],
  ["https://example.org/", "learn", "/learn/"],
  ["https://example.org/a/v1.2", undefined, "/a/v1.2/"],
  ["https://example.org/learn/", "/learn", "/learn/"],
])("the site %s with the base %s is hosted under %s", (SUPERSTEP_SITE, SUPERSTEP_BASE, base) => {
  const settings = parseSettings({ SUPERSTEP_SITE, SUPERSTEP_BASE });
  expect(settings).toMatchObject({ site: "https://example.org", base });
});

test.each([
  [{ SUPERSTEP_WEBCONTAINER: "flase" }, /WEBCONTAINER must be "on" or "off", but it is "flase"/],
  [{ SUPERSTEP_DEFAULT_RUNTIME: "node" }, /RUNTIME must be "builtin" or "webcontainer"/],
  [{ SUPERSTEP_WEBCONTAINER: "off", SUPERSTEP_DEFAULT_RUNTIME: "webcontainer" }, /RUNTIME.*=off/],
  [{ SUPERSTEP_WEBCONTAINER: "off", SUPERSTEP_WEBCONTAINER_API_KEY: "k" }, /KEY is set.*=off/],
  [{ SUPERSTEP_WEBCONTAINER_API_KEY: "“key”" }, /KEY holds a space or a character outside/],
  [{ SUPERSTEP_SITE: "example.org" }, /SITE must be an address/],
  [{ SUPERSTEP_SITE: "localhost:4321" }, /SITE must be an address/],
  [{ SUPERSTEP_SITE: "https://example.org/?a" }, /SITE must be an address/],
  [{ SUPERSTEP_BASE: "https://example.org/learn" }, /BASE must be a path/],
  [{ SUPERSTEP_BASE: "./" }, /BASE must be a path/],
  [{ SUPERSTEP_BASE: "/my site/" }, /BASE must be a path/],
  [{ SUPERSTEP_SITE: "https://example.org/a", SUPERSTEP_BASE: "/b" }, /"\/a\/".*"\/b\/"/],
])("%j is refused", (env, message) => {
  expect(() => parseSettings(env)).toThrow(message);
});

test("a .env saved on Windows is read, and the environment overrides it", () => {
  writeFileSync(file, '\uFEFFSUPERSTEP_WEBCONTAINER=off\r\n# 路径\r\nSUPERSTEP_BASE="/saved"\r\n');
  expect(readSettings({}, file)).toMatchObject({
    base: "/saved/",
    runtime: { webcontainer: false },
  });
  expect(readSettings({ SUPERSTEP_BASE: "/given" }, file).base).toBe("/given/");
});

test("a .env in UTF-16 is refused, not passed over", () => {
  writeFileSync(file, "\uFEFFSUPERSTEP_WEBCONTAINER=off\r\n", "utf16le");
  expect(() => readSettings({}, file)).toThrow("Save it as UTF-8");
});
