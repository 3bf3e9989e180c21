// What the page, the worker and `carom-wasm` say to each other.

/**
 * @typedef {{layout: string, values: [string, string][], rules: string[]}} Description
 *
 * @typedef {object} Request
 * @property {boolean} isKorean
 * @property {string} problem
 * @property {string | null} input
 * @property {string} statement
 * @property {[string, string]} mine
 * @property {[string, string]} reference
 * @property {[Description, boolean] | null} limits
 * @property {string[]} givens
 * @property {string[]} earlier
 * @property {string[]} allowed
 * @property {boolean} explains
 *
 * @typedef {{heading: string, description: Description, sources: [string, string][], doubts: string[]}} Reading
 * @typedef {{label: string, size: number, cpu_ms: number, reference_ms: number | null}} Timing
 * @typedef {{kind: string, lines: number[], text: string, timings?: Timing[]}} Cause
 * @typedef {{input: string, expected: string | null, actual: string, stderr: string}} Counterexample
 *
 * The part of `docs/report.md` that the page uses.
 * @typedef {object} Report
 * @property {string} verdict
 * @property {Counterexample | null} counterexample
 * @property {{cause: Cause | null} | null} explanation
 * @property {string[]} warnings
 *
 * @typedef {{doubts: string[], flags: string[]}} Question
 * @typedef {object} Shown
 * @property {string} verdict
 * @property {string | null} remark
 * @property {string} reasons
 * @property {string | null} call
 * @property {Question[]} questions
 * @property {string | null} replay
 *
 * @typedef {{reason: string, quotation: string, helps: string[]}} Refusal
 * @typedef {{report?: Report, shown?: Shown, answer?: string, error?: Refusal}} Response
 *
 * One run. Its key is the same whenever that program gets that input.
 * @typedef {{key: string, milliseconds: number}} Running
 * @typedef {"Time" | "Memory" | "Output"} Stop
 *
 * From the worker. Each message has one of these.
 * @typedef {{reading?: Reading | null, tested?: number, judged?: boolean, running?: Running, response?: Response}} News
 *
 * To the worker. `stops` has how each run ended that took an earlier worker with it.
 * @typedef {{request: Request, files: Record<string, ArrayBuffer>, stops: Record<string, Stop>}} Order
 *
 * @typedef {{name: string, text: string, call: string | null}} Source
 * @typedef {{status: number, output: string, errors: string, lacking?: string | null}} Ending
 *
 * A language, in the worker.
 * @typedef {object} Runtime
 * @property {number} slowness How many times as long a program takes as in the judge's runtime.
 * @property {(source: Source) => {syntaxError?: string, lacking?: string | null}} load
 * @property {(name: string, input: string, isLate: () => boolean, outputBytes: number) => Ending} run
 */

export {};
