// Draws thousands of tiny bodies by setting pixels. Filling a path for each would take most of a frame's time.

import { LINES } from "./paint.js";

const HEADINGS = 8;

/** Each of the colours as one opaque pixel, in this machine's byte order. */
const PIXELS = LINES.map((colour) => {
  const bytes = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
});

const buffer = { canvas: document.createElement("canvas"), image: new ImageData(1, 1) };

/** @type {Map<number, number[]>} */
const stamps = new Map();

/**
 * An arrowhead's pixels, as pairs of offsets across and down.
 * @type {(heading: number, halves: number) => number[]}
 */
function stamp(heading, halves) {
  const key = halves * HEADINGS + heading;
  let offsets = stamps.get(key);
  if (offsets) return offsets;
  offsets = [];
  const radius = halves / 2;
  const cos = Math.cos((2 * Math.PI * heading) / HEADINGS);
  const sin = Math.sin((2 * Math.PI * heading) / HEADINGS);
  for (let down = -halves; down <= halves; down++) {
    for (let across = -halves; across <= halves; across++) {
      const fromTip = 1.41 * radius - (across * cos + down * sin);
      const aside = Math.abs(down * cos - across * sin);
      if (fromTip <= 2.41 * radius && aside <= fromTip / 2.41 + 0.25) offsets.push(across, down);
    }
  }
  stamps.set(key, offsets);
  return offsets;
}

/** @type {(surface: import("./paint.js").Surface, sprites: import("./paint.js").Sprite[]) => void} */
export function drawSwarm(surface, sprites) {
  const { width, height } = surface.context.canvas;
  if (buffer.image.width !== width || buffer.image.height !== height) {
    Object.assign(buffer.canvas, { width, height });
    buffer.image = new ImageData(width, height);
  }
  const pixels = new Uint32Array(buffer.image.data.buffer).fill(0);
  const scale = devicePixelRatio;
  for (const { number, x, y, dx, dy, radius } of sprites) {
    const halves = Math.round(2 * radius * scale);
    if (halves === 0) continue;
    const heading = Math.round((Math.atan2(dy, dx) * HEADINGS) / (2 * Math.PI) + HEADINGS) % HEADINGS;
    const offsets = stamp(heading, halves);
    const pixel = PIXELS[(number - 1) % PIXELS.length];
    const middle = Math.floor(x * scale);
    const level = Math.floor(y * scale);
    for (let index = 0; index < offsets.length; index += 2) {
      const column = middle + offsets[index];
      const row = level + offsets[index + 1];
      if (column >= 0 && column < width && row >= 0 && row < height) pixels[row * width + column] = pixel;
    }
  }
  buffer.canvas.getContext("2d")?.putImageData(buffer.image, 0, 0);
  surface.context.drawImage(buffer.canvas, 0, 0, width / scale, height / scale);
}
