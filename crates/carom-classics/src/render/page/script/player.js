// Where in the run the page is, and how that moves with time.

import { clamp, stage } from "./data.js";
import { ticks } from "./run.js";

const SECONDS_A_PHASE = 0.9;
const SECONDS_A_HALF = 0.35;
/** The share of a phase for which its result stands still. */
const REST = 0.3;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Player {
  /**
   * @param {() => void} draw
   * @param {() => number} pace Asked for afresh each time, since a browser may restore the control by itself.
   */
  constructor(draw, pace) {
    this.draw = draw;
    this.pace = pace;
    this.last = ticks.length - 1;
    /** An index into the ticks, with a fraction while between two. */
    this.position = 0;
    this.target = 0;
    this.playing = false;
    /** When the last picture was drawn, or 0 while at rest. */
    this.drawnAt = 0;
  }

  /** The tick that the text describes: the one being played into, or stepped to. */
  get index() {
    return this.playing ? Math.ceil(this.position) : this.target;
  }

  /** @returns {{before: bigint, after: bigint, share: number}} The ticks on either side of the picture. */
  get between() {
    const [floor, ceiling] = [Math.floor(this.position), Math.ceil(this.position)];
    const share = stage.line ? this.position - floor : Math.min(1, (this.position - floor) / (1 - REST));
    if (reducedMotion.matches || share === 1) return { before: ticks[ceiling], after: ticks[ceiling], share: 0 };
    return {
      before: ticks[floor],
      after: ticks[ceiling],
      share: stage.line ? share : share * share * (3 - 2 * share),
    };
  }

  /** @param {number} index */
  jump(index) {
    this.position = this.target = clamp(index, 0, this.last);
    this.playing = false;
    this.draw();
  }

  /** @param {number} by 1 or -1. */
  step(by) {
    this.jump(this.index);
    if (reducedMotion.matches) return this.jump(this.index + by);
    this.target = clamp(this.target + by, 0, this.last);
    this.wake();
  }

  toggle() {
    if (this.playing) return this.jump(this.index);
    if (this.target === this.last) this.position = 0;
    this.playing = true;
    this.target = this.last;
    this.wake();
  }

  wake() {
    if (!this.drawnAt) requestAnimationFrame(this.advance);
    this.drawnAt = performance.now();
    this.draw();
  }

  advance = () => {
    const now = performance.now();
    const leg = Math.min(Math.floor(this.position), this.last - 1);
    // On a line, speed stays true unless that would make a wait tedious.
    const seconds =
      stage.line && leg >= 0 ? Math.min(2, Number(ticks[leg + 1] - ticks[leg]) * SECONDS_A_HALF) : SECONDS_A_PHASE;
    const stride = (Math.min(now - this.drawnAt, 100) / 1000 / seconds) * this.pace() * (this.playing ? 1 : 1.5);
    this.position = clamp(this.target, this.position - stride, this.position + stride);
    const arrived = this.position === this.target;
    this.playing &&= !arrived;
    this.drawnAt = arrived ? 0 : now;
    if (!arrived) requestAnimationFrame(this.advance);
    this.draw();
  };
}
