// As much of Node.js as a solution uses to read and print. Anything else is noted as lacking.

/** Thrown to end a run. */
export class Exit {}
export class Lacking {}

const LONGEST_ERRORS = 4000;

/**
 * As `console.log` shows a value that could be part of an answer.
 * @param {unknown} value
 * @returns {string}
 */
function shown(value) {
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return value.length ? `[ ${value.map(shown).join(", ")} ]` : "[]";
  return Object.is(value, -0) ? "-0" : String(value);
}

/** @param {unknown[]} words */
function format(...words) {
  const [first, ...rest] = words;
  if (typeof first !== "string") return words.map(shown).join(" ");
  const filled = first.replace(/%[sdif]/g, (mark) => (rest.length ? shown(rest.shift()) : mark));
  return [filled, ...rest.map(shown)].join(" ");
}

/**
 * @param {string} input
 * @param {Record<string, string>} files Any other file holds the input.
 * @param {number} outputBytes
 */
export function nodeLike(input, files, outputBytes) {
  const run = {
    status: /** @type {number | null} */ (null),
    output: "",
    errors: "",
    lacking: /** @type {string | null} */ (null),
  };
  /** @type {Record<string, ((text?: string) => void)[]>} */
  const listeners = { line: [], close: [], data: [], end: [] };

  /** @type {(name: string) => never} */
  const lack = (name) => {
    run.lacking ??= name;
    throw new Lacking();
  };
  /** @type {<T extends object>(owner: string, members: T) => T} */
  const only = (owner, members) =>
    new Proxy(members, {
      get: (target, name) => (name in target ? Reflect.get(target, name) : lack(`${owner}.${String(name)}`)),
    });
  /** @type {(status?: number) => never} */
  const exit = (status) => {
    run.status ??= status ?? process.exitCode;
    throw new Exit();
  };
  /** @param {unknown} text */
  const print = (text) => {
    if (run.status === null) run.output += text;
    if (run.output.length > outputBytes) exit(1);
  };
  /** @param {unknown} text */
  const complain = (text) => (run.errors = (run.errors + text).slice(-LONGEST_ERRORS));
  /** @param {string} event */
  const emitOnce = (event) => listeners[event].splice(0).forEach((listener) => listener());

  /** @type {object} */
  const stream = only("stdin", {
    fd: 0,
    on(/** @type {string} */ event, /** @type {() => void} */ listener) {
      (listeners[event] ?? lack(`the event ${event}`)).push(listener);
      return stream;
    },
    close: () => emitOnce("close"),
    setEncoding: () => stream,
    resume: () => stream,
  });
  const stdout = only("stdout", { write: print });
  const stderr = only("stderr", { write: complain });
  const process = only("process", {
    stdin: stream,
    stdout,
    stderr,
    exit,
    exitCode: 0,
    platform: "linux",
    env: {},
    argv: ["node", ""],
  });
  /** @type {(file: unknown, encoding?: unknown) => unknown} */
  const readFileSync = (file, encoding) => {
    const text = files[String(file)] ?? input;
    return encoding ? text : only("Buffer", { toString: () => text, [Symbol.toPrimitive]: () => text });
  };
  /** @type {Record<string, object>} */
  const modules = {
    fs: only("fs", { readFileSync }),
    readline: only("readline", { createInterface: () => stream }),
    path: only("path", { dirname: () => "", join: (/** @type {string[]} */ ...parts) => parts.at(-1) }),
    util: only("util", { format }),
    process,
  };
  const console = only("console", {
    log: (/** @type {unknown[]} */ ...words) => print(`${format(...words)}\n`),
    error: (/** @type {unknown[]} */ ...words) => complain(`${format(...words)}\n`),
  });
  const module = { exports: {} };
  const require = (/** @type {string} */ name) => modules[name.replace("node:", "")] ?? lack(name);

  return {
    globals: { process, console, global: globalThis, Buffer: only("Buffer", {}), __dirname: "", __filename: "" },
    require: Object.assign(require, { main: module }),
    module,
    feedListeners() {
      for (const listener of listeners.data) listener(input);
      for (const line of input.replace(/\n$/, "").split("\n")) listeners.line.forEach((listener) => listener(line));
      ["end", "close"].forEach(emitOnce);
    },
    /** @type {(error: unknown, name: string) => void} */
    crash(error, name) {
      const frames = String(Object(error).stack).split("\n").slice(1);
      complain([error, ...frames.filter((frame) => frame.includes(name)), ""].join("\n"));
      run.status ??= 1;
    },
    ending: () => ({ ...run, status: run.status ?? process.exitCode }),
  };
}
