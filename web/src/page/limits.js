// What was read from the statement: each limit to edit, and each doubt to settle.

import { button, element } from "./dom.js";
import { say } from "./words.js";

/**
 * Edits are made in `reading` itself.
 * @param {import("../protocol.js").Reading} reading
 * @param {{onEdit: () => void, onSettle: () => void, onReset: () => void}} actions
 * @returns {HTMLElement[]}
 */
export function limitsOf({ heading, description, sources, doubts }, { onEdit, onSettle, onReset }) {
  /** @param {string} doubt */
  const question = (doubt) => {
    const settle = () => {
      doubts.splice(doubts.indexOf(doubt), 1);
      onEdit();
      onSettle();
    };
    return element(
      "div",
      { className: "question" },
      element("p", {}, `${doubt} ${say("settle")}`),
      button(say("covered"), settle),
    );
  };
  /** @type {(limit: [string, string]) => HTMLElement} */
  const row = (limit) => {
    const input = element("input", { value: limit[1], name: limit[0], spellcheck: false });
    input.oninput = () => {
      limit[1] = input.value;
      onEdit();
    };
    const sentences = sources.filter(([name]) => name === limit[0]).map(([, sentence]) => sentence);
    return element(
      "label",
      { className: "limit" },
      element("code", {}, limit[0]),
      input,
      element("small", {}, sentences.join(" ")),
    );
  };
  const rules = element("textarea", { value: description.rules.join("\n"), rows: 2, spellcheck: false });
  rules.oninput = () => {
    description.rules = rules.value.split("\n").filter((rule) => rule.trim());
    onEdit();
  };
  return [
    element("h2", {}, heading),
    ...doubts.map(question),
    element("pre", {}, description.layout.trimEnd()),
    ...description.values.map(row),
    element("label", {}, say("rules"), rules),
    button(say("readAgain"), onReset),
  ];
}
