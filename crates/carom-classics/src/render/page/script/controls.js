// The buttons, the keys and the pointer.

import { byId, clamp } from "./data.js";
import { camera, currentTheme } from "./paint.js";
import { runs } from "./run.js";
import { draw, goToKeyMoment, goToParting, pace, player, scrub } from "./playback.js";
import { select, selectNeighbour, state, views, zoom } from "./playback.js";

/** In pixels: how near a body a click must be, and how far it may stray before it is a drag. */
const REACH = 14;
const WOBBLE = 5;

/** @param {number} by */
function changePace(by) {
  pace.selectedIndex = clamp(pace.selectedIndex + by, 0, pace.length - 1);
}

/** @param {boolean} ghosts */
function showGhosts(ghosts) {
  state.ghosts = ghosts;
  draw();
}

/** @param {boolean} dark */
export function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  state.theme = currentTheme();
}

function switchTheme() {
  setTheme(document.documentElement.dataset.theme !== "dark");
  draw();
}

/** Each action, with its button's id and its keys. @type {[string, string[], () => void][]} */
const ACTIONS = [
  ["play", [" ", "k"], () => player.toggle()],
  ["back", ["ArrowLeft"], () => player.step(-1)],
  ["forward", ["ArrowRight"], () => player.step(1)],
  ["start", ["Home"], () => player.jump(0)],
  ["end", ["End"], () => player.jump(player.last)],
  ["key-moment", ["j"], goToKeyMoment],
  ["parting", [], goToParting],
  ["zoom-in", ["+", "="], () => zoom(2)],
  ["zoom-out", ["-"], () => zoom(0.5)],
  ["real", [], () => showGhosts(false)],
  ["ghosts", [], () => showGhosts(true)],
  ["theme", [], switchTheme],
  ["", ["ArrowUp"], () => changePace(1)],
  ["", ["ArrowDown"], () => changePace(-1)],
  ["", ["n"], () => selectNeighbour(1)],
  ["", ["p"], () => selectNeighbour(-1)],
  ["", ["Escape"], () => select(0)],
];

/** A control that was clicked keeps the focus, but its user still means the page's keys. */
let wasClicked = false;

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, code } = event;
  // With a Korean layout, a letter's key gives Hangul.
  const key = /^[ -~]$/.test(event.key) || !code.startsWith("Key") ? event.key : code.slice(3);
  if (key === "Tab") wasClicked = false;
  const action = ACTIONS.find(([, keys]) => keys.includes(key.length === 1 ? key.toLowerCase() : key));
  const isPressed = key === " " && (target === pace || target instanceof HTMLButtonElement);
  const isScrolled = /Up|Down/.test(key) && target === byId("events");
  const isTheControlsOwn = !wasClicked && (isPressed || isScrolled);
  if (!action || isTheControlsOwn || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  // Some browsers press a button when Space is let go, whatever became of its going down.
  if (isPressed && target instanceof HTMLElement) target.blur();
  action[2]();
}

/**
 * A drag pans, and a click selects.
 * @param {{run: import("./run.js").Run, canvas: HTMLCanvasElement, sprites: import("./paint.js").Sprite[]}} view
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
    let nearest = { number: 0, gap: REACH };
    for (const { number, x, y, radius } of view.sprites) {
      const gap = Math.hypot(x - offsetX, y - offsetY) - radius;
      if (gap < nearest.gap) nearest = { number, gap };
    }
    if (dragged < WOBBLE) select(nearest.number, view.run);
  });
}

/** @param {MouseEvent} event */
function onEventClick({ target }) {
  if (target instanceof HTMLElement && target.dataset.body) {
    select(Number(target.dataset.body), runs[Number(target.dataset.run)]);
  }
}

export function listen() {
  for (const [id, , action] of ACTIONS) if (id) byId(id).addEventListener("click", action);
  views.forEach(listenToPointer);
  scrub.addEventListener("input", () => player.jump(Number(scrub.value)));
  byId("events").addEventListener("click", onEventClick);
  byId("selection").addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && select(0));
  addEventListener("pointerdown", () => (wasClicked = true));
  addEventListener("keydown", onKey);
}
