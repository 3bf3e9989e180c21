// Builds the page, and connects the controls, the address and the pictures to the player.

import { about, known, byId, clamp, element, rawRuns, stage, words } from "./data.js";
import { drawGrid, gridHeight } from "./grid.js";
import { LINE_HEIGHT, drawDiagram, drawLine, placeAt } from "./line.js";
import { camera, currentTheme, surfaceOf } from "./paint.js";
import { showEvents, showSummaries, showSelection } from "./panel.js";
import { Player } from "./player.js";
import { Run } from "./run.js";

const runs = about.runs.map((info, index) => new Run(info, rawRuns[index]));
const ticks = [...new Set(runs.flatMap((run) => run.ticks))].sort((one, other) => one - other);
const parting = about.parting ? ticks.indexOf(runs[about.parting[0]].ticks[about.parting[1]]) : -1;
const player = new Player(ticks, draw);
const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
const pace = /** @type {HTMLSelectElement} */ (byId("pace"));
const diagram = /** @type {HTMLCanvasElement} */ (byId("diagram"));
const state = { selected: 0, selectedRun: runs[0], ghosts: false, theme: currentTheme(), described: "" };

const views = runs.map((run) => {
  const [canvas, title, tally] = [element("canvas", ""), element("h2", "phase"), element("strong", "")];
  const label =
    runs.length > 1 ? [element("span", "run", `${run.info.label} · ${words.output} ${run.info.answer}`)] : [];
  const caption = element("figcaption", "", ...label, title, element("span", "tally", `${about.tally} `, tally));
  canvas.setAttribute("role", "img");
  byId("stages").append(element("figure", "", caption, canvas));
  return { run, canvas, title, tally, sprites: /** @type {import("./paint.js").Sprite[]} */ ([]) };
});

function draw() {
  const { before, after, share } = player.between;
  const tick = before + (after - before) * share;
  describe();
  for (const view of views) {
    const [from, to] = [view.run.frameAt(before), view.run.frameAt(after)];
    const surface = surfaceOf(view.canvas, state.theme);
    view.sprites = (stage.line ? drawLine : drawGrid)(surface, view.run, { from, to, share, tick }, state.selected);
    view.canvas.classList.toggle("zoomed", camera.zoom > 1);
  }
  if (stage.line) drawDiagram(surfaceOf(diagram, state.theme), runs[0], { time: tick, ...state });
}

/** Brings the text and the address up to date, if they are not. */
function describe() {
  const [{ index, playing }, described] = [player, [player.index, player.playing, state.selected].join()];
  if (state.described === described) return;
  state.described = described;
  for (const { run, canvas, title, tally } of views) {
    const { raw } = run.frames[run.frameAt(ticks[index])];
    [title.textContent, tally.textContent] = [run.say(raw[4]), known(raw[2])];
    canvas.setAttribute("aria-label", title.textContent);
  }
  scrub.value = String(index);
  scrub.setAttribute("aria-valuetext", views[0].title.textContent ?? "");
  byId("play").textContent = playing ? words.pause : words.play;
  byId("parted").hidden = index !== parting;
  showEvents(runs, ticks[index], state.selected);
  showSelection(state.selectedRun, ticks[index], state.selected);
  keepSelectedInView();
  const { step, phase } = runs[0].frames[runs[0].frameAt(ticks[index])];
  // Browsers limit how often the address may change, so it waits for a pause.
  if (!playing) history.replaceState(null, "", `#step=${step}&phase=${phase}`);
}

function keepSelectedInView() {
  const [run, tick] = [state.selectedRun, ticks[player.index]];
  const pose = run.pose(state.selected, run.frameAt(tick));
  if (!pose) return;
  const [x, y] = stage.line
    ? [placeAt(pose, tick) / stage.columns, 0.5]
    : [(pose.x - 0.5) / stage.columns, (pose.y - 0.5) / stage.rows];
  if (Math.max(Math.abs(x - camera.x), Math.abs(y - camera.y)) > 0.4 / camera.zoom) camera.set(camera.zoom, x, y);
}

/** Without a phase, a step means its last one. */
function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [step, phase] = [Number(asked.get("step") ?? NaN), Number(asked.get("phase") ?? Infinity)];
  const frame = runs[0].frames.findLastIndex(
    (it) => Number(it.step) < step || (Number(it.step) === step && it.phase <= phase),
  );
  player.jump(frame < 0 ? parting : ticks.indexOf(runs[0].ticks[frame]));
}

/** @type {(number: number, run?: Run) => void} */
function select(number, run = runs[0]) {
  [state.selected, state.selectedRun] = [number, run];
  draw();
}

/** @param {number} by 1 or -1. */
function selectNeighbour(by) {
  const poses = runs[0].poses(runs[0].frameAt(ticks[player.index]));
  const index = poses.findIndex((pose) => pose.number === state.selected);
  select(poses.at((Math.max(index, -1 - Math.min(by, 0)) + by) % poses.length)?.number ?? 0);
}

/** @param {number} factor */
function zoom(factor) {
  camera.set(camera.zoom * factor, camera.x, camera.y);
  keepSelectedInView();
  draw();
}

/** @param {number} by */
function changePace(by) {
  pace.selectedIndex = clamp(pace.selectedIndex + by, 0, pace.length - 1);
  player.pace = Number(pace.value);
}

/** @param {boolean} ghosts */
function showGhosts(ghosts) {
  state.ghosts = ghosts;
  byId("ghosts").setAttribute("aria-pressed", String(ghosts));
  byId("real").setAttribute("aria-pressed", String(!ghosts));
  draw();
}

/** @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  state.theme = currentTheme();
}

function resize() {
  for (const { canvas } of views)
    canvas.style.height = `${stage.line ? LINE_HEIGHT : gridHeight(canvas.clientWidth)}px`;
}

/**
 * A drag pans, and a click selects.
 * @param {{run: Run, canvas: HTMLCanvasElement, sprites: import("./paint.js").Sprite[]}} view
 */
function listenToPointer(view) {
  let dragged = 0;
  view.canvas.addEventListener("pointerdown", () => (dragged = 0));
  view.canvas.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
    if (buttons !== 1 || camera.zoom === 1) return;
    dragged += Math.abs(movementX) + Math.abs(movementY);
    const { clientWidth, clientHeight } = view.canvas;
    camera.set(
      camera.zoom,
      camera.x - movementX / clientWidth / camera.zoom,
      camera.y - movementY / clientHeight / camera.zoom,
    );
    draw();
  });
  view.canvas.addEventListener("click", ({ offsetX, offsetY }) => {
    let nearest = { number: 0, gap: 14 };
    for (const { number, x, y, radius } of view.sprites) {
      const gap = Math.hypot(x - offsetX, y - offsetY) - radius;
      if (gap < nearest.gap) nearest = { number, gap };
    }
    if (dragged < 5) select(nearest.number, view.run);
  });
}

/** Each action, with its button's id and its keys. @type {[string, string[], () => void][]} */
const ACTIONS = [
  ["play", [" ", "k"], () => player.toggle()],
  ["back", ["ArrowLeft"], () => player.step(-1)],
  ["forward", ["ArrowRight"], () => player.step(1)],
  ["start", ["Home"], () => player.jump(0)],
  ["end", ["End"], () => player.jump(player.last)],
  ["parting", [], () => player.jump(parting)],
  ["zoom-in", ["+", "="], () => zoom(2)],
  ["zoom-out", ["-"], () => zoom(0.5)],
  ["real", [], () => showGhosts(false)],
  ["ghosts", [], () => showGhosts(true)],
  ["theme", [], () => (setTheme(document.documentElement.dataset.theme !== "dark"), draw())],
  ["", ["ArrowUp"], () => changePace(1)],
  ["", ["ArrowDown"], () => changePace(-1)],
  ["", ["n"], () => selectNeighbour(1)],
  ["", ["p"], () => selectNeighbour(-1)],
  ["", ["Escape"], () => select(0)],
];

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key } = event;
  const isTheControlsOwn =
    target === pace ||
    (key === " " && target instanceof HTMLButtonElement) ||
    (target === byId("events") && /Up|Down/.test(key));
  const action = ACTIONS.find(([, keys]) => keys.includes(key.length === 1 ? key.toLowerCase() : key));
  if (!action || isTheControlsOwn || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action[2]();
}

function fillInText() {
  document.title = `${about.title} · ${about.subtitle}`;
  for (const [id, text] of Object.entries({
    title: about.title,
    subtitle: about.subtitle,
    answer: runs[0].info.answer,
    notice: about.notice,
  })) {
    [byId(id).textContent, byId(id).hidden] = [text, !text];
  }
  for (const node of document.querySelectorAll("[data-text]"))
    node.textContent = words[node.getAttribute("data-text") ?? ""];
  for (const node of document.querySelectorAll("[data-label]")) {
    for (const name of ["aria-label", "title"]) node.setAttribute(name, words[node.getAttribute("data-label") ?? ""]);
  }
  [byId("parting").hidden, byId("diagram-part").hidden, scrub.max] = [parting < 0, !stage.line, String(player.last)];
  byId("stages").classList.toggle("stacked", stage.line);
  showSummaries(runs);
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
for (const [id, , action] of ACTIONS) if (id) byId(id).addEventListener("click", action);
views.forEach(listenToPointer);
scrub.addEventListener("input", () => player.jump(Number(scrub.value)));
pace.addEventListener("change", () => changePace(0));
byId("events").addEventListener(
  "click",
  ({ target }) => target instanceof HTMLElement && select(Number(target.dataset.body ?? state.selected)),
);
byId("selection").addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && select(0));
prefersDark.addEventListener("change", () => (setTheme(prefersDark.matches), draw()));
addEventListener("keydown", onKey);
addEventListener("hashchange", followAddress);
addEventListener("resize", () => (resize(), draw()));

fillInText();
setTheme(prefersDark.matches);
resize();
// A crowded line opens on a stretch where single bodies can be told apart.
if (stage.line) camera.set(runs[0].tracks.size / 24, 0.5, 0.5);
followAddress();
