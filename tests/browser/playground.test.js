// The playground, as `web/build` has written it, served from a sub-path on this machine.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { browser } from "./driver.js";

const TYPES = { html: "text/html", css: "text/css", js: "text/javascript" };
const FILES = readdirSync("web/dist");
const SLOW = { timeout: 300_000, skip: process.env.CAROM_QUICK && "it uses up a limit, so .ci/release runs it" };
const strays = [];
const requests = new EventEmitter();

async function listening(answer) {
  const server = createServer(answer);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  after(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

const site = await listening(({ url }, response) => {
  const name = url.replace("/study/carom/", "") || "index.html";
  requests.emit(name.split("?")[0], name.split("?")[1]);
  if (!FILES.includes(name)) strays.push(url);
  response.writeHead(FILES.includes(name) ? 200 : 404, { "Content-Type": TYPES[name.split(".").pop()] ?? "" });
  response.end(FILES.includes(name) ? readFileSync(`web/dist/${name}`) : "");
});
const elsewhere = await listening(({ url }, response) => {
  strays.push(url);
  response.end();
});

const page = await browser.newPage({ locale: "en-US" });
page.setDefaultTimeout(180_000);
await page.goto(`${site}/study/carom/`);

const corpus = (path) => readFileSync(`tests/corpus/${path}`, "utf8");
const verdict = () => page.getAttribute(".verdict", "data-verdict");
const result = () => page.innerText("#result");
const press = (name) => page.getByRole("button", { name, exact: true }).first().click();

async function type(id, text, extension = "py") {
  await page.selectOption(`#${id}-language`, extension);
  await page.locator(`#${id} .cm-content`).fill(text);
}

async function paste(problem, mine, extension = "py", seconds = 1) {
  await page.selectOption("#problem", "");
  await page.fill("#statement", corpus(`${problem}/page.txt`).replace("test1 second", `test${seconds} second`));
  await type("reference", corpus(`${problem}/reference.py`));
  await type("mine", mine, extension);
  await page.click("#judge");
}

test("all of it is 10 MB or less, gzipped", () => {
  const bytes = FILES.reduce((sum, name) => sum + gzipSync(readFileSync(`web/dist/${name}`)).length, 0);
  assert.ok(bytes <= 10_000_000, `${bytes}`);
});

test("the page agrees with the command on the corpus", async () => {
  const rows = corpus("verdicts.tsv").trim().split("\n");
  for (const [program, , , expected] of rows.map((row) => row.split("\t")).filter(([it]) => it.endsWith(".py"))) {
    // A program that is too slow would use up a whole limit several times, so it gets a short one.
    await paste(program.split("/")[0], corpus(program), "py", expected === "time_limit" ? 0.01 : 1);
    assert.equal(await verdict(), expected, `${program}: ${await result()}`);
  }
});

test("an example shows a call, and leaves the draft as it was", async () => {
  await paste("rising", corpus("rising/counts-ties.py"));
  await verdict();
  await press("A function");
  assert.equal(await verdict(), "wrong_answer");
  assert.match(await result(), /weights = \[1, 1\], limit = 2/);
  await page.reload();
  assert.equal(await page.inputValue("#statement"), corpus("rising/page.txt"));
  await page.keyboard.press("Control+Enter");
  await verdict();
  assert.match(await result(), /Failed on an earlier counterexample/);
});

test("a limit can be edited, and a doubt settled with a click", async () => {
  await page.fill("#limits textarea", "distinct a");
  await page.click("#judge");
  assert.equal(await verdict(), "accepted");
  await paste("maze", corpus("maze/no-minus-one.py"));
  assert.equal(await verdict(), "differs");
  await press("Yes");
  assert.equal(await verdict(), "wrong_answer");
});

test("a built-in problem needs no reference, and has its checkup, replay and answers", async () => {
  await press("The fishing king");
  assert.equal(await verdict(), "wrong_answer");
  assert.match(await result(), /FAIL +turn[^]*FAIL +eat/);
  await press("Watch the replay");
  assert.match(
    await page.frameLocator(".replay iframe").locator("#title").filter({ hasText: /./ }).innerText(),
    /fishing/i,
  );
  await page.fill("#input", "2 3 1\n1 3 1 4 7\n");
  await page.click("#solve");
  assert.equal(await page.innerText("#result pre"), "7");
  await press("Back to my draft");
});

test("a crash has its line marked, and pasted text stays text", async () => {
  const source = 'const rows = [];\nconsole.log("<img src=x>");\nrows[3][0] = 1;';
  await paste("rising", source, "js");
  assert.equal(await verdict(), "runtime_error");
  assert.equal(await page.innerText("#mine .blamed"), "rows[3][0] = 1;");
  assert.equal(await page.locator("#result img").count(), 0);
});

test("a program reaches neither the network nor the drafts", async () => {
  const attempts = [site, elsewhere].flatMap((origin) => [
    `{ const request = new XMLHttpRequest(); request.open("GET", "${origin}/leak", false); request.send(); }`,
    `importScripts("${origin}/leak")`,
  ]);
  attempts.push("localStorage.clear()", 'indexedDB.open("a")', "document.title");
  const source = attempts.map((attempt) => `try { ${attempt}; console.log("reached"); } catch { console.log("no"); }`);
  await paste("rising", source.join("\n"), "js");
  await verdict();
  assert.doesNotMatch(await result(), /reached/);
  assert.match(await result(), /no\nno/);
  assert.deepEqual(strays, []);
});

test("what only the browser cannot do gets the command, and no verdict", async () => {
  for (const [source, extension] of [
    ["const down = (n) => n && 1 + down(n - 1);\nconsole.log(down(300000));", "js"],
    ["import os\nprint(os.read(0, 9))", "py"],
    ["int main() {}", "cpp"],
  ]) {
    await paste("rising", source, extension);
    assert.equal(await verdict(), "none");
    assert.match(await result(), new RegExp(`carom judge mine.${extension} --reference`));
  }
});

test("a program that never ends or eats memory gets a verdict, and Stop works", SLOW, async () => {
  await paste("rising", "while True:\n    pass");
  await page.click("#stop");
  assert.equal(await page.innerText("#status"), "Stopped.");
  for (const [source, extension, seconds, expected] of [
    ["for (;;) try { for (;;); } catch {}", "js", 0.01, /time_limit/],
    ["a = [bytes(10**9) for _ in range(9)]", "py", 30, /memory_limit/],
  ]) {
    await paste("rising", source, extension, seconds);
    assert.match(await verdict(), expected, await result());
  }
});

test("it fits a phone, in Korean", async () => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.click("#locale");
  await press("표준 입력 문제");
  await verdict();
  assert.match(await result(), /틀렸습니다|오답/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});

// The driver gives up on a page when one of its frames crashes. So this comes last, and the page itself tells the verdict.
test("the page outlives JavaScript that eats all memory", SLOW, async () => {
  await page.evaluate(() => {
    const before = document.querySelector(".verdict");
    new MutationObserver(() => {
      const shown = document.querySelector(".verdict");
      if (shown && shown !== before) fetch(`verdict?${shown.dataset.verdict}`);
    }).observe(document.querySelector("#result"), { childList: true });
  });
  const told = once(requests, "verdict");
  await paste("rising", "const a = [];\nfor (;;) a.push(new Array(1e7).fill(0.5));", "js", 30);
  assert.deepEqual(await told, ["memory_limit"]);
});
