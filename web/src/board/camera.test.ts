import { expect, test } from "vitest";
import { type Bounds, fit, pinch, shows, tether } from "./camera";

const PHONE = { width: 350, height: 380 };
const LONG: Bounds = [-40, -3, 25, 12];
const alone = (bounds: Bounds) => ({ bounds, pieces: [bounds], obstacles: [], margin: 6 });

test("the tiles keep clear of a seat, and use the corner beside it", () => {
  const bounds: Bounds = [0, 0, 30, 30];
  const seat: Bounds = [0, 0, 150, 100];
  const corner = { ...alone(bounds), obstacles: [seat] };
  const solid = fit(corner, PHONE);
  expect(solid.x >= 150 || solid.y >= 100).toBe(true);
  const pieces: Bounds[] = [
    [28, 0, 30, 30],
    [0, 28, 30, 30],
  ];
  expect(fit({ ...corner, pieces }, PHONE).scale).toBe(fit(alone(bounds), PHONE).scale);
});

test("a fitted camera shows every corner", () => {
  const camera = fit(alone(LONG), PHONE);
  expect(shows(camera, { x: -40, y: -3 }, PHONE)).toBe(true);
  expect(shows(camera, { x: 25, y: 12 }, PHONE)).toBe(true);
  expect(shows(camera, { x: 30, y: 12 }, PHONE)).toBe(false);
});

test("a thin line stays in the middle, though it could be a little larger beside the seat", () => {
  const camera = fit({ ...alone([-1, 0, 1, 16]), obstacles: [[100, 0, 250, 50]] }, PHONE);
  expect(camera.x).toBeCloseTo(PHONE.width / 2);
});

test("a lone tile does not fill the screen", () => {
  expect(fit(alone([-2, -1, 2, 1]), PHONE).scale * 4).toBeLessThan(PHONE.width / 3);
});

test("a pinch keeps the point between the fingers under them", () => {
  const camera = pinch({ x: 10, y: 20, scale: 10 }, { x: 110, y: 70 }, { x: 150, y: 90 }, 2);
  expect([10 * camera.scale + camera.x, 5 * camera.scale + camera.y]).toEqual([150, 90]);
});

test("the tiles cannot be panned out of sight", () => {
  const camera = tether({ x: 9000, y: -9000, scale: 20 }, LONG, PHONE);
  expect(shows(camera, { x: -40, y: 12 }, PHONE)).toBe(true);
});
