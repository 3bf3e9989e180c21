// JavaScript, in this worker. Every loop and function is given a look at the clock, so that a run can be stopped.

import { parse } from "acorn";
import { full } from "acorn-walk";

import driver from "../../../runtime/call/carom_call.cjs?text";
import { Exit, Lacking, nodeLike } from "./node.js";

/** The looks at the clock slow a tight loop down. */
const SLOWNESS = 3;
const TICKS_TO_A_LOOK = 4096;
const TICK = "caromTick();";
/** A run must end before it returns, so nothing can be awaited. */
const ASYNCHRONOUS = /\b(async|await|Promise|setTimeout|setImmediate|queueMicrotask|import)\b/;

/** @type {Map<string, {start: Function, text: string}>} */
const programs = new Map();

/** @param {string} text Each line keeps its number. */
function withTicks(text) {
  /** @type {[number, string][]} */
  const insertions = [];
  full(parse(text, { ecmaVersion: "latest", allowReturnOutsideFunction: true }), (node) => {
    if (!/^(For|While|DoWhile|Function|Arrow)/.test(node.type) || !("body" in node)) return;
    const body = /** @type {import("acorn").Node} */ (node.body);
    // A function's directives must stay first, so its tick comes after them.
    const statements =
      body.type === "BlockStatement" ? /** @type {import("acorn").BlockStatement} */ (body).body : null;
    const directive = statements?.findLast((it) => "directive" in it);
    if (statements) insertions.push([directive?.end ?? body.start + 1, `;${TICK}`]);
    else if (node.type.startsWith("Arrow")) insertions.push([body.start, "(caromTick(),"], [body.end, ")"]);
    else insertions.push([body.start, `{${TICK}`], [body.end, "}"]);
  });
  let done = 0;
  const pieces = insertions
    .sort(([one], [other]) => one - other)
    .map(([at, added]) => text.slice(done, (done = at)) + added);
  return pieces.join("") + text.slice(done);
}

/** Puts back the globals, and what a solution adds to or changes on the usual prototypes. */
function snapshot() {
  const objects = [globalThis, Object.prototype, Array.prototype, String.prototype, Number.prototype];
  const saved = objects.map((object) => ({ object, own: Object.getOwnPropertyDescriptors(object) }));
  return (/** @type {boolean} */ isThorough) => {
    for (const { object, own } of saved) {
      for (const name of Object.keys(object)) if (!Object.hasOwn(own, name)) Reflect.deleteProperty(object, name);
      if (isThorough)
        for (const [name, descriptor] of Object.entries(own)) Reflect.defineProperty(object, name, descriptor);
    }
  };
}

let restore = snapshot();

/** @type {import("../protocol.js").Runtime} */
export const javascript = {
  slowness: SLOWNESS,
  load({ name, text, call }) {
    restore = snapshot();
    const code = text.replace(/\/\/.*|\/\*[^]*?\*\//g, "");
    if (ASYNCHRONOUS.test(code)) return { lacking: ASYNCHRONOUS.exec(code)?.[0] };
    try {
      const ticking = withTicks(text.replace(/^#!/, "//"));
      const started = call ? driver.replace("CAROM_SOURCE", name).replace("CAROM_CALL", () => call) : ticking;
      const start = (0, eval)(
        `(function (require, module, exports) {${started}\n})\n//# sourceURL=${call ? "driver" : name}`,
      );
      programs.set(name, { start, text: ticking });
      return {};
    } catch (error) {
      return { syntaxError: `${name}: ${error}` };
    }
  },
  run(name, input, isLate, outputBytes) {
    const { start, text } = /** @type {{start: Function, text: string}} */ (programs.get(name));
    const node = nodeLike(input, { [name]: text }, outputBytes);
    let ticks = 0;
    const caromTick = () => {
      // Once it is late, every tick throws, so that no `catch` keeps it going.
      if (++ticks < TICKS_TO_A_LOOK) return;
      if (isLate()) throw new Exit();
      ticks = 0;
    };
    const { console } = globalThis;
    Object.assign(globalThis, node.globals, { caromTick });
    try {
      start(node.require, node.module, node.module.exports);
      node.feedListeners();
    } catch (error) {
      if (!(error instanceof Exit || error instanceof Lacking)) node.crash(error, name);
    }
    globalThis.console = console;
    restore(text.includes("prototype"));
    return node.ending();
  },
};
