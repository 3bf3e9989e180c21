// All that the user has typed or settled, kept in this browser.

/**
 * @typedef {{extension: string, text: string}} Program
 *
 * @typedef {object} Draft
 * @property {1} version
 * @property {string} problem A built-in problem's name, or empty for the statement's.
 * @property {string} statement
 * @property {Program} mine
 * @property {Program} reference
 * @property {string} input To solve.
 * @property {import("../protocol.js").Reading | null} reading What was read from the statement, with the user's edits.
 * @property {boolean} isEdited Whether the user has changed that, or settled a doubt in it.
 * @property {string[]} givens
 * @property {string[]} earlier Counterexamples, the latest first.
 * @property {string[]} allowed Those that the user has said the statement allows.
 */

/** Each version has a key of its own, so that an older page never overwrites a newer draft. */
const KEY = "carom-draft-1";

/** What belongs to one problem, and goes when the problem changes. */
export const unsettled = () => ({ reading: null, isEdited: false, givens: [], earlier: [], allowed: [] });

/** @returns {Draft} */
export function blank() {
  const program = () => ({ extension: "py", text: "" });
  return { version: 1, problem: "", statement: "", mine: program(), reference: program(), input: "", ...unsettled() };
}

/** @returns {Draft} */
export function load() {
  try {
    return { ...blank(), ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return blank();
  }
}

/** @type {(draft: Draft) => boolean} False if the browser would not keep it. */
export function save(draft) {
  try {
    localStorage.setItem(KEY, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
