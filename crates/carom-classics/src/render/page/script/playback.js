// What is on show: the pictures, their captions, the selected body and the camera's aim.

import { readAddress, writeAddress } from "./address.js";
import { about, byId, element, known, stage, words } from "./data.js";
import { drawGrid } from "./grid.js";
import { drawDiagram, drawLine, placeAt } from "./line.js";
import { camera, currentTheme, surfaceOf } from "./paint.js";
import { showEvents, showSelection } from "./panel.js";
import { Player } from "./player.js";
import { KEY_RANK, numberIn, runs, ticks } from "./run.js";

/** @typedef {import("./run.js").Run} Run */

/** A crowded line opens on a stretch with about this many bodies, so that they can be told apart. */
const BODIES_IN_VIEW = 24;
/** The camera follows a body once it is this share of the view from the middle. */
const SLACK = 0.4;

export const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
export const pace = /** @type {HTMLSelectElement} */ (byId("pace"));
const diagram = /** @type {HTMLCanvasElement} */ (byId("diagram"));

export const player = new Player(draw, () => Number(pace.value));
export const parting = about.parting ? ticks.indexOf(runs[about.parting[0]].ticks[about.parting[1]]) : -1;
export const keyFrames = runs
  .flatMap((run) =>
    run.frames.flatMap(({ raw }, frame) => (raw[7].some((event) => event[0] === KEY_RANK) ? [{ run, frame }] : [])),
  )
  .sort((one, other) => Number(one.run.ticks[one.frame] - other.run.ticks[other.frame]));

camera.set(stage.line ? runs[0].tracks.size / BODIES_IN_VIEW : 1, 0.5, 0.5);
const openingView = camera.view;

export const state = { selected: { number: 0, run: runs[0] }, ghosts: false, theme: currentTheme(), described: "" };

export const views = runs.map((run) => {
  const canvas = element("canvas", "");
  const title = element("h2", "phase");
  const tally = element("strong", "");
  const label =
    runs.length > 1 ? [element("span", "run", `${run.info.label} · ${words.output} ${run.info.answer}`)] : [];
  const caption = element("figcaption", "", ...label, title, element("span", "tally", `${about.tally} `, tally));
  canvas.setAttribute("role", "img");
  byId("stages").append(element("figure", "", caption, canvas));
  return { run, canvas, title, tally, sprites: /** @type {import("./paint.js").Sprite[]} */ ([]) };
});

export function draw() {
  describe();
  const { before, after, share } = player.between;
  const time = (Number(before) + Number(after - before) * share) / 2;
  for (const view of views) {
    const { run, canvas } = view;
    const from = run.frameAt(before);
    const moment = { from, to: run.frameAt(after), share, time, isAtFrame: run.ticks[from] === after };
    const surface = surfaceOf(canvas, state.theme);
    view.sprites = (stage.line ? drawLine : drawGrid)(surface, run, moment, numberIn(state.selected, run));
    canvas.classList.toggle("zoomed", camera.zoom > 1);
  }
  if (stage.line) {
    const options = { time, ghosts: state.ghosts, selected: numberIn(state.selected, runs[0]) };
    drawDiagram(surfaceOf(diagram, state.theme), runs[0], options);
  }
  const hasMoved = camera.zoom !== openingView.zoom || camera.x !== openingView.x || camera.y !== openingView.y;
  const { selected, ghosts } = state;
  byId("ghosts").setAttribute("aria-pressed", String(ghosts));
  byId("real").setAttribute("aria-pressed", String(!ghosts));
  writeAddress({ index: player.index, selected, ghosts, view: hasMoved ? camera.view : null });
}

/** Brings the text up to date, if it is not. */
function describe() {
  const { index, playing } = player;
  const described = [index, playing, state.selected.number, runs.indexOf(state.selected.run)].join();
  if (state.described === described) return;
  state.described = described;
  const tick = ticks[index];
  for (const { run, canvas, title, tally } of views) {
    // On a line, bodies walk on between a run's frames, so the time is that of the run that has one now.
    const teller = (stage.line && runs.find((it) => it.ticks[it.frameAt(tick)] === tick)) || run;
    title.textContent = teller.say(teller.frames[teller.frameAt(tick)].raw[4]);
    tally.textContent = known(run.frames[run.frameAt(tick)].raw[2]);
    canvas.setAttribute("aria-label", title.textContent);
  }
  scrub.value = String(index);
  scrub.setAttribute("aria-valuetext", views[0].title.textContent ?? "");
  byId("play").textContent = playing ? words.pause : words.play;
  byId("parted").hidden = index !== parting;
  byId("stray").hidden = true;
  showSelection(state.selected, tick);
  showEvents(tick, state.selected);
  keepInView(state.selected);
}

/** @param {import("./run.js").Selected} body */
function keepInView({ number, run }) {
  const tick = ticks[player.index];
  const pose = run.pose(number, run.frameAt(tick));
  if (!pose) return;
  const x = (stage.line ? placeAt(pose, Number(tick) / 2) : pose.x - 0.5) / stage.columns;
  const y = stage.line ? camera.y : (pose.y - 0.5) / stage.rows;
  if (Math.max(Math.abs(x - camera.x), Math.abs(y - camera.y)) > SLACK / camera.zoom) camera.set(camera.zoom, x, y);
}

/** @type {(number: number, run?: Run) => void} */
export function select(number, run = runs[0]) {
  state.selected = { number, run };
  draw();
}

/** @param {number} by 1 or -1. */
export function selectNeighbour(by) {
  const { number, run } = state.selected;
  const bodies = runs.flatMap((it) => it.poses(it.frameAt(ticks[player.index])).map((pose) => ({ run: it, pose })));
  const index = bodies.findIndex((body) => body.run === run && body.pose.number === number);
  const start = index < 0 && by < 0 ? 0 : index;
  const next = bodies.at((start + by) % bodies.length);
  select(next?.pose.number ?? 0, next?.run);
}

/** @param {number} factor */
export function zoom(factor) {
  camera.set(camera.zoom * factor, camera.x, camera.y);
  keepInView(state.selected);
  draw();
}

/** The next one, or the first again after the last. Its body is selected, which brings it into view. */
export function goToKeyMoment() {
  const next = keyFrames.find((it) => it.run.ticks[it.frame] > ticks[player.index]) ?? keyFrames.at(0);
  if (!next) return;
  const { run, frame } = next;
  const event = run.events(frame).find(({ rank }) => rank === KEY_RANK);
  state.selected = { number: event?.bodies[0] ?? 0, run };
  state.described = "";
  player.jump(ticks.indexOf(run.ticks[frame]));
}

export function goToParting() {
  player.jump(parting);
  if (!about.parting) return;
  const run = runs[about.parting[0]];
  const { raw } = run.frames[about.parting[1]];
  keepInView({ number: Number(raw[5][0] ?? raw[6][0]?.[0]), run });
  draw();
}

export function followAddress() {
  const place = readAddress();
  state.described = "";
  if (!place) return goToParting();
  state.selected = place.selected;
  state.ghosts = place.ghosts;
  const { zoom, x, y } = place.view ?? openingView;
  camera.set(zoom, x, y);
  player.jump(place.index);
  // The link's own view counts for more than keeping its body in the middle.
  if (place.view) camera.set(zoom, x, y);
  draw();
  byId("stray").textContent = words.strayLink.replace("#", place.strayStep);
  byId("stray").hidden = !place.strayStep;
}
