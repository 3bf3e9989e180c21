// The replay page where it is hardest to keep true: two runs, windows, huge numbers, links, keys and phones.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { carom, folder, phase, picture, replay, withPage } from "./driver.js";

const FISHING = "examples/inputs/fishing.txt";

function input(text) {
  const file = join(folder, "input.txt");
  writeFileSync(file, text);
  return file;
}

function saved(problem, mistake) {
  const source = `examples/solutions/${problem}/wrong_answer/${mistake}.py`;
  const save = join(folder, mistake);
  const flags = ["--run", "python3 {}", "--save", save, "--explain-time", "600"];
  assert.throws(() => carom("judge", problem, source, ...flags), { status: 1 });
  return join(save, `${problem}-1.html`);
}

const twoBoards = saved("fishing", "fights-unmoved");
const twoRods = saved("ants", "ids-pass-through");
const longRun = () => replay("fireballs", input("9 1 1000\n1 1 5 1 2\n"));
const position = (page) => page.inputValue("#scrub");

async function isOnScreen(page, selector) {
  const { y, height } = await page.locator(selector).first().boundingBox();
  return y >= 0 && y + height <= page.viewportSize().height;
}

test("an event selects its body in its own run", () =>
  withPage(twoBoards, async (page) => {
    // At the parting, the mistaken run alone has S2 eaten. This is its swim just before.
    await page.keyboard.press("ArrowLeft");
    await page.locator("#events section").nth(1).getByText(/^S2/).click();
    await page.keyboard.press("ArrowRight");
    assert.match(await page.textContent("#selection p"), /fights-unmoved · not there/);
  }));

test("both rods are headed with the time at which they are drawn, and every moment has a link", () =>
  withPage(twoRods, async (page) => {
    await page.keyboard.press("Home");
    for (let index = 0; index <= Number(await page.getAttribute("#scrub", "max")); index++) {
      await page.reload();
      assert.equal(await position(page), String(index));
      const [right, mistaken] = await page.locator(".phase").allTextContents();
      assert.equal(mistaken, right);
      await page.keyboard.press("ArrowRight");
    }
  }));

test("a window says where it starts, that nothing happens in it, or that a link leads outside it", async () => {
  const windowed = replay("fireballs", input("9 1 1000\n1 1 5 1 2\n"), "--steps", "30..40");
  await withPage(windowed, async (page) => {
    assert.match(await page.textContent("#events"), /starts here/);
    assert.ok(await page.isHidden("#stray"));
  });
  for (const step of [3, 41]) {
    const visit = async (page) => assert.match(await page.innerText("#stray"), new RegExp(`step ${step},`));
    await withPage(windowed, visit, { hash: `#step=${step}` });
  }
  await withPage(replay("ants", input("1\n1 100 1\n50 1\n"), "--steps", "2..3"), async (page) => {
    assert.ok(await page.isDisabled("#play"));
    assert.match(await page.textContent("#events"), /nothing to play/);
  });
});

test("places and times on the longest rod are exact", () => {
  const rod = input("1\n3 1000000000000000000 2\n1 1\n2 2\n999999999999999997 3\n");
  return withPage(replay("ants", rod), async (page) => {
    await page.keyboard.press("p");
    assert.match(await page.textContent("#selection p"), /at 999999999999999997 /);
    await page.click("#key-moment");
    assert.equal(await phase(page), "At 999999999999999998 s");
    await page.keyboard.press("ArrowRight");
    assert.equal(await phase(page), "At 999999999999999999 s");
  });
});

test("no number is cut by the edge of a picture", () =>
  withPage(replay("ants", input(carom("gen", "ants", "--shape", "long-rod"))), async (page) => {
    await page.addInitScript(() => {
      window.written = [];
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const half = this.measureText(text).width / 2;
        window.written.push({ text, isCut: x - half < 0 || x + half > this.canvas.width });
        fillText.call(this, text, x, y);
      };
    });
    await page.reload();
    await page.click("#key-moment");
    await page.click("#end");
    const written = await page.evaluate(() => window.written);
    assert.ok(written.some(({ text }) => text.length >= 7));
    assert.deepEqual(
      written.filter(({ isCut }) => isCut),
      [],
    );
  }));

test("it plays at the speed in the box, even one that the browser put back unannounced", () =>
  withPage(longRun(), async (page) => {
    await page.clock.install();
    await page.reload();
    await page.evaluate(() => (document.getElementById("pace").value = "16"));
    await page.keyboard.press(" ");
    await page.clock.runFor(2000);
    assert.ok(Number(await position(page)) > 30);
  }));

test("the k-th fall of a crowded rod can be reached, and is listed and in view", () => {
  const crowded = input(carom("gen", "ants", "--shape", "largest"));
  return withPage(replay("ants", crowded, "--steps", "answer"), async (page) => {
    await page.keyboard.press("j");
    const answer = await page.textContent("#answer");
    assert.match(await page.textContent("#events .now li"), new RegExp(`id ${answer}\\).*the k-th`));
    await page.waitForURL(/zoom=.*x=/);
  });
});

test("the key moment goes from catch to catch", () =>
  withPage(replay("fishing", FISHING), async (page) => {
    const totals = new Set();
    for (let press = 0; press < 6; press++) {
      await page.click("#key-moment");
      assert.match(await page.textContent("#events .now .key"), /catches/);
      totals.add(await page.textContent(".tally strong"));
    }
    assert.ok(totals.size > 1 && totals.has(await page.textContent("#answer")));
  }));

test("a letter's key works with a Korean layout", () =>
  withPage(replay("fishing", FISHING), async (page) => {
    await page.dispatchEvent("body", "keydown", { key: "ㅓ", code: "KeyJ" });
    assert.notEqual(await position(page), "0");
  }));

test("the current event is in a low window, and the user's mistake on a phone", async () => {
  const crowded = replay("ants", input(carom("gen", "ants")));
  const jump = async (page) => {
    await page.keyboard.press("j");
    assert.ok(await isOnScreen(page, "#events .now h3"));
  };
  await withPage(crowded, jump, { viewport: { width: 1366, height: 657 } });
  const isWhole = async (page) =>
    assert.ok(await page.locator("#subtitle").evaluate((it) => it.scrollWidth <= it.clientWidth));
  await withPage(twoBoards, isWhole, { viewport: { width: 375, height: 667 } });
});

test("the address keeps up with a held key and with play", () =>
  withPage(longRun(), async (page) => {
    await page.evaluate(() => {
      for (let press = 0; press < 600; press++) dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    });
    await page.waitForURL(/#step=300&phase=2$/, { timeout: 5000 });
    await page.keyboard.press(" ");
    await page.waitForURL(/#step=302&/);
    assert.equal(await page.textContent("#play"), "Pause");
  }));

test("a link keeps the followed body and the zoom", () => {
  const visit = async (page) => {
    for (const key of ["ArrowRight", "n", "+"]) await page.keyboard.press(key);
    const before = await picture(page);
    await page.reload();
    assert.equal(await page.textContent("#selection h2"), "F1");
    assert.equal(await picture(page), before);
  };
  return withPage(longRun(), visit, { reducedMotion: "reduce" });
});

test("the keys work after a click, and a control reached by Tab takes Space", () =>
  withPage(longRun(), async (page) => {
    await page.click("#zoom-in");
    await page.keyboard.press(" ");
    assert.equal(await page.textContent("#play"), "Pause");
    await page.focus("#pace");
    await page.keyboard.press("End");
    assert.deepEqual([await position(page), await page.inputValue("#pace")], ["2000", "1"]);
    await page.keyboard.press("ArrowUp");
    assert.equal(await page.inputValue("#pace"), "2");
    await page.focus("#scrub");
    await page.keyboard.press("Tab");
    await page.keyboard.press(" ");
    assert.equal(await position(page), "0");
  }));

for (const viewport of [
  { width: 375, height: 667 },
  { width: 1280, height: 720 },
]) {
  test(`at ${viewport.width} pixels the buttons never move, and are in view with the boards and the event`, async () => {
    const visit = async (page) => {
      await page.keyboard.press("Home");
      const button = await page.locator("#forward").boundingBox();
      for (let step = 0; step < 4; step++) {
        await page.keyboard.press("ArrowRight");
        assert.deepEqual(await page.locator("#forward").boundingBox(), button);
        for (const part of ["#stages", "#zoom-in", "#events .now :is(li, p)"])
          assert.ok(await isOnScreen(page, part), part);
      }
    };
    for (const file of [twoBoards, twoRods, replay("fishing", FISHING)]) await withPage(file, visit, { viewport });
  });
}

test("a link from the first release opens the moment that it did then", async () => {
  const links = JSON.parse(readFileSync("tests/released/links.json", "utf8"));
  for (const [problem, titles] of Object.entries(links)) {
    await withPage(replay(problem, `examples/inputs/${problem}.txt`), async (page) => {
      for (const [hash, title] of Object.entries(titles)) {
        await page.goto(page.url().split("#")[0] + hash);
        await page.reload();
        assert.equal(await phase(page), title, `${problem}${hash}`);
      }
    });
  }
});
