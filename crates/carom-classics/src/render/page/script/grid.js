// Draws a grid, with its bodies gliding, turning, wrapping, appearing and going.

import { about, clamp, stage } from "./data.js";
import { along, journeysOf, route } from "./journeys.js";
import { camera, drawBodies, ring, roundStep, stroke, write, writeWhole } from "./paint.js";
import { drawSwarm } from "./swarm.js";

/**
 * @typedef {import("./run.js").Run} Run
 * @typedef {import("./paint.js").Surface} Surface
 * @typedef {{cell: number, left: number, top: number, right: number, bottom: number,
 *   x: (column: number) => number, y: (row: number) => number}} View
 */

const GUTTER = 28;
const LARGEST_CELL = 110;
/** More bodies than this, in cells too small for their numbers, are drawn the quick way. */
const SWARM = 500;
const LEAST_LABELLED_CELL = 22;

/** @type {(width: number) => number} */
export const gridHeight = (width) =>
  GUTTER + Math.max(Math.min((width - GUTTER) / stage.columns, LARGEST_CELL) * stage.rows, 90);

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
  const [lined, numbered] = [
    cell >= 9 ? 1 : roundStep(30 / cell),
    roundStep(Math.max(24, 8 * String(stage.columns).length) / cell),
  ];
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
  for (const at of visible(x, left, right, numbered)) writeWhole(surface, String(at), x(at), top - 8, 11, theme.soft);
  for (const at of visible(y, top, bottom, numbered)) writeWhole(surface, String(at), left - 14, y(at), 11, theme.soft);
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
export function drawGrid(surface, run, { from, to, share, isAtFrame }, selected) {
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

  /** @type {import("./paint.js").Sprite[]} */
  const sprites = [];
  for (const journey of journeysOf(run, from, to, view.cell >= 12)) {
    const { end, fromSeat, toSeat, label } = journey;
    const moving = along(journey, share);
    const x = view.x(moving.x + blend(fromSeat[0], toSeat[0]));
    const y = view.y(moving.y + blend(fromSeat[1], toSeat[1]));
    if (
      x < view.left - view.cell ||
      x > view.right + view.cell ||
      y < view.top - view.cell ||
      y > view.bottom + view.cell
    )
      continue;
    const bulk = 0.21 + 0.1 * Math.sqrt(Number(end.raw[4]) / run.largest);
    const radius =
      Math.max(view.cell * bulk, sprites.length < SWARM && view.cell < 3 ? 3 : 1.8) * blend(fromSeat[2], toSeat[2]);
    sprites.push({ number: end.number, x, y, dx: moving.dx, dy: moving.dy, radius, label });
  }

  if (isAtFrame && view.cell >= 9) {
    for (const { rank, bodies } of run.events(to)) {
      const pose = rank > 0 && run.pose(bodies[0], to);
      if (!pose) continue;
      ring(surface, view.x(pose.x), view.y(pose.y), view.cell * 0.47, theme.mark, [4, 4]);
      if (bodies.every((body) => run.isGone(body, to)))
        write(surface, "×", view.x(pose.x), view.y(pose.y), view.cell * 0.4, theme.mark);
    }
  }
  const isASwarm = sprites.length > SWARM && view.cell < LEAST_LABELLED_CELL;
  (isASwarm ? drawSwarm : drawBodies)(surface, sprites);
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
