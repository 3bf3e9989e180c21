// The address holds what is on show, so that a link can point to it.

import { about } from "./data.js";
import { runs, ticks } from "./run.js";

/**
 * @typedef {object} Place
 * @property {number} index
 * @property {import("./run.js").Selected} selected
 * @property {{zoom: number, x: number, y: number} | null} view Null for the one that the page opens with.
 * @property {boolean} ghosts
 */

// Browsers ignore a page that changes its address over 100 times in 30 s. So it may hurry only briefly.
const MILLISECONDS_A_CHANGE = 400;
const QUICK_CHANGES = 20;

const pending = { hash: "", timer: 0, freeAt: -Infinity };

/** @param {Place} place */
export function writeAddress({ index, selected, view, ghosts }) {
  const frame = runs[0].frameAt(ticks[index]);
  const { step, phase } = runs[0].frames[frame];
  // Moments that only the other run has are counted on from the first run's last.
  const later = index - ticks.indexOf(runs[0].ticks[frame]);
  const run = selected.number && runs.indexOf(selected.run);
  const parts = { later, body: selected.number, run, ...view, ghosts: Number(ghosts) };
  const optional = Object.entries(parts).filter(([, value]) => value);
  const hash = `#step=${step}&phase=${phase}` + optional.map(([name, value]) => `&${name}=${value}`).join("");
  pending.hash = hash;
  if (!pending.timer) flushAddress();
}

function flushAddress() {
  pending.timer = 0;
  if (pending.hash === location.hash) return;
  const now = performance.now();
  if (now < pending.freeAt) {
    pending.timer = setTimeout(flushAddress, pending.freeAt - now + 1);
    return;
  }
  pending.freeAt = Math.max(pending.freeAt, now - QUICK_CHANGES * MILLISECONDS_A_CHANGE) + MILLISECONDS_A_CHANGE;
  history.replaceState(null, "", pending.hash);
}

/**
 * Without a phase, a step means its last one. `strayStep` is the step asked for, if the page lacks it.
 * @returns {(Place & {strayStep: string}) | null} Null if the address names no step.
 */
export function readAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const digits = asked.get("step") ?? "";
  if (!/^\d+$/.test(digits)) return null;
  /** @type {(name: string, otherwise: number) => number} */
  const number = (name, otherwise) => (Number(asked.get(name)) > 0 ? Number(asked.get(name)) : otherwise);

  const step = BigInt(digits);
  const phase = asked.get("phase") === "0" ? 0 : number("phase", Infinity);
  const frame = runs[0].frames.findLastIndex(
    (it) => BigInt(it.step) < step || (BigInt(it.step) === step && it.phase <= phase),
  );
  const run = runs[number("run", 0)] ?? runs[0];
  const body = number("body", 0);
  const isHeld = step >= BigInt(runs[0].frames[0].step) && step <= BigInt(about.lastStep);
  return {
    index: ticks.indexOf(runs[0].ticks[Math.max(frame, 0)]) + Math.floor(number("later", 0)),
    selected: { number: run.tracks.has(body) ? body : 0, run },
    view: asked.has("zoom") ? { zoom: number("zoom", 1), x: number("x", 0.5), y: number("y", 0.5) } : null,
    ghosts: asked.has("ghosts"),
    strayStep: isHeld ? "" : digits,
  };
}
