// Loaded before a JavaScript program, so that it reads its input as it would on the judge.
"use strict";

const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");

/**
 * The judge starts a program in the root folder, so `./dev/stdin` works there too.
 * @param {unknown} file
 */
const isStandardInput = (file) => typeof file === "string" && /^[./]*dev\/stdin$/.test(file);
const { createReadStream, openSync, readFileSync } = fs;
Object.assign(fs, {
  /** @type {(...words: Parameters<typeof createReadStream>) => unknown} */
  createReadStream: (file, options) =>
    isStandardInput(file) ? createReadStream("", { ...asObject(options), fd: 0 }) : createReadStream(file, options),
  /** @type {typeof openSync} */
  openSync: (file, flags, mode) => (isStandardInput(file) ? 0 : openSync(file, flags, mode)),
  /** @type {(...words: Parameters<typeof readFileSync>) => unknown} */
  readFileSync: (file, options) => readFileSync(isStandardInput(file) ? 0 : file, options),
});
syncBuiltinESMExports();

/** @param {Parameters<typeof createReadStream>[1]} options */
function asObject(options) {
  return typeof options === "string" ? { encoding: options } : options;
}

// Many programs ask this to choose between standard input and a local file.
Object.defineProperty(process, "platform", { value: "linux" });
