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

/** What must be seen, in the layout's units, and where on the screen it must not lie, in pixels. */
export interface Scene {
  bounds: Bounds;
  pieces: Bounds[];
  obstacles: Bounds[];
  /** Pixels to keep free round each piece. */
  margin: number;
}

const SMALLEST = 3;
const LARGEST = 60;
/** Each try at getting clear of the obstacles is this much smaller than the last. */
const SHRINK = 0.98;
const SHIFTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((step) => step / 10);

function isClear({ x, y, scale }: Camera, { pieces, obstacles, margin }: Scene): boolean {
  return obstacles.every(([left, top, right, bottom]) =>
    pieces.every(
      (piece) =>
        piece[2] * scale + x + margin <= left ||
        piece[0] * scale + x - margin >= right ||
        piece[3] * scale + y + margin <= top ||
        piece[1] * scale + y - margin >= bottom,
    ),
  );
}

/**
 * Shows the whole scene as large as it can be without going under an obstacle, but never so near
 * that a few tiles look silly. It gives up a little size to stay in the middle.
 */
export function fit(scene: Scene, { width, height }: Size): Camera {
  const [left, top, right, bottom] = scene.bounds;
  const [across, down] = [width - 2 * scene.margin, height - 2 * scene.margin];
  const nearest = Math.min(38, Math.max(25, Math.min(width, height) / 16));
  const whole = Math.max(0, Math.min(nearest, across / (right - left), down / (bottom - top)));
  const placed = (scale: number, rightwards: number, downwards: number) => ({
    scale,
    x: scene.margin + (across - (right - left) * scale) * rightwards - left * scale,
    y: scene.margin + (down - (bottom - top) * scale) * downwards - top * scale,
  });
  let [best, worth] = [placed(whole, 0.5, 0.5), whole / 3];
  for (let scale = whole; scale > worth; scale *= SHRINK) {
    const clear = SHIFTS.flatMap((x) => SHIFTS.map((y) => placed(scale, x, y))).filter((camera) =>
      isClear(camera, scene),
    );
    const mean = (axis: "x" | "y") => clear.reduce((sum, camera) => sum + camera[axis], 0) / clear.length;
    const middle = { scale, x: mean("x"), y: mean("y") };
    const [closest] = clear.sort((a, b) => distance(a, middle) - distance(b, middle));
    if (!closest) continue;
    const camera = isClear(middle, scene) ? middle : closest;
    const aside = Math.abs(camera.x - placed(scale, 0.5, 0.5).x) / width;
    if (scale * (1 - aside) > worth) [best, worth] = [camera, scale * (1 - aside)];
  }
  return best;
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
