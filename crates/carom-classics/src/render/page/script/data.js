// What carom wrote into the page, and small helpers for the document.

/**
 * A number too long for JavaScript comes as text.
 * @typedef {number | string} Exact
 *
 * A template's index, then a number for each `#` in it.
 * @typedef {Exact[]} Sentence
 *
 * Number, row, column, heading from 0 to 8, two values, then the row and column of each point on the way.
 * @typedef {Exact[]} RawBody
 *
 * A rank (0 routine, 1 notable, 2 key), a count of bodies, their numbers, then a sentence.
 * @typedef {Exact[]} RawEvent
 *
 * Step, time in halves, tally, column pointed at, title, bodies gone, bodies changed, events.
 * @typedef {[Exact, Exact, Exact, number, Sentence, number[], RawBody[], RawEvent[]]} RawFrame
 *
 * @typedef {{title: string, header: string[], rows: string[][], marked: number | null, notes: string[]}} Summary
 * @typedef {{label: string, answer: string, summaries: Summary[], templates: string[]}} RunInfo
 *
 * @typedef {object} About
 * @property {string} title
 * @property {string} subtitle
 * @property {string | null} notice
 * @property {string} lastStep The last that the page holds.
 * @property {Record<string, string>} words
 * @property {{line: boolean, rows: number, columns: number, wraps: boolean}} stage
 * @property {string} letter
 * @property {string[]} values
 * @property {string} tally
 * @property {RunInfo[]} runs
 * @property {[number, number] | null} parting A run, and the frame of it at which the runs part.
 */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Strings become text nodes, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * The index of the last of the ascending `values` that is at most `value`, or -1.
 * @template {number | bigint} Value
 * @param {Value[]} values
 * @param {Value} value
 * @returns {number}
 */
export function lastAtMost(values, value) {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {{about: About, frames: RawFrame[][]}} */
export const { about, frames: rawRuns } = JSON.parse(byId("data").textContent ?? "");
export const { stage, words } = about;

/**
 * A tally or a speed, which a program's own run may lack.
 * @param {Exact} value
 */
export const known = (value) => (Number(value) < 0 ? "?" : String(value));
