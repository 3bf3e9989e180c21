// What each body on a grid does between two frames. It is worked out once, and drawn many times.

import { stage } from "./data.js";

/**
 * @typedef {import("./run.js").Pose} Pose
 * @typedef {import("./run.js").Run} Run
 *
 * A seat is a shift across and down within the cell, and a scale.
 * @typedef {{end: Pose, points: number[][], length: number, fromSeat: number[], toSeat: number[], label: string}} Journey
 */

const ALONE = [0, 0, 1];
const ABSENT = [0, 0, 0];

/**
 * The points that a body passes between two poses, as columns and rows.
 * @type {(from: Pose, to: Pose) => number[][]}
 */
export function route(from, to) {
  const points = [[from.x, from.y]];
  for (let index = 6; index < to.raw.length; index += 2)
    points.push([Number(to.raw[index + 1]), Number(to.raw[index])]);
  return stage.wraps && points.length > 1 ? points : [...points, [to.x, to.y]];
}

/** @type {(one: number[], other: number[]) => number} */
const distance = (one, other) => Math.max(Math.abs(other[0] - one[0]), Math.abs(other[1] - one[1]));

/** @type {(at: number, side: number) => number} */
const wrapped = (at, side) => (stage.wraps ? ((at - 0.5 + side) % side) + 0.5 : at);

/** @type {(journey: Journey, share: number) => {x: number, y: number, dx: number, dy: number}} */
export function along({ end, points, length }, share) {
  let left = share * length;
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1];
    const leg = distance(from, points[index]);
    if (leg > 0 && left <= leg) {
      const dx = (points[index][0] - from[0]) / leg;
      const dy = (points[index][1] - from[1]) / leg;
      return { x: wrapped(from[0] + dx * left, stage.columns), y: wrapped(from[1] + dy * left, stage.rows), dx, dy };
    }
    left -= leg;
  }
  return end;
}

/** @type {WeakMap<Pose[], Map<number, number[]>>} */
const seatings = new WeakMap();

/**
 * Where in its cell a body sits that shares the cell, and at what scale.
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

/** @type {WeakMap<Run, {key: string, journeys: Journey[]}>} */
const latest = new WeakMap();

/**
 * With `areSeated`, bodies that share a cell sit apart in it.
 * @type {(run: Run, from: number, to: number, areSeated: boolean) => Journey[]}
 */
export function journeysOf(run, from, to, areSeated) {
  const key = [from, to, areSeated].join();
  const known = latest.get(run);
  if (known?.key === key) return known.journeys;
  const before = run.poses(from);
  const after = run.poses(to);
  const seatsBefore = areSeated ? seats(before) : undefined;
  const seatsAfter = areSeated ? seats(after) : undefined;
  const newborn = from === to ? [] : after.filter((pose) => run.tracks.get(pose.number)?.frames[0] === to);
  const journeys = [...before, ...newborn].map((start) => {
    const end = (from < to && run.pose(start.number, to)) || start;
    const points = end === start ? [] : route(start, end);
    return {
      end,
      points,
      length: points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? point, point), 0),
      fromSeat: seatsBefore?.get(start.number) ?? (start.frame > from ? ABSENT : ALONE),
      toSeat: seatsAfter?.get(start.number) ?? (run.isGone(start.number, to) ? ABSENT : ALONE),
      label: String(end.raw[4]),
    };
  });
  latest.set(run, { key, journeys });
  return journeys;
}
