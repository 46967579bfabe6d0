import { afterEach, expect, test, vi } from "vitest";
import { stored } from "./storage";

function browserWith(items: Record<string, string>) {
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
  });
  return items;
}

afterEach(() => vi.unstubAllGlobals());

test("a value outlasts the page, and leaves other versions alone", () => {
  const items = browserWith({ "doublenine.names.v2": '{"newer":true}' });
  stored<string[]>("names", 1, []).set(["Kari"]);
  expect(stored("names", 1, []).get()).toEqual(["Kari"]);
  expect(items["doublenine.names.v2"]).toBe('{"newer":true}');
});

test.each(["{", "null", "7", "{}"])("a damaged value, %s, gives the fallback", (text) => {
  browserWith({ "doublenine.names.v1": text });
  expect(stored("names", 1, ["Ola"]).get()).toEqual(["Ola"]);
});

test("where storage is refused, the value lasts as long as the page", () => {
  vi.stubGlobal("localStorage", undefined);
  const store = stored("names", 1, "");
  store.set("Kari");
  expect(store.get()).toBe("Kari");
});
