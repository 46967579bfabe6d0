export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A table point p, in the layout's units, shows at `p * scale + (x, y)` pixels. */
export interface Camera extends Point {
  scale: number;
}

export type Bounds = readonly [left: number, top: number, right: number, bottom: number];

const MARGIN = 1.2;
/** Pixels more, since the ends' marks keep their size when the tiles get small. */
const INSET = 4;
const SMALLEST = 3;
const LARGEST = 60;

/** Shows all of `bounds`, centred, but never so near that a few tiles look silly. */
export function fit([left, top, right, bottom]: Bounds, { width, height }: Size): Camera {
  const nearest = Math.min(32, Math.max(22, Math.min(width, height) / 16));
  const filling = (pixels: number, units: number) => Math.max(0, pixels - 2 * INSET) / (units + 2 * MARGIN);
  const scale = Math.min(nearest, filling(width, right - left), filling(height, bottom - top));
  return { scale, x: (width - (left + right) * scale) / 2, y: (height - (top + bottom) * scale) / 2 };
}

/** Zooms by `factor` so that what showed at `from` shows at `to`. */
export function pinch(camera: Camera, from: Point, to: Point, factor: number): Camera {
  const scale = Math.min(LARGEST, Math.max(SMALLEST, camera.scale * factor));
  const ratio = scale / camera.scale;
  return { scale, x: to.x - (from.x - camera.x) * ratio, y: to.y - (from.y - camera.y) * ratio };
}

/** Stops a pan before the tiles are lost: the middle of the screen stays within `bounds`. */
export function tether(camera: Camera, [left, top, right, bottom]: Bounds, { width, height }: Size): Camera {
  const within = (at: number, middle: number, low: number, high: number) =>
    Math.min(middle - low * camera.scale, Math.max(middle - high * camera.scale, at));
  return {
    ...camera,
    x: within(camera.x, width / 2, left, right),
    y: within(camera.y, height / 2, top, bottom),
  };
}

export function shows(camera: Camera, point: Point, { width, height }: Size): boolean {
  const x = point.x * camera.scale + camera.x;
  const y = point.y * camera.scale + camera.y;
  return x >= 0 && x <= width && y >= 0 && y <= height;
}

export function between(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
