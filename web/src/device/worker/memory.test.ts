import { expect, test } from "vitest";
import { imageOf, restore, sizeOf } from "./memory";

test("an image holds only the pages in use, and restores every byte", () => {
  const heap = new Uint8Array(5 * 4096);
  heap[4095] = heap[3 * 4096] = 7;
  const image = imageOf(new Uint8Array(), heap);
  expect([image.pages.byteLength, sizeOf(image)]).toEqual([2 * 4096, heap.length]);
  const other = new Uint8Array(heap.length).fill(1);
  restore(image, other);
  expect(other).toEqual(heap);
});
