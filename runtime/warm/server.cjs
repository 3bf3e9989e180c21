// Runs a JavaScript program many times, each with fresh globals. servers.rs has the protocol.
"use strict";

const fs = require("node:fs");
const { Console } = require("node:console");
const { createRequire } = require("node:module");
const { Readable, Writable } = require("node:stream");
const vm = require("node:vm");

const path = process.argv[2];
const text = fs.readFileSync(path, "utf8");
const script = new vm.Script(`(function (require, module, exports) {${text}\n})`, { filename: path });
// A new context takes longer than most runs. Only a program that may change what is built in gets one each time.
const mayChangeBuiltIns = /prototype|__proto__|\b[A-Z]\w*\.\w+\s*=[^=]/.test(text);
let context = vm.createContext();
const requireBeside = createRequire(path);

const SLICE_MILLISECONDS = 100;

/** What is left of the batch, the input that is being run, and when each started. */
let [batch, input] = [Buffer.alloc(0), Buffer.alloc(0)];
let [batchStarted, started] = [0, 0];

/** Thrown in place of ending the process. */
const EXIT = Symbol("exit");

/** The run under way. Once it has a status, nothing more that it prints counts. */
let run = { output: "", errors: "", status: /** @type {number | undefined} */ (undefined), exitCode: () => 0 };

/** @param {string} variable */
const fileOf = (variable) => process.env[variable] ?? "";

/**
 * @param {"output" | "errors"} name
 * @param {string} variable
 */
function stream(name, variable) {
  const LONGEST_HELD = 1 << 16;
  return new Writable({
    write(chunk, _, done) {
      if (run.status === undefined) run[name] += chunk;
      // carom watches the file's length, to stop a flood.
      if (run[name].length > LONGEST_HELD) flush(name, variable);
      done();
    },
  });
}

/**
 * @param {"output" | "errors"} name
 * @param {string} variable
 */
function flush(name, variable) {
  if (run[name]) fs.appendFileSync(fileOf(variable), run[name]);
  run[name] = "";
}

/** @param {unknown} thrown */
function fail(thrown) {
  if (thrown === EXIT || run.status !== undefined) return;
  run.errors += `${thrown}\n`;
  run.status = 1;
}

/** Modules that hold no state, and reach neither the process nor its streams. */
const PLAIN_MODULES = ["readline", "readline/promises", "util", "assert", "path", "os", "events"];

/**
 * Fails the run, so that carom repeats it in a process of its own.
 * @param {string | symbol} name
 * @returns {never}
 */
function unsupported(name) {
  fail(`a warm run has no ${String(name)}`);
  throw EXIT;
}

/**
 * A stand-in that has only these members.
 * @template {object} T
 * @param {T} members
 */
const only = (members) =>
  new Proxy(members, {
    get: (target, name) => (name in target ? Reflect.get(target, name) : unsupported(name)),
    set: (target, name, value) => (name in target ? Reflect.set(target, name, value) : unsupported(name)),
  });

const files = only({
  /**
   * @param {fs.PathOrFileDescriptor} file
   * @param {BufferEncoding | { encoding?: BufferEncoding }} [options]
   */
  readFileSync(file, options) {
    if (file !== 0 && !/^[./]*dev\/stdin$/.test(`${file}`)) return fs.readFileSync(file, options);
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? input.toString(encoding) : input;
  },
});

function start() {
  const lengthEnd = batch.indexOf("\n");
  const end = lengthEnd + 1 + Number(batch.toString("utf8", 0, lengthEnd));
  [input, batch] = [batch.subarray(lengthEnd + 1, end), batch.subarray(end)];
  started = performance.now();
  run = { output: "", errors: "", status: undefined, exitCode: () => 0 };
  const stdout = stream("output", "CAROM_OUTPUT");
  const stderr = stream("errors", "CAROM_ERRORS");
  const stdin = Object.assign(Readable.from([input]), { fd: 0 });
  const exit = (status = 0) => {
    run.status ??= status;
    throw EXIT;
  };
  const { platform, env, hrtime, nextTick } = process;
  const ownProcess = only({
    platform,
    env,
    hrtime,
    nextTick,
    argv: [process.argv[0], path],
    stdin,
    stdout,
    stderr,
    exit,
    exitCode: 0,
  });
  run.exitCode = () => ownProcess.exitCode;
  const console = new Console(stdout, stderr);
  if (mayChangeBuiltIns) context = vm.createContext();
  for (const name of Object.keys(context)) delete context[name];
  Object.assign(context, { process: ownProcess, console, Buffer, setTimeout, setImmediate });
  const standIns = new Map(Object.entries({ fs: files, process: ownProcess, console }));
  /** @param {string} name */
  const load = (name) => {
    const bare = name.replace("node:", "");
    return standIns.get(bare) ?? (PLAIN_MODULES.includes(bare) ? requireBeside(name) : unsupported(name));
  };
  const module = { exports: {} };
  script.runInContext(context)(Object.assign(load, { main: module }), module, module.exports);
}

function awaitBatch() {
  fs.writeSync(1, "ready\n");
  if (fs.readSync(0, Buffer.alloc(1)) === 0) process.exit(0);
  batch = fs.readFileSync(fileOf("CAROM_INPUT"));
  batchStarted = performance.now();
}

process.on("uncaughtException", fail);
// A run is over when it has left nothing to wait for.
process.on("beforeExit", () => {
  flush("output", "CAROM_OUTPUT");
  flush("errors", "CAROM_ERRORS");
  const now = performance.now();
  const sizes = ["CAROM_OUTPUT", "CAROM_ERRORS"].map((variable) => fs.statSync(fileOf(variable)).size);
  const end = [run.status ?? run.exitCode(), Math.round(1000 * (now - started)), ...sizes];
  fs.appendFileSync(fileOf("CAROM_ENDS"), `${end.join(" ")}\n`);
  if (batch.length === 0 || now > batchStarted + SLICE_MILLISECONDS) awaitBatch();
  setImmediate(start);
});
awaitBatch();
setImmediate(start);
