// Runs `carom-wasm`, and the programs that it asks for. It has no network: the page hands it every file.

import { javascript } from "./javascript.js";
import { startPython } from "./python.js";

/** @typedef {import("../protocol.js").Runtime} Runtime */
/** @typedef {{memory: WebAssembly.Memory, inbox: (length: number) => number, start: () => void}} Exports */

/** A run that cannot be interrupted gets this much longer, before the page ends the whole worker. */
const GRACE_MILLISECONDS = 2000;

/** @type {Record<string, Runtime>} */
const runtimes = { js: javascript };
/** @type {MessagePort} */
let port;
/** @type {Exports | undefined} */
let carom;
/** @type {Record<string, import("../protocol.js").Stop>} */
let stops = {};
// A program may replace any global.
const now = performance.now.bind(performance);
const { parse, stringify } = JSON;

/** @param {string} name */
const runtimeOf = (name) => runtimes[name.slice(name.lastIndexOf(".") + 1)];

/** @param {string} text */
function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${text.length}:${hash}`;
}

/** @param {{name: string, input: string, milliseconds: number, outputBytes: number}} job */
function run({ name, input, milliseconds, outputBytes }) {
  const { slowness, run } = runtimeOf(name);
  const key = `${name}:${fingerprint(input)}`;
  if (key in stops) return { status: 1, output: "", errors: "", milliseconds, stopped: stops[key] };
  const allowed = slowness * milliseconds;
  port.postMessage({ running: { key, milliseconds: allowed + GRACE_MILLISECONDS } });
  const started = now();
  const isLate = () => now() - started > allowed;
  const ending = run(name, input, isLate, outputBytes);
  const stopped = ending.output.length > outputBytes ? "Output" : isLate() ? "Time" : null;
  return { ...ending, stopped, milliseconds: (now() - started) / slowness };
}

/** @param {unknown} value */
function deliver(value) {
  const bytes = new TextEncoder().encode(stringify(value));
  if (!carom) return;
  const start = carom.inbox(bytes.length) >>> 0;
  new Uint8Array(carom.memory.buffer, start, bytes.length).set(bytes);
}

/** @type {(start: number, length: number) => void} */
function receive(start, length) {
  if (!carom) return;
  const message = parse(new TextDecoder().decode(new Uint8Array(carom.memory.buffer, start >>> 0, length)));
  if (message.run) deliver(run(message.run));
  else if (message.load) deliver(runtimeOf(message.load.name).load(message.load));
  else port.postMessage(message);
}

/** @param {import("../protocol.js").Order} order */
async function obey({ request, files, stops: known }) {
  stops = known;
  if (files["carom.wasm"]) {
    const { instance } = await WebAssembly.instantiate(files["carom.wasm"], {
      worker: { send: receive, milliseconds: now },
    });
    carom = /** @type {Exports} */ (instance.exports);
  }
  if (files["pyodide.js"]) runtimes.py = await startPython(files);
  deliver(request);
  carom?.start();
}

addEventListener(
  "message",
  ({ ports }) => {
    [port] = ports;
    port.onmessage = ({ data }) => obey(data).catch((error) => port.postMessage({ crash: String(error) }));
  },
  { once: true },
);
