// The parts of the page that are text: the events, the selected body and the closing tables.

import { about, known, byId, element, stage, words } from "./data.js";
import { KEY_RANK, numberIn, runs, ticks } from "./run.js";

/**
 * @typedef {import("./run.js").Run} Run
 * @typedef {import("./run.js").Selected} Selected
 */

const MOST_EVENTS = 60;
/** A line's moments hold little, so this many are listed, unless it has more bodies than the next. */
const RECENT_MOMENTS = 12;
const MANY_BODIES = 100;
const ARROWS = "↖↑↗←•→↙↓↘";

/**
 * Lists this moment for each of two runs, or the step so far for one.
 * @param {bigint} tick
 * @param {Selected} selected
 */
export function showEvents(tick, selected) {
  const list = byId("events");
  if (tick === ticks[0]) return list.replaceChildren(element("p", "hint", openingWords()));
  const sections = runs.length > 1 ? runs.map((run) => momentOf(run, tick, selected)) : stepSoFar(tick, selected);
  list.replaceChildren(...sections);
  list.scrollTop = runs.length > 1 ? 0 : sections[sections.length - 1].offsetTop - list.clientHeight / 5;
  const foremost = list.querySelector(".now .own") ?? list.querySelector(".now .key");
  if (foremost instanceof HTMLElement) {
    list.scrollTop = Math.max(list.scrollTop, foremost.offsetTop + foremost.offsetHeight - list.clientHeight);
  }
}

function openingWords() {
  if (ticks.length === 1) return words.nothingToPlay;
  return runs[0].frames[0].step === 0 ? words.nothingYet : words.startsHere;
}

/** @type {(run: Run, tick: bigint, selected: Selected) => HTMLElement} */
function momentOf(run, tick, selected) {
  const frame = run.frameAt(tick);
  // A program's own run has no tally, and shows its board only after each step.
  const silence = known(run.frames[frame].raw[2]) === "?" ? words.unknownNow : words.nothingNow;
  const events = run.ticks[frame] === tick ? eventList(run, frame, selected) : element("p", "hint", silence);
  return element("section", "now", element("h3", "", run.info.label), events);
}

/** @type {(tick: bigint, selected: Selected) => HTMLElement[]} */
function stepSoFar(tick, selected) {
  const [run] = runs;
  const now = run.frameAt(tick);
  const count = stage.line && run.tracks.size < MANY_BODIES ? RECENT_MOMENTS : run.frames[now].phase;
  const sections = [];
  for (let frame = Math.max(1, now - count + 1); frame <= now; frame++) {
    const title = element("h3", "", run.say(run.frames[frame].raw[4]));
    sections.push(element("section", frame === now ? "now" : "", title, eventList(run, frame, selected)));
  }
  return sections;
}

/** @type {(run: Run, frame: number, selected: Selected) => HTMLElement} */
function eventList(run, frame, selected) {
  const events = run.events(frame);
  const own = numberIn(selected, run);
  /** @param {import("./run.js").Happening} event */
  const weight = ({ rank, bodies }) => (bodies.includes(own) ? KEY_RANK + 1 : rank);
  const ranked = events.length > MOST_EVENTS ? events.sort((one, other) => weight(other) - weight(one)) : events;
  const items = ranked.slice(0, MOST_EVENTS).map(({ rank, bodies, sentence }) => {
    const item = element("li", "", run.say(sentence));
    item.classList.toggle("notable", rank > 0);
    item.classList.toggle("key", rank === KEY_RANK);
    item.classList.toggle("own", bodies.includes(own));
    Object.assign(item.dataset, { body: bodies[0] ?? 0, run: runs.indexOf(run) });
    return item;
  });
  const left = events.length - items.length;
  if (left > 0) items.push(element("li", "hint", words.more.replace("#", String(left))));
  return element("ul", "", ...items);
}

/** @type {(selected: Selected, tick: bigint) => void} */
export function showSelection({ number, run }, tick) {
  if (!number) return byId("selection").replaceChildren(element("p", "hint", words.pick));
  const frame = run.frameAt(tick);
  const pose = run.isGone(number, frame) ? undefined : run.pose(number, frame);
  const facts = runs.length > 1 ? [run.info.label] : [];
  if (pose) {
    const place = stage.line ? inWholes(run.exactPlace(pose, tick)) : `(${pose.y}, ${pose.x})`;
    const values = about.values.map(
      (name, index) => `${name} ${stage.line ? pose.raw[4 + index] : known(pose.raw[4 + index])}`,
    );
    facts.push(`${words.place} ${place} ${ARROWS[Number(pose.raw[3])]}`, ...values);
  } else {
    facts.push(words.absent);
  }
  const heading = element("div", "", element("h2", "", about.letter + number), element("button", "", words.deselect));
  byId("selection").replaceChildren(heading, element("p", "", facts.join(" · ")));
}

/** @type {(halves: bigint) => string} */
const inWholes = (halves) => `${halves / 2n}${halves % 2n ? ".5" : ""}`;

/** @type {(runs: Run[]) => void} */
export function showSummaries(runs) {
  for (const { info } of runs) {
    for (const { title, header, rows, marked, notes } of info.summaries) {
      const head = element("tr", "", ...header.map((text) => element("th", "", text)));
      const body = rows.map((row, index) =>
        element("tr", index === marked ? "marked" : "", ...row.map((text) => element("td", "", text))),
      );
      const heading = element("h2", "", runs.length > 1 ? `${title} · ${info.label}` : title);
      const table = element("table", "", head, ...body);
      byId("summaries").append(
        element("section", "card", heading, table, ...notes.map((note) => element("p", "hint", note))),
      );
    }
  }
}
