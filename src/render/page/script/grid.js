// Draws a grid, with its bodies gliding, turning, wrapping, appearing and going.

import { about, clamp, stage } from "./data.js";
import { camera, drawBodies, ring, roundStep, stroke, write } from "./paint.js";

/**
 * @typedef {import("./run.js").Pose} Pose
 * @typedef {import("./run.js").Run} Run
 * @typedef {import("./paint.js").Surface} Surface
 * @typedef {{cell: number, left: number, top: number, right: number, bottom: number,
 *   x: (column: number) => number, y: (row: number) => number}} View
 */

const GUTTER = 28;
const LARGEST_CELL = 110;

/** @type {(width: number) => number} */
export const gridHeight = (width) =>
  GUTTER +
  clamp(Math.min((width - GUTTER) / stage.columns, LARGEST_CELL) * stage.rows, 90, Math.max(300, innerHeight - 280));

/** @type {(surface: Surface) => View} */
function gridView({ width, height }) {
  const [across, down] = [width - GUTTER - 8, height - GUTTER - 2];
  const cell = Math.min(across / stage.columns, down / stage.rows, LARGEST_CELL) * camera.zoom;
  const [wide, tall] = [Math.min(across, cell * stage.columns), Math.min(down, cell * stage.rows)];
  const left = Math.max(GUTTER, (width - wide) / 2);
  /** @type {(middle: number, whole: number, shown: number) => number} */
  const hidden = (middle, whole, shown) =>
    clamp((middle - 0.5 / camera.zoom) / (1 - 1 / camera.zoom || 1), 0, 1) * (whole - shown);
  const [x0, y0] = [
    left - hidden(camera.x, cell * stage.columns, wide),
    GUTTER - hidden(camera.y, cell * stage.rows, tall),
  ];
  const [x, y] = [x0, y0].map((origin) => (/** @type {number} */ at) => origin + (at - 0.5) * cell);
  return { cell, left, top: GUTTER, right: left + wide, bottom: GUTTER + tall, x, y };
}

/** @type {(surface: Surface, view: View, pointer: number) => void} */
function drawBoard(surface, { cell, left, top, right, bottom, x, y }, pointer) {
  const { context, theme } = surface;
  context.fillStyle = theme.board;
  context.fillRect(left, top, right - left, bottom - top);
  if (pointer > 0 && x(pointer) >= left && x(pointer) <= right) {
    [context.fillStyle, context.globalAlpha] = [theme.mark, 0.14];
    context.fillRect(x(pointer) - cell / 2, top, Math.max(cell, 1), bottom - top);
    context.globalAlpha = 1;
    write(surface, "▼", x(pointer), 7, 13, theme.mark);
  }
  const [lined, numbered] = [cell >= 9 ? 1 : roundStep(30 / cell), roundStep(24 / cell)];
  /** @type {(place: (at: number) => number, low: number, high: number, every: number) => number[]} */
  const visible = (place, low, high, every) => {
    const first = Math.max(1, Math.ceil((low - place(0)) / cell / every)) * every;
    return Array.from(
      { length: Math.floor((high - place(first)) / cell / every) + 1 },
      (_, index) => first + index * every,
    );
  };
  for (const at of visible(x, left, right - cell, lined))
    stroke(
      surface,
      [
        [x(at + 0.5), top],
        [x(at + 0.5), bottom],
      ],
      theme.rule,
      1,
    );
  for (const at of visible(y, top, bottom - cell, lined))
    stroke(
      surface,
      [
        [left, y(at + 0.5)],
        [right, y(at + 0.5)],
      ],
      theme.rule,
      1,
    );
  for (const at of visible(x, left, right, numbered)) write(surface, String(at), x(at), top - 8, 11, theme.soft);
  for (const at of visible(y, top, bottom, numbered)) write(surface, String(at), left - 14, y(at), 11, theme.soft);
  // Walls are solid. Edges that wrap are dashed.
  const corners = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
    [left, top],
  ];
  stroke(surface, corners, theme.soft, 1.5, stage.wraps ? [5, 5] : []);
}

/**
 * The points that a body passes between two poses, as columns and rows.
 * @type {(from: Pose, to: Pose) => number[][]}
 */
function route(from, to) {
  const points = [[from.x, from.y]];
  for (let index = 6; index < to.raw.length; index += 2)
    points.push([Number(to.raw[index + 1]), Number(to.raw[index])]);
  return stage.wraps && points.length > 1 ? points : [...points, [to.x, to.y]];
}

/** @type {(points: number[][], share: number) => {x: number, y: number, dx: number, dy: number}} */
function along(points, share) {
  const legs = points.slice(1).map(([x, y], index) => [x - points[index][0], y - points[index][1]]);
  let left = share * legs.reduce((sum, [dx, dy]) => sum + Math.hypot(dx, dy), 0);
  for (const [index, [dx, dy]] of legs.entries()) {
    const length = Math.hypot(dx, dy);
    if (length > 0 && left <= length) {
      /** @type {(at: number, side: number) => number} */
      const wrapped = (at, side) => (stage.wraps ? ((at - 0.5 + side) % side) + 0.5 : at);
      const [x, y] = [points[index][0] + (dx * left) / length, points[index][1] + (dy * left) / length];
      return { x: wrapped(x, stage.columns), y: wrapped(y, stage.rows), dx, dy };
    }
    left -= length;
  }
  return { x: points[0][0], y: points[0][1], dx: 0, dy: 0 };
}

/** @type {WeakMap<Pose[], Map<number, number[]>>} */
const seatings = new WeakMap();

/**
 * Where in its cell each body sits that has company, and at what scale.
 * @type {(poses: Pose[]) => Map<number, number[]>}
 */
function seats(poses) {
  let seated = seatings.get(poses);
  if (seated) return seated;
  /** @type {Map<number, Pose[]>} */
  const cells = new Map();
  for (const pose of poses) {
    const key = pose.y * (stage.columns + 1) + pose.x;
    if (!cells.get(key)?.push(pose)) cells.set(key, [pose]);
  }
  seated = new Map();
  for (const together of cells.values()) {
    if (together.length === 1) continue;
    const first = Math.atan2(together[0].dy, together[0].dx);
    for (const [index, { number }] of together.entries()) {
      const angle = first + (2 * Math.PI * index) / together.length;
      seated.set(number, [0.25 * Math.cos(angle), 0.25 * Math.sin(angle), together.length > 4 ? 0.42 : 0.58]);
    }
  }
  seatings.set(poses, seated);
  return seated;
}

/** @type {(surface: Surface, view: View, run: Run, frame: number, selected: number) => void} */
function drawTrail(surface, view, run, frame, selected) {
  const poses = (run.tracks.get(selected)?.poses ?? []).filter((pose) => pose.frame <= frame).slice(-12);
  const shifts = stage.wraps ? [-1, 0, 1] : [0];
  for (const [index, pose] of poses.slice(1).entries()) {
    surface.context.globalAlpha = pose.frame === poses.at(-1)?.frame ? 1 : 0.45;
    for (const [across, down] of shifts.flatMap((across) => shifts.map((down) => [across, down]))) {
      const shifted = route(poses[index], pose).map(([x, y]) => [
        view.x(x + across * stage.columns),
        view.y(y + down * stage.rows),
      ]);
      stroke(surface, shifted, surface.theme.accent, 2, [6, 4]);
    }
    ring(surface, view.x(poses[index].x), view.y(poses[index].y), 3, surface.theme.accent);
  }
  surface.context.globalAlpha = 1;
}

/**
 * @param {Surface} surface
 * @param {Run} run
 * @param {import("./paint.js").Moment} moment
 * @param {number} selected 0 for none.
 * @returns {import("./paint.js").Sprite[]}
 */
export function drawGrid(surface, run, { from, to, share }, selected) {
  const { context, theme } = surface;
  const view = gridView(surface);
  /** @type {(start: number, end: number) => number} */
  const blend = (start, end) => start + (end - start) * share;
  drawBoard(surface, view, blend(run.frames[from].raw[3], run.frames[to].raw[3]));
  context.save();
  context.beginPath();
  context.rect(view.left - 1, view.top - 1, view.right - view.left + 2, view.bottom - view.top + 2);
  context.clip();
  drawTrail(surface, view, run, to, selected);

  const [before, after] = [run.poses(from), run.poses(to)];
  const [seatsBefore, seatsAfter] = [before, after].map((poses) => (view.cell >= 12 ? seats(poses) : new Map()));
  const newborn = from === to ? [] : after.filter((pose) => run.tracks.get(pose.number)?.frames[0] === to);
  /** @type {import("./paint.js").Sprite[]} */
  const sprites = [];
  for (const start of [...before, ...newborn]) {
    const { number } = start;
    const end = (from < to && run.pose(number, to)) || start;
    const moving = end === start ? start : along(route(start, end), share);
    const [dx, dy] = moving.dx || moving.dy ? [moving.dx, moving.dy] : [end.dx, end.dy];
    const seat = seatsBefore.get(number) ?? [0, 0, start.frame > from ? 0 : 1];
    const next = seatsAfter.get(number) ?? [0, 0, run.isGone(number, to) ? 0 : 1];
    const [x, y] = [view.x(moving.x + blend(seat[0], next[0])), view.y(moving.y + blend(seat[1], next[1]))];
    if (
      x < view.left - view.cell ||
      x > view.right + view.cell ||
      y < view.top - view.cell ||
      y > view.bottom + view.cell
    )
      continue;
    const bulk = 0.21 + 0.1 * Math.sqrt(Number(end.raw[4]) / run.largest);
    const radius =
      Math.max(view.cell * bulk, sprites.length < 500 && view.cell < 3 ? 3 : 1.8) * blend(seat[2], next[2]);
    sprites.push({ number, x, y, dx, dy, radius, label: String(end.raw[4]) });
  }

  if (from === to && view.cell >= 9) {
    for (const { notable, bodies } of run.events(to)) {
      const pose = notable && run.pose(bodies[0], to);
      if (!pose) continue;
      ring(surface, view.x(pose.x), view.y(pose.y), view.cell * 0.47, theme.mark, [4, 4]);
      if (bodies.every((body) => run.isGone(body, to)))
        write(surface, "×", view.x(pose.x), view.y(pose.y), view.cell * 0.4, theme.mark);
    }
  }
  drawBodies(surface, sprites);
  for (const { number, x, y, radius } of sprites) {
    if (number === selected) ring(surface, x, y, radius * 1.41 + 3, theme.ink);
    if (view.cell < 44 || radius < view.cell * 0.2) continue;
    write(
      surface,
      about.letter + number,
      x - view.cell * 0.3,
      y - view.cell * 0.38,
      clamp(view.cell / 7, 9, 12),
      theme.soft,
    );
  }
  context.restore();
  return sprites;
}
