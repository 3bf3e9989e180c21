// Keeps the worker that judges, inside a sandboxed frame, and ends it when a program will not end.
//
// The frame has no origin and no network, so a pasted program can reach neither the page nor anyone else. Where the
// browser gives it a process of its own, a program that eats all memory takes only the frame with it.

/** @typedef {import("../protocol.js").News & {crash?: string}} News */
/** @typedef {import("../protocol.js").Stop} Stop */

const CORE = ["worker.js", "carom.wasm"];
const PYTHON = ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
/** About how long all of those are, for the progress bar. A host that compresses them does not say. */
const PYTHON_BYTES = 12_300_000;
const WATCH_MILLISECONDS = 500;
/** A frame that misses this many calls in a row has died. */
const MOST_MISSED = 8;
const MOST_RESTARTS = 3;

export class Judge {
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  #files = new Map();
  #pythonBytes = 0;
  /** @type {{frame: HTMLIFrameElement, port: MessagePort, has: Set<string>} | null} */
  #worker = null;
  #abandon = () => {};
  #turn = 0;

  /** @param {(share: number) => void} onLoading */
  constructor(onLoading) {
    this.onLoading = onLoading;
  }

  /** @param {string} name */
  #file(name) {
    const download = async () => {
      const response = await fetch(name);
      if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
      const counter = new TransformStream({
        transform: (chunk, output) => {
          if (PYTHON.includes(name)) this.onLoading((this.#pythonBytes += chunk.length) / PYTHON_BYTES);
          output.enqueue(chunk);
        },
      });
      return new Response(response.body.pipeThrough(counter)).arrayBuffer();
    };
    const file = this.#files.get(name) ?? download();
    this.#files.set(name, file);
    file.catch(() => this.#files.delete(name));
    return file;
  }

  /** Starts the downloads, so that they are done by the time that they are wanted. */
  async prefetch() {
    await Promise.allSettled([...CORE, ...PYTHON].map((name) => this.#file(name)));
    this.onLoading(Infinity);
  }

  async #start() {
    const script = await this.#file("worker.js");
    const frame = await sandboxed(document.body);
    frame.hidden = true;
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage({ script }, "*", [port2]);
    return { frame, port: port1, has: new Set(["worker.js"]) };
  }

  stop() {
    this.#turn++;
    this.#discard();
    this.#abandon();
  }

  #discard() {
    this.#worker?.port.close();
    this.#worker?.frame.remove();
    this.#worker = null;
  }

  /**
   * @param {import("../protocol.js").Request} request
   * @param {(news: News) => void} onNews
   * @returns {Promise<import("../protocol.js").Response | null>} Null if it was stopped.
   */
  async ask(request, onNews) {
    const turn = ++this.#turn;
    const hasPython =
      !request.input && [request.mine, request.reference].some(([name, text]) => name.endsWith(".py") && text);
    /** @type {Record<string, Stop>} */
    const stops = {};
    for (let restarts = 0; restarts <= MOST_RESTARTS; restarts++) {
      const worker = this.#worker ?? (await this.#start());
      const names = [...CORE, ...(hasPython ? PYTHON : [])].filter((name) => !worker.has.has(name));
      const files = await Promise.all(names.map(async (name) => [name, await this.#file(name)]));
      if (turn !== this.#turn) {
        worker.frame.remove();
        return null;
      }
      this.#worker = worker;
      names.forEach((name) => worker.has.add(name));
      // Shrinking would run into the same wall, again and again.
      const order = { request: { ...request, explains: restarts === 0 }, files: Object.fromEntries(files), stops };
      worker.port.postMessage(order);
      const outcome = await this.#watch(worker, onNews);
      if (outcome === null || "response" in outcome) return outcome?.response ?? null;
      this.#discard();
      if ("crash" in outcome) throw new Error(outcome.crash);
      stops[outcome.key] = outcome.stop;
    }
    throw new Error("the worker had to be ended again and again");
  }

  /**
   * @param {{frame: HTMLIFrameElement, port: MessagePort}} worker
   * @param {(news: News) => void} onNews
   * @returns {Promise<{response: import("../protocol.js").Response} | {crash: string} | {key: string, stop: Stop} | null>}
   */
  #watch({ frame, port }, onNews) {
    return new Promise((resolve) => {
      let [key, deadline, missed] = ["", Infinity, 0];
      const hear = (/** @type {MessageEvent} */ { source }) => source === frame.contentWindow && (missed = 0);
      const timer = setInterval(() => {
        frame.contentWindow?.postMessage({}, "*");
        if (++missed > MOST_MISSED) finish({ key, stop: "Memory" });
        else if (performance.now() > deadline && missed === 1) finish({ key, stop: "Time" });
      }, WATCH_MILLISECONDS);
      /** @type {typeof resolve} */
      const finish = (outcome) => {
        clearInterval(timer);
        removeEventListener("message", hear);
        resolve(outcome);
      };
      addEventListener("message", hear);
      this.#abandon = () => finish(null);
      port.onmessage = (/** @type {{data: News}} */ { data }) => {
        missed = 0;
        // Between two runs the worker may be making a large input.
        deadline = data.running ? performance.now() + data.running.milliseconds + 3000 : Infinity;
        if (data.running) key = data.running.key;
        else if (data.response) finish({ response: data.response });
        else if (data.crash) finish({ crash: data.crash });
        else onNews(data);
      };
    });
  }
}

/**
 * Adds a frame with `sandbox.html` in it.
 * @type {(parent: HTMLElement) => Promise<HTMLIFrameElement>}
 */
export function sandboxed(parent) {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.src = "sandbox.html";
  frame.className = "sandbox";
  parent.append(frame);
  return new Promise((resolve) => frame.addEventListener("load", () => resolve(frame), { once: true }));
}
