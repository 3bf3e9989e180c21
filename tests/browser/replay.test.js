// The replay page's main paths.

import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { carom, folder, phase, picture, replay, withPage } from "./driver.js";

for (const problem of ["ants", "fishing", "fireballs"]) {
  const input = `examples/inputs/${problem}.txt`;
  const lines = carom("trace", problem, input, "--json")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const frames = lines.filter((line) => line.type === "frame");

  test(`${problem}: steps, scrubs and ends on the answer`, () =>
    withPage(replay(problem, input), async (page) => {
      assert.equal(await phase(page), frames[0].title);
      for (const frame of frames.slice(1)) {
        await page.click("#forward");
        assert.equal(await phase(page), frame.title);
        assert.deepEqual(
          await page.locator("#events .now li").allTextContents(),
          frame.events.map((event) => event.text),
        );
        assert.equal(await page.textContent(".tally strong"), String(frame.tally));
      }
      assert.equal(await page.textContent("#answer"), carom("solve", problem, input).trim());
      await page.keyboard.press("ArrowLeft");
      assert.equal(await phase(page), frames.at(-2).title);
      await page.locator("#scrub").fill("2");
      assert.equal(await phase(page), frames[2].title);
      await page.waitForURL(new RegExp(`#step=${frames[2].step}&`));
      await page.reload();
      assert.equal(await phase(page), frames[2].title);
    }));

  test(`${problem}: plays to the end, and pauses`, () =>
    withPage(replay(problem, input), async (page) => {
      await page.keyboard.press(" ");
      assert.equal(await page.textContent("#play"), "Pause");
      await page.click("#play");
      assert.equal(await page.textContent("#play"), "Play");
      await page.selectOption("#pace", "64");
      await page.click("#play");
      await page.waitForFunction(() => document.getElementById("play").textContent === "Play");
      assert.equal(await phase(page), frames.at(-1).title);
    }));

  test(`${problem}: a click on a body shows its values`, () =>
    withPage(replay(problem, input), async (page) => {
      const before = await picture(page);
      const { x, y, width, height } = await page.locator("figure canvas").boundingBox();
      const spots = Array.from({ length: 400 }, (_, index) => [(index % 20) / 20, Math.floor(index / 20) / 20]);
      for (const [across, down] of spots) {
        await page.mouse.click(x + across * width, y + down * height);
        if (await page.locator("#selection h2").count()) break;
      }
      const name = await page.textContent("#selection h2");
      const body = frames[0].bodies.find((it) => it.name === name);
      assert.match(
        await page.textContent("#selection p"),
        new RegExp(`(id|size|mass) ${body.id ?? body.size ?? body.mass}\\b`),
      );
      assert.notEqual(await picture(page), before);
      await page.keyboard.press("Escape");
      assert.equal(await picture(page), before);
    }));

  test(`${problem}: a full-size input fits a dark phone screen`, () => {
    const full = join(folder, "full.in");
    writeFileSync(full, carom("gen", problem, "--shape", "largest"));
    const visit = async (page) => {
      await page.click("#end");
      assert.equal(await page.textContent("#answer"), carom("solve", problem, full).split("\n")[0]);
      assert.equal(await page.getAttribute("html", "data-theme"), "dark");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    };
    return withPage(replay(problem, full), visit, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  });
}

test("the diagram switches between real paths and ghosts", () =>
  withPage(replay("ants", "examples/inputs/ants.txt"), async (page) => {
    const real = await picture(page, "#diagram");
    await page.click("#ghosts");
    assert.notEqual(await picture(page, "#diagram"), real);
    await page.waitForURL(/ghosts=1/);
    await page.reload();
    assert.equal(await page.getAttribute("#ghosts", "aria-pressed"), "true");
    await page.click("#real");
    assert.equal(await picture(page, "#diagram"), real);
  }));

test("ghosts carry ids only on a page that holds their start", async () => {
  for (const [steps, areNamed] of [
    ["1..", true],
    ["5..", false],
  ]) {
    await withPage(replay("ants", "examples/inputs/ants.txt", "--steps", steps), async (page) => {
      const labels = await page.evaluate(() => {
        const written = [];
        // The diagram's paths are drawn on a canvas that is not in the page.
        CanvasRenderingContext2D.prototype.fillText = function (text) {
          if (!this.canvas.isConnected) written.push(text);
        };
        document.querySelector("#ghosts").click();
        return written;
      });
      // Only an ant's id can be negative.
      assert.equal(
        labels.some((it) => /^[-−]\d/.test(it)),
        areNamed,
        labels.join(),
      );
    });
  }
});

test("with reduced motion a step lands at once", () => {
  const visit = async (page) => {
    const stepped = await page.evaluate(() => {
      document.getElementById("forward").click();
      return document.querySelector("figure canvas").toDataURL();
    });
    await page.reload();
    assert.equal(await picture(page), stepped);
  };
  return withPage(replay("fishing", "examples/inputs/fishing.txt"), visit, {
    reducedMotion: "reduce",
    hash: "#step=1&phase=1",
  });
});

test("a file name and a title stay text", () => {
  const [name, title] = ["<img src=x onerror=alert(1)>{{data}}.txt", "</script><!--<b>$&/*{{script}}*/"];
  copyFileSync("examples/inputs/fishing.txt", join(folder, name));
  return withPage(replay("fishing", join(folder, name), "--title", title), async (page) => {
    assert.equal(await page.textContent("h1"), title);
    assert.ok((await page.textContent("#subtitle")).startsWith(name));
    assert.equal(await page.locator("img, b").count(), 0);
  });
});

test("the page speaks Korean when asked", () =>
  withPage(replay("fishing", "examples/inputs/fishing.txt", "--locale", "ko"), async (page) => {
    assert.deepEqual([await page.getAttribute("html", "lang"), await page.textContent("#play")], ["ko", "재생"]);
  }));

test("a saved counterexample opens where the right run and the mistaken one part", () => {
  const source = "examples/solutions/fishing/wrong_answer/fights-unmoved.py";
  assert.throws(() => carom("judge", "fishing", source, "--run", "python3 {}", "--save", folder), { status: 1 });
  return withPage(join(folder, "fishing-1.html"), async (page) => {
    assert.match((await page.locator(".run").allTextContents()).join(), /By the rules.*With fights-unmoved/);
    assert.ok(await page.isVisible("#parted"));
    await page.click("#end");
    const [right, mistaken] = await page.locator(".tally strong").allTextContents();
    assert.ok(
      right === (await page.textContent("#answer")) && right !== mistaken && !(await page.isVisible("#parted")),
    );
  });
});

test("a Python program's own run plays beside the right one", () => {
  const source = "examples/solutions/fishing/wrong_answer/other-two-faults.py";
  assert.throws(() => carom("judge", "fishing", source, "--save", join(folder, "own")), { status: 1 });
  return withPage(join(folder, "own", "fishing-1.html"), async (page) => {
    assert.match((await page.locator(".run").allTextContents()).join(), /By the rules.*Your `sharks`/);
    assert.ok(await page.isVisible("#parted"));
    assert.match(await page.textContent("body"), /has the shark of size 1 at \(1, 2\)/);
    assert.deepEqual(await page.locator(".tally strong").allTextContents(), ["0", "?"]);
    await page.keyboard.press("ArrowRight");
    assert.match(await page.locator("#events section").nth(1).innerText(), /not known at this moment/);
  });
});
