// A report, as elements.

import { button, element } from "./dom.js";
import { sandboxed } from "./judge.js";
import { say } from "./words.js";

/** @typedef {import("../protocol.js").Timing} Timing */

const LONGEST_SHOWN = 3000;

/** @param {string} text */
const clipped = (text) => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text.trimEnd());

/** @type {(heading: string, text: string, shown?: string) => HTMLElement} */
export function copyable(heading, text, shown = text) {
  const copy = button(say("copy"), async () => {
    await navigator.clipboard.writeText(text);
    copy.textContent = say("copied");
  });
  const title = element("div", { className: "row" }, element("h3", {}, heading), copy);
  return element("div", { className: "copyable" }, title, element("pre", {}, clipped(shown)));
}

/** @type {(heading: string, text: string, other: string) => HTMLElement} With each word that differs marked. */
function output(heading, text, other) {
  const others = other.match(/[^\s,[\]]+/g) ?? [];
  const pieces = clipped(text).split(/([^\s,[\]]+)/);
  const marked = pieces.map((piece, index) =>
    index % 2 && piece !== others[index >> 1] ? element("mark", {}, piece) : piece,
  );
  return element("div", {}, element("h3", {}, heading), element("pre", {}, ...marked));
}

/** @param {Timing[]} timings */
function plot(timings) {
  const longest = Math.max(...timings.map((it) => it.cpu_ms));
  /** @type {(className: string, milliseconds: number, text: string) => HTMLElement} */
  const bar = (className, milliseconds, text) => {
    const filled = element("span", { className });
    filled.style.width = `${(70 * milliseconds) / longest}%`;
    return element("div", { className: "bar" }, filled, text);
  };
  const rows = timings.flatMap(({ label, cpu_ms: own, reference_ms: right }) => [
    element("code", {}, label),
    element("div", {}, bar("own", own, `${own} ms`), right === null ? "" : bar("right", right, `≤ ${right} ms`)),
  ]);
  return element("figure", {}, element("figcaption", {}, say("plot")), element("div", { className: "plot" }, ...rows));
}

/** @param {string} page */
function replayButton(page) {
  const place = element("div", { className: "replay" });
  const watch = async () => {
    place.replaceChildren();
    const frame = await sandboxed(place);
    frame.title = say("replay");
    frame.contentWindow?.postMessage({ replay: page }, "*");
  };
  place.append(button(say("replay"), watch));
  return place;
}

/**
 * @param {import("../protocol.js").Report} report
 * @param {import("../protocol.js").Shown} shown
 * @param {{onAllowed: (input: string) => void, onRuledOut: (givens: string[]) => void}} actions
 */
export function resultOf({ verdict, counterexample, explanation, warnings }, shown, { onAllowed, onRuledOut }) {
  const [headline, ...summary] = shown.verdict.trimEnd().split("\n");
  const heading = element("h2", { className: "verdict", tabIndex: -1 }, headline.split("  ")[0]);
  heading.dataset.verdict = verdict;
  /** @type {HTMLElement[]} */
  const parts = [
    heading,
    element(verdict === "compile_error" ? "pre" : "p", { className: "soft" }, summary.join("\n").trim()),
  ];
  if (counterexample) {
    const { input, expected, actual, stderr } = counterexample;
    parts.push(copyable(say("counterexample"), input, shown.call ?? input));
    const outputs = [output(say("actual"), actual, expected ?? actual)];
    if (expected !== null) outputs.unshift(output(say("expected"), expected, actual));
    parts.push(element("div", { className: "outputs" }, ...outputs));
    if (stderr) parts.push(output(say("errors"), stderr, stderr));
    for (const { doubts, flags } of shown.questions) {
      const givens = flags.filter((flag) => flag.startsWith("--given ")).map((flag) => flag.slice("--given ".length));
      const question = element("div", { className: "question" }, element("p", {}, doubts.join(" ")));
      if (givens.length > 0) {
        const answers = [button(say("yes"), () => onAllowed(input)), button(say("no"), () => onRuledOut(givens))];
        question.append(element("div", { className: "row" }, element("strong", {}, say("isAllowed")), ...answers));
      }
      parts.push(question);
    }
  }
  parts.push(...[shown.remark ?? [], warnings].flat().map((sentence) => element("p", {}, sentence)));
  const cause = explanation?.cause;
  if (cause?.timings) parts.push(element("h3", {}, say("why")), element("p", {}, cause.text), plot(cause.timings));
  else if (shown.reasons.trim()) parts.push(element("pre", { className: "reasons" }, shown.reasons.trim()));
  if (shown.replay) parts.push(replayButton(shown.replay));
  return parts;
}

/** @type {(refusal: import("../protocol.js").Refusal, command: string) => HTMLElement[]} */
export function refusalOf({ reason, quotation, helps }, command) {
  const heading = element("h2", { className: "verdict", tabIndex: -1 }, say("noVerdict"));
  heading.dataset.verdict = "none";
  return [
    heading,
    element("p", {}, reason),
    ...(quotation ? [element("pre", {}, quotation)] : []),
    ...helps.map((help) => element("p", { className: "soft" }, help)),
    ...(command ? [copyable(say("useCommand"), command)] : []),
  ];
}
