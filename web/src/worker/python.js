// Python, by Pyodide. `runtime/warm/browser.py` does the rest.

import driver from "../../../runtime/python/carom_call.py";
import browser from "../../../runtime/warm/browser.py";
import server from "../../../runtime/warm/server.py";

const SIGINT = 2;
/** Pyodide was measured at a little over twice as slow, so a fast machine is given no less than this. */
const LEAST_SLOWNESS = 3;
/** Between two interrupts, so that a late program has time to unwind. */
const INTERRUPT_GAP_MILLISECONDS = 50;

/** @type {(files: Record<string, ArrayBuffer>) => Promise<import("../protocol.js").Runtime>} */
export async function startPython(files) {
  for (const name of ["pyodide.js", "pyodide.asm.js"]) (0, eval)(new TextDecoder().decode(files[name]));
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) => new Response(files[String(url).split("/").pop() ?? ""], { headers });
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await Reflect.get(globalThis, "loadPyodide")({ indexURL: "https://pyodide.invalid/" });
  pyodide.FS.writeFile("server.py", server);
  pyodide.FS.writeFile("browser.py", browser);
  const python = pyodide.pyimport("browser");
  const [load, run] = [python.load, python.run];

  let isLate = () => false;
  let nextInterrupt = 0;
  // Pyodide polls element 0. Shared memory, which it expects, needs headers that a static host does not send.
  const interrupts = {
    get 0() {
      if (!isLate() || performance.now() < nextInterrupt) return 0;
      nextInterrupt = performance.now() + INTERRUPT_GAP_MILLISECONDS;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (interrupts)));

  return {
    slowness: Math.max(LEAST_SLOWNESS, python.slowness()),
    load({ name, text, call }) {
      const folder = `/${name}.d`;
      pyodide.FS.mkdirTree(folder);
      pyodide.FS.writeFile(`${folder}/${name}`, text);
      if (!call) return JSON.parse(load(name, `${folder}/${name}`));
      pyodide.FS.writeFile(
        `${folder}/carom_call.py`,
        driver.replace("CAROM_SOURCE", name).replace("CAROM_CALL", () => call),
      );
      return JSON.parse(load(name, `${folder}/carom_call.py`));
    },
    run(name, input, isLateNow, outputBytes) {
      isLate = isLateNow;
      try {
        const ending = JSON.parse(run(name, input, outputBytes));
        return { ...ending, errors: ending.errors.replaceAll(`/${name}.d/`, "") };
      } catch (error) {
        // Anything but a Python exception has left the interpreter broken.
        if (!(error instanceof pyodide.ffi.PythonError)) throw error;
        return { status: 1, output: "", errors: error.message };
      } finally {
        isLate = () => false;
      }
    },
  };
}
