// Drives the replay page in a real browser. CAROM names the binary, and CHROMIUM the browser if it is not on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  // As in a real browser, a page may not change its address without limit.
  // As on a desktop, a sandboxed frame gets a process of its own.
  args: ["--site-per-process"],
  ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
});
export const folder = mkdtempSync(join(tmpdir(), "carom-browser-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function carom(...words) {
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  return execFileSync(process.env.CAROM ?? "target/debug/carom", words, {
    encoding: "utf8",
    env,
    stdio: "pipe",
    maxBuffer: 1e8,
  });
}

export function replay(...words) {
  const file = join(folder, "page.html");
  carom("replay", ...words, "-o", file);
  return file;
}

/** Runs `visit` on the page, then checks that it logged no error and asked for nothing. */
export async function withPage(file, visit, { hash = "", ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 900 }, ...options });
  const url = pathToFileURL(file).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().split("#")[0] === url || faults.push(request.url()));
  await page.goto(url + hash);
  await visit(page);
  await page.close();
  assert.deepEqual(faults, []);
}

export const picture = (page, canvas = "figure canvas") =>
  page
    .locator(canvas)
    .first()
    .evaluate((it) => it.toDataURL());
export const phase = (page) => page.locator(".phase").first().textContent();
