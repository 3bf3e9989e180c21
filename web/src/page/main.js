// Ties the form, the draft and the judge together.

import { button, byId, element, field } from "./dom.js";
import { blank, load, save, unsettled } from "./draft.js";
import { Editor } from "./editor.js";
import { EXAMPLES } from "./examples.js";
import { Judge } from "./judge.js";
import { limitsOf } from "./limits.js";
import { copyable, refusalOf, resultOf } from "./result.js";
import { locale, say } from "./words.js";

const PROGRAMS = /** @type {const} */ (["mine", "reference"]);
const MOST_EARLIER = 10;
const LONGEST_KEPT = 20_000;

let draft = load();
/** An example is not saved, so that it never takes the place of the user's own work. */
let isAnExample = false;
let isDark = matchMedia("(prefers-color-scheme: dark)").matches;

const judge = new Judge((share) => {
  byId("loading").hidden = share === Infinity;
  byId("loading-bar").setAttribute("value", String(Math.min(share, 1)));
});
const editors = PROGRAMS.map((name) => new Editor(byId(name), (text) => change({ [name]: { ...draft[name], text } })));

/** @param {Partial<import("./draft.js").Draft>} changes */
function change(changes) {
  Object.assign(draft, changes);
  byId("unsaved").hidden = isAnExample || save(draft);
}

function showLimits() {
  const onReset = () => {
    change(unsettled());
    void run();
  };
  const actions = { onEdit: () => change({ isEdited: true }), onSettle: () => void run(), onReset };
  byId("limits").replaceChildren(...(draft.reading ? limitsOf(draft.reading, actions) : []));
}

function showAll() {
  document.documentElement.lang = locale.isKorean ? "ko" : "en";
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  for (const [attribute, property] of [
    ["text", "textContent"],
    ["hint", "placeholder"],
    ["label", "ariaLabel"],
  ]) {
    for (const node of document.querySelectorAll(`[data-${attribute}]`)) {
      Object.assign(node, { [property]: say(node.getAttribute(`data-${attribute}`) ?? "") });
    }
  }
  const examples = Object.keys(EXAMPLES).map((key) => button(say(key), () => open(key)));
  byId("examples").replaceChildren(
    say("examples"),
    ...examples,
    isAnExample ? button(say("backToDraft"), () => open(null)) : "",
  );
  for (const id of /** @type {const} */ (["problem", "statement", "input"])) field(id).value = draft[id];
  document.body.classList.toggle("built-in", draft.problem !== "");
  PROGRAMS.forEach((name, index) => {
    field(`${name}-language`).value = draft[name].extension;
    editors[index].show(draft[name], isDark);
  });
  showLimits();
}

/** @param {string | null} example */
function open(example) {
  stop();
  isAnExample = example !== null;
  draft = example ? { ...blank(), ...structuredClone(EXAMPLES[example]) } : load();
  byId("result").replaceChildren();
  showAll();
  if (example) void run();
}

/** @type {(name: "mine" | "reference") => [string, string]} */
const source = (name) => [
  `${name}.${draft[name].extension}`,
  name === "reference" && draft.problem ? "" : draft[name].text,
];

function command() {
  const [[mine], [reference, hasOne]] = PROGRAMS.map(source);
  if (draft.problem) return `carom judge ${draft.problem} ${mine}`;
  return `carom judge ${mine}${hasOne ? ` --reference ${reference}` : ""} --statement page.txt`;
}

/** @param {HTMLElement[]} parts */
function showResult(parts) {
  byId("result").replaceChildren(...parts);
  parts[0].focus();
}

/** @param {import("../protocol.js").News} news */
function onNews({ reading, tested, judged }) {
  if (tested) byId("status").textContent = say("tested").replace("#", tested.toLocaleString("en"));
  if (judged) byId("status").textContent = say("explaining");
  if (reading && !draft.isEdited) {
    change({ reading });
    showLimits();
  }
}

/** @param {import("../protocol.js").Response} response */
function onResponse({ report, shown, answer, error }) {
  if (error) showResult(refusalOf(error, command()));
  if (answer !== undefined) showResult([copyable(say("expected"), answer)]);
  if (!report || !shown) return;
  const failing = report.counterexample?.input;
  if (failing && failing.length < LONGEST_KEPT)
    change({ earlier: [...new Set([failing, ...draft.earlier])].slice(0, MOST_EARLIER) });
  editors[0].mark(report.explanation?.cause?.lines ?? []);
  const again = (/** @type {Partial<import("./draft.js").Draft>} */ changes) => {
    change(changes);
    void run();
  };
  const onAllowed = (/** @type {string} */ input) => again({ allowed: [...draft.allowed, input] });
  const onRuledOut = (/** @type {string[]} */ givens) => again({ givens: [...draft.givens, ...givens] });
  showResult(resultOf(report, shown, { onAllowed, onRuledOut }));
}

/** @param {boolean} isBusy */
function setBusy(isBusy, status = "") {
  field("stop").disabled = !isBusy;
  byId("result").ariaBusy = String(isBusy);
  byId("status").textContent = status;
}

function stop() {
  if (field("stop").disabled) return;
  judge.stop();
  setBusy(false, say("stopped"));
}

/** @param {string | null} input To solve, in the place of judging. */
async function run(input = null) {
  stop();
  const [mine, reference] = PROGRAMS.map(source);
  const refuse = (/** @type {string} */ reason, quotation = "") =>
    onResponse({ error: { reason, quotation, helps: [] } });
  if (input === null && !mine[1].trim()) return showResult([element("p", { tabIndex: -1 }, say("noProgram"))]);
  if (input === null && [mine, reference].some(([name, text]) => text && !/\.(py|js)$/.test(name)))
    return refuse(say("notHere"));
  const { problem, statement, reading, givens, earlier, allowed } = draft;
  /** @type {import("../protocol.js").Request["limits"]} */
  const limits = reading && draft.isEdited ? [reading.description, reading.doubts.length === 0] : null;
  const request = {
    ...locale,
    problem,
    input,
    statement,
    mine,
    reference,
    limits,
    givens,
    earlier,
    allowed,
    explains: true,
  };
  byId("result").replaceChildren();
  setBusy(true, say("starting"));
  try {
    const response = await judge.ask(request, onNews);
    if (response === null) return;
    onResponse(response);
  } catch (error) {
    refuse(say("broke"), String(error));
  }
  setBusy(false);
}

for (const id of ["problem", "statement"]) {
  byId(id).oninput = () => {
    change({ [id]: field(id).value, ...unsettled() });
    showAll();
  };
}
for (const name of PROGRAMS) {
  byId(`${name}-language`).onchange = () => {
    change({ [name]: { ...draft[name], extension: field(`${name}-language`).value } });
    showAll();
  };
}
byId("input").oninput = () => change({ input: field("input").value });
byId("judge").onclick = () => run();
byId("solve").onclick = () => run(draft.input);
byId("stop").onclick = stop;
byId("locale").onclick = () => {
  locale.isKorean = !locale.isKorean;
  showAll();
};
byId("theme").onclick = () => {
  isDark = !isDark;
  showAll();
};
// Before the editors, which would add a line.
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    void run();
  },
  { capture: true },
);

showAll();
void judge.prefetch();
