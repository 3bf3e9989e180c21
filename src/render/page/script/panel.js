// The parts of the page that are text: the events, the selected body and the closing tables.

import { about, known, byId, element, stage, words } from "./data.js";
import { placeAt } from "./line.js";

/** @typedef {import("./run.js").Run} Run */

const MOST_EVENTS = 60;
const ARROWS = "↖↑↗←•→↙↓↘";

/**
 * Lists the step so far, for each run.
 * @param {Run[]} runs
 * @param {number} tick
 * @param {number} selected
 */
export function showEvents(runs, tick, selected) {
  const sections = runs.flatMap((run) => {
    const now = run.frameAt(tick);
    // A line's steps hold little, so the moments before are listed too.
    const shown = runs.length > 1 ? 1 : stage.line && run.tracks.size < 100 ? 12 : run.frames[now].phase;
    const first = Math.min(now, Math.max(1, now - shown + 1));
    return Array.from({ length: now - first + 1 }, (_, index) => {
      const title = runs.length > 1 ? run.info.label : run.say(run.frames[first + index].raw[4]);
      return element(
        "section",
        first + index === now ? "now" : "",
        element("h3", "", title),
        eventList(run, first + index, selected),
      );
    });
  });
  const list = byId("events");
  list.replaceChildren(...(tick === runs[0].ticks[0] ? [element("p", "hint", words.nothingYet)] : sections));
  list.scrollTop = runs.length > 1 ? 0 : sections[sections.length - 1].offsetTop - 60;
}

/** @type {(run: Run, frame: number, selected: number) => HTMLElement} */
function eventList(run, frame, selected) {
  const events = run.events(frame);
  const own = events.filter(({ bodies }) => bodies.includes(selected));
  const shown = events.length > MOST_EVENTS ? [...new Set([...own, ...events.slice(0, MOST_EVENTS)])] : events;
  const items = shown.map((event) => {
    const item = element(
      "li",
      `${event.notable ? "notable" : ""} ${own.includes(event) ? "own" : ""}`,
      run.say(event.sentence),
    );
    item.dataset.body = String(event.bodies[0] ?? 0);
    return item;
  });
  if (shown.length < events.length)
    items.push(element("li", "hint", words.more.replace("#", String(events.length - shown.length))));
  return element("ul", "", ...items);
}

/** @type {(run: Run, tick: number, selected: number) => void} */
export function showSelection(run, tick, selected) {
  if (!selected) return byId("selection").replaceChildren(element("p", "hint", words.pick));
  const frame = run.frameAt(tick);
  const pose = run.isGone(selected, frame) ? undefined : run.pose(selected, frame);
  let facts = words.absent;
  if (pose) {
    const place = stage.line ? placeAt(pose, tick) : `(${pose.y}, ${pose.x})`;
    const values = about.values.map(
      (name, index) => `${name} ${stage.line ? pose.raw[4 + index] : known(pose.raw[4 + index])}`,
    );
    facts = [`${words.place} ${place} ${ARROWS[Number(pose.raw[3])]}`, ...values].join(" · ");
  }
  const heading = element("div", "", element("h2", "", about.letter + selected), element("button", "", words.deselect));
  byId("selection").replaceChildren(heading, element("p", "", facts));
}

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
