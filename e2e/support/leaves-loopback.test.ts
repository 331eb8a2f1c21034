import { expect, test } from "vitest";
import { leavesLoopback } from "./leaves-loopback.ts";

test.each([
  "http://localhost:4321/en/",
  "http://127.0.0.1/",
  "http://127.8.9.10:80/",
  "ws://[::1]:4321/",
  "blob:null/0f6c",
  "data:text/plain,hello",
  "about:srcdoc",
])("%s stays on this machine", (url) => {
  expect(leavesLoopback(url)).toBe(false);
});

test.each([
  "https://example.com/",
  "wss://example.com/",
  "http://localhost.example.com/",
  "http://127.0.0.1.example.com/",
  "http://localhost@example.com/",
  "http://example.com/?next=http://localhost/",
  "http://192.0.2.1/",
  "http://[2001:db8::1]/",
])("%s leaves it", (url) => {
  expect(leavesLoopback(url)).toBe(true);
});
