// Draws a line with its bodies, and the space-time diagram under it. Both share one horizontal scale.

import { clamp, stage } from "./data.js";
import { camera, drawBodies, lineColour, ring, roundStep, stroke, surfaceOf, writeWhole } from "./paint.js";

/**
 * @typedef {import("./run.js").Pose} Pose
 * @typedef {import("./run.js").Run} Run
 * @typedef {import("./paint.js").Surface} Surface
 */

export const LINE_HEIGHT = 130;
const MARGIN = 36;
const LEAST_SPAN = 2 ** -40;
/** From the foot of the picture up to the rod. */
const UNDER_ROD = 46;

/** @type {(pose: Pose, time: number) => number} */
export const placeAt = (pose, time) => pose.x + pose.dx * (time - pose.time);

/** @type {(surface: Surface) => {low: number, high: number, unit: number, x: (place: number) => number}} */
function lineView({ width }) {
  const span = stage.columns / camera.zoom;
  const [low, unit] = [camera.x * stage.columns - span / 2, (width - 2 * MARGIN) / span];
  return { low, high: low + span, unit, x: (place) => MARGIN + (place - low) * unit };
}

/** @type {(low: number, high: number, every: number) => number[]} */
function multiples(low, high, every) {
  const first = Math.ceil(low / every);
  return Array.from(
    { length: clamp(Math.floor(high / every) - first + 1, 0, 100) },
    (_, index) => (first + index) * every,
  );
}

/**
 * @param {Surface} surface
 * @param {Run} run
 * @param {import("./paint.js").Moment} moment
 * @param {number} selected 0 for none.
 * @returns {import("./paint.js").Sprite[]}
 */
export function drawLine(surface, run, { from, time, isAtFrame }, selected) {
  const { theme, width, height } = surface;
  const rod = height - UNDER_ROD;
  const { low, high, unit, x } = lineView(surface);
  stroke(
    surface,
    [
      [Math.max(x(0), 0), rod],
      [Math.min(x(stage.columns), width), rod],
    ],
    theme.soft,
    5,
  );
  for (const place of multiples(low, high, roundStep((14 + 8 * String(Math.round(high)).length) / unit))) {
    stroke(
      surface,
      [
        [x(place), rod],
        [x(place), rod + 9],
      ],
      theme.soft,
      1,
    );
    writeWhole(surface, String(place), x(place), rod + 20, 11, theme.soft);
  }

  const inView = run.poses(from).filter((pose) => Math.abs(x(placeAt(pose, time)) - width / 2) < width / 2);
  const radius = clamp(Math.min(unit * 0.4, width / inView.length / 2.5), inView.length > 40 ? 3 : 7, 14);
  // A body's nose is at its place, so two that meet touch. After a turn it slides across.
  const sprites = inView.map((pose) => {
    const sinceTurn = pose.frame === 0 ? 1 : Math.min(1, (time - pose.time) * 2);
    const nose = x(placeAt(pose, time)) + pose.dx * radius * (1 - sinceTurn) * 1.05;
    return {
      number: pose.number,
      x: nose,
      y: rod - radius - 3,
      dx: pose.dx,
      dy: 0,
      radius,
      label: "",
      value: String(pose.raw[4]),
    };
  });
  for (const number of isAtFrame ? run.frames[from].raw[5] : []) {
    const pose = /** @type {Pose} */ (run.pose(number, from));
    sprites.push({
      number,
      x: x(pose.x) + pose.dx * 20,
      y: rod + 22,
      dx: 0,
      dy: 1,
      radius,
      label: "",
      value: String(pose.raw[4]),
    });
  }
  drawBodies(surface, sprites);

  // Labels take the lowest of three rows that has room. The selected body's always shows.
  const crowded = sprites.reduce((sum, { value }) => sum + 8 * value.length, 0) > 1.5 * width;
  const reach = [-Infinity, -Infinity, -Infinity];
  for (const { number, x, y, value } of sprites.sort((one, other) => one.x - other.x)) {
    if (x < 0 || x > width) continue;
    const half = 4 * value.length + 3;
    const middle = clamp(x, half, width - half);
    const row = reach.findIndex((end) => end < middle - half);
    if (number === selected) ring(surface, x, y, radius * 1.41 + 2, theme.ink);
    if (number !== selected && (row < 0 || crowded)) continue;
    reach[Math.max(row, 0)] = middle + half;
    writeWhole(surface, value, middle, rod - 2 * radius - 15 - 14 * Math.max(row, 0), 13, theme.ink);
  }
  return sprites;
}

const backdrop = { canvas: document.createElement("canvas"), key: "" };

/**
 * @param {Surface} surface
 * @param {Run} run
 * @param {{time: number, ghosts: boolean, selected: number}} options
 */
export function drawDiagram(surface, run, { time, ghosts, selected }) {
  const { context, width, height, theme } = surface;
  const first = run.frames[0].time;
  // Far out in time, floats cannot tell near seconds apart.
  const last = Math.max(run.frames[run.frames.length - 1].time, first + 1, first * (1 + LEAST_SPAN));
  /** @type {(time: number) => number} */
  const y = (time) => 22 + ((time - first) / (last - first)) * (height - 34);

  // The paths can be a hundred thousand, and only the line for now moves.
  const key = [width, height, theme.ink, camera.zoom, camera.x, ghosts, selected].join();
  if (backdrop.key !== key) {
    backdrop.key = key;
    const still = surfaceOf(backdrop.canvas, theme, { clientWidth: width, clientHeight: height });
    still.context.fillStyle = theme.board;
    still.context.fillRect(MARGIN, y(first), width - 2 * MARGIN, y(last) - y(first));
    const seconds = multiples(first, last, roundStep((30 * (last - first)) / height));
    for (const second of seconds) {
      stroke(
        still,
        [
          [MARGIN, y(second)],
          [width - MARGIN, y(second)],
        ],
        theme.rule,
        1,
      );
    }
    drawPaths(still, run, { last, y, ghosts, selected });
    still.context.globalAlpha = 1;
    for (const second of seconds) writeWhole(still, String(second), MARGIN / 2 - 4, y(second), 10, theme.soft);
  }
  context.drawImage(backdrop.canvas, 0, 0, width, height);
  stroke(
    surface,
    [
      [MARGIN, y(time)],
      [width - MARGIN, y(time)],
    ],
    theme.mark,
    2,
  );
}

/** @type {(surface: Surface, run: Run, options: {last: number, y: (time: number) => number, ghosts: boolean, selected: number}) => void} */
function drawPaths(surface, run, { last, y, ghosts, selected }) {
  const { low, high, x } = lineView(surface);
  const paths = [];
  for (const [number, { poses, gone }] of run.tracks) {
    const corners = ghosts ? [poses[0]] : poses;
    const final = corners[corners.length - 1];
    const toTheEnd = final.dx > 0 ? stage.columns - final.x : final.x;
    const end = !ghosts && gone < Infinity ? final.time : Math.min(last, final.time + toTheEnd);
    const places = [...corners.map((pose) => [pose.x, pose.time]), [placeAt(final, end), end]];
    if (places.every(([place]) => place < low) || places.every(([place]) => place > high)) continue;
    paths.push({ number, label: String(poses[0].raw[4]), points: places.map(([place, time]) => [x(place), y(time)]) });
  }
  // Lines that are closer together than this would be one solid block.
  const thinning = Math.ceil(paths.length / (surface.width / 8));
  // A ghost takes its name from its start, which a page that begins later does not hold.
  const isNameless = ghosts && run.frames[0].step !== 0;
  for (const { number, label, points } of paths.filter(
    (path, index) => index % thinning === 0 || path.number === selected,
  )) {
    surface.context.globalAlpha = selected && number !== selected ? 0.35 : 1;
    stroke(
      surface,
      points,
      isNameless ? surface.theme.soft : lineColour(number),
      number === selected && !isNameless ? 4 : paths.length > 40 ? 1 : 2.5,
      ghosts && paths.length <= 40 ? [7, 4] : [],
    );
    if (isNameless) continue;
    if (number !== selected && paths.length * label.length > surface.width / 14) continue;
    const [[startX], [endX, endY]] = [points[0], points[points.length - 1]];
    writeWhole(surface, label, startX, 10, 12, surface.theme.ink);
    if (endY < y(last) || Math.abs(endX - surface.width / 2) >= surface.width / 2 - MARGIN - 1) {
      writeWhole(
        surface,
        label,
        endX + (endX < surface.width / 2 ? 14 : -14),
        Math.min(endY + 9, surface.height - 6),
        12,
        surface.theme.ink,
      );
    }
  }
}
