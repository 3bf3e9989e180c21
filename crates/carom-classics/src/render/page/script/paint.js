// What both kinds of stage draw with: colours, the camera, and a body's shape.

import { clamp, stage } from "./data.js";

/**
 * @typedef {{ink: string, soft: string, rule: string, board: string, card: string, accent: string, mark: string}} Theme
 * @typedef {{context: CanvasRenderingContext2D, width: number, height: number, theme: Theme}} Surface
 *
 * A body as it is drawn, in pixels.
 * @typedef {{number: number, x: number, y: number, dx: number, dy: number, radius: number, label: string}} Sprite
 *
 * The frames on either side of now, and how far now is from the one to the other. `time` is in seconds, on a line.
 * @typedef {{from: number, to: number, share: number, time: number, isAtFrame: boolean}} Moment
 */

// Light enough for dark text, and distinct on both themes. A colour only helps the eye follow a name.
const COLOURS = ["#5eb0f5", "#f7a35c", "#5fcf9b", "#ef86ad", "#b79cf5", "#e3c44a", "#4fccd6", "#f2837a"];
export const LINES = ["#2b8ae0", "#e07b1f", "#1fa568", "#db4f88", "#8d66e8", "#b8960b", "#12a3b0", "#e0524a"];
const ON_BODY = "#101820";

/** @type {(number: number) => string} */
export const lineColour = (number) => LINES[(number - 1) % LINES.length];

/** Any closer, and floats could not place a body to within a pixel. */
const MOST_ZOOM = 2 ** 40;

/** What part of the stage is in view: a magnification, and the middle as shares of the whole. */
export const camera = {
  zoom: 1,
  x: 0.5,
  y: 0.5,
  /** @type {(zoom: number, x: number, y: number) => void} */
  set(zoom, x, y) {
    this.zoom = clamp(zoom, 1, clamp(Math.max(stage.columns, stage.rows) / 4, 1, MOST_ZOOM));
    const edge = 0.5 / this.zoom;
    this.x = clamp(x, edge, 1 - edge);
    this.y = clamp(y, edge, 1 - edge);
  },
  get view() {
    return { zoom: this.zoom, x: this.x, y: this.y };
  },
};

/** @returns {Theme} */
export function currentTheme() {
  const style = getComputedStyle(document.documentElement);
  const [ink, soft, rule, board, card, accent, mark] = ["ink", "soft", "rule", "board", "card", "accent", "mark"].map(
    (name) => style.getPropertyValue(`--${name}`),
  );
  return { ink, soft, rule, board, card, accent, mark };
}

/**
 * Clears a canvas, at the screen's resolution.
 * @param {HTMLCanvasElement} canvas
 * @param {Theme} theme
 * @param {{clientWidth: number, clientHeight: number}} size
 * @returns {Surface}
 */
export function surfaceOf(canvas, theme, { clientWidth: width, clientHeight: height } = canvas) {
  const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width, height);
  context.lineJoin = "round";
  return { context, width, height, theme };
}

/** @type {(context: CanvasRenderingContext2D, size: number) => void} */
function setFont(context, size) {
  context.font = `600 ${Math.round(size)}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
}

/** @type {(surface: Surface, text: string, x: number, y: number, size: number, colour: string) => void} */
export function write({ context }, text, x, y, size, colour) {
  setFont(context, size);
  context.fillStyle = colour;
  context.fillText(text, x, y);
}

/**
 * Writes a number whole, moving it in from the canvas's sides if need be. One for a place out of view is left out.
 * @type {typeof write}
 */
export function writeWhole(surface, text, x, y, size, colour) {
  const { context, width } = surface;
  if (x < 0 || x > width) return;
  setFont(context, size);
  const half = context.measureText(text).width / 2 + 1;
  write(surface, text, clamp(x, half, width - half), y, size, colour);
}

/** @type {(surface: Surface, points: number[][], colour: string, width: number, dashes?: number[]) => void} */
export function stroke({ context }, points, colour, width, dashes = []) {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  [context.strokeStyle, context.lineWidth] = [colour, width];
  context.setLineDash(dashes);
  context.stroke();
}

/** @type {(surface: Surface, x: number, y: number, radius: number, colour: string, dashes?: number[]) => void} */
export function ring({ context }, x, y, radius, colour, dashes = []) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  [context.strokeStyle, context.lineWidth] = [colour, 2];
  context.setLineDash(dashes);
  context.stroke();
}

/**
 * A drop that points where it is heading or, when tiny, just an arrowhead.
 * @param {Surface} surface
 * @param {Sprite[]} sprites
 */
export function drawBodies(surface, sprites) {
  const { context } = surface;
  for (const { number, x, y, dx, dy, radius, label } of sprites) {
    const angle = Math.atan2(dy, dx);
    const [along, aside] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
    context.beginPath();
    context.moveTo(x + 1.41 * along, y + 1.41 * aside);
    if (radius < 5) {
      context.lineTo(x - along - aside, y - aside + along);
      context.lineTo(x - along + aside, y - aside - along);
    } else {
      context.arc(x, y, radius, angle + Math.PI / 4, angle - Math.PI / 4);
    }
    context.fillStyle = radius < 5 ? lineColour(number) : COLOURS[(number - 1) % COLOURS.length];
    context.fill();
    const size = Math.min(radius * 1.05, (radius * 2.8) / label.length, 20);
    if (label && size >= 7) write(surface, label, x, y + 0.5, size, ON_BODY);
  }
}

/**
 * The least of 1, 2, 5, 10, 20, … that is at least `least`.
 * @param {number} least
 * @returns {number}
 */
export function roundStep(least) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
