// One run, indexed so that any frame's bodies can be found at once.

import { about, lastAtMost, rawRuns, stage } from "./data.js";

/**
 * A body as one frame left it. On a line, `x` is its place at `time`.
 * @typedef {object} Pose
 * @property {number} number
 * @property {number} frame
 * @property {number} time
 * @property {number} x
 * @property {number} y
 * @property {number} dx
 * @property {number} dy
 * @property {import("./data.js").RawBody} raw
 *
 * @typedef {{poses: Pose[], frames: number[], gone: number}} Track
 * @typedef {{rank: number, bodies: number[], sentence: import("./data.js").Sentence}} Happening
 *
 * @typedef {object} Frame
 * @property {import("./data.js").Exact} step
 * @property {number} phase Its place within its step, from 1.
 * @property {number} time In seconds, on a line.
 * @property {import("./data.js").RawFrame} raw
 */

const PHASES_A_STEP = 8n;
export const KEY_RANK = 2;

export class Run {
  /**
   * @param {import("./data.js").RunInfo} info
   * @param {import("./data.js").RawFrame[]} rawFrames
   */
  constructor(info, rawFrames) {
    this.info = info;
    /** @type {Frame[]} */
    this.frames = [];
    /** @type {Map<number, Track>} */
    this.tracks = new Map();
    /**
     * When each frame comes, exactly, on a scale that all runs share. On a line, that is half seconds.
     * @type {bigint[]}
     */
    this.ticks = [];
    /** @type {Map<number, Pose[]>} */
    this.recent = new Map();
    this.largest = 1;

    rawFrames.forEach((raw, frame) => {
      const before = this.frames.at(-1);
      const phase = before?.step === raw[0] ? before.phase + 1 : 1;
      const time = Number(raw[1]) / 2;
      this.frames.push({ step: raw[0], phase, time, raw });
      this.ticks.push(stage.line ? BigInt(raw[1]) : BigInt(raw[0]) * PHASES_A_STEP + BigInt(phase));
      for (const body of raw[6]) this.add(body, frame, time);
      for (const number of raw[5]) {
        const track = this.tracks.get(number);
        if (track) track.gone = frame;
      }
    });
  }

  /**
   * @param {import("./data.js").RawBody} raw
   * @param {number} frame
   * @param {number} time
   */
  add(raw, frame, time) {
    const [number, heading] = [Number(raw[0]), Number(raw[3])];
    const track = this.tracks.get(number) ?? { poses: [], frames: [], gone: Infinity };
    const [x, y] = [Number(raw[2]) / (stage.line ? 2 : 1), Number(raw[1])];
    track.poses.push({ number, frame, time, x, y, dx: (heading % 3) - 1, dy: Math.floor(heading / 3) - 1, raw });
    track.frames.push(frame);
    this.tracks.set(number, track);
    this.largest = Math.max(this.largest, Number(raw[4]));
  }

  /** @type {(tick: bigint) => number} */
  frameAt = (tick) => Math.max(0, lastAtMost(this.ticks, tick));

  /**
   * @param {number} number
   * @param {number} frame
   * @returns {Pose | undefined} Also in the frame that removes it.
   */
  pose(number, frame) {
    const track = this.tracks.get(number);
    return track && frame <= track.gone ? track.poses[lastAtMost(track.frames, frame)] : undefined;
  }

  /** @type {(number: number, frame: number) => boolean} */
  isGone = (number, frame) => (this.tracks.get(number)?.gone ?? 0) <= frame;

  /**
   * Where a body is on a line, in halves. A float would round a long rod's places.
   * @type {(pose: Pose, tick: bigint) => bigint}
   */
  exactPlace = (pose, tick) => BigInt(pose.raw[2]) + BigInt(pose.dx) * (tick - this.ticks[pose.frame]);

  /**
   * The bodies on the board after a frame.
   * @param {number} frame
   * @returns {Pose[]}
   */
  poses(frame) {
    let poses = this.recent.get(frame);
    if (poses) return poses;
    poses = [];
    for (const track of this.tracks.values()) {
      if (track.frames[0] > frame) break; // Tracks are in order of birth.
      if (frame < track.gone) poses.push(track.poses[lastAtMost(track.frames, frame)]);
    }
    if (this.recent.size > 4) this.recent.clear();
    this.recent.set(frame, poses);
    return poses;
  }

  /**
   * @param {number} frame
   * @returns {Happening[]}
   */
  events(frame) {
    return this.frames[frame].raw[7].map((raw) => {
      const end = 2 + Number(raw[1]);
      return { rank: Number(raw[0]), bodies: raw.slice(2, end).map(Number), sentence: raw.slice(end) };
    });
  }

  /**
   * @param {import("./data.js").Sentence} sentence
   * @returns {string}
   */
  say(sentence) {
    let next = 1;
    return this.info.templates[Number(sentence[0])].replace(/#/g, () => String(sentence[next++]));
  }
}

export const runs = about.runs.map((info, index) => new Run(info, rawRuns[index]));

/** Every run's, ascending. A position in the page is an index into these. */
export const ticks = [...new Set(runs.flatMap((run) => run.ticks))].sort((one, other) => Number(one - other));

/**
 * The body being followed. Its number is 0 if there is none.
 * @typedef {{number: number, run: Run}} Selected
 */

/**
 * The number that the selected body has in `run`, or 0. Runs share only the bodies that they began with.
 * @type {(selected: Selected, run: Run) => number}
 */
export const numberIn = ({ number, run: own }, run) =>
  run === own || own.tracks.get(number)?.frames[0] === 0 ? number : 0;
