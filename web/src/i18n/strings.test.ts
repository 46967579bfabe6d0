import { expect, test } from "vitest";
import { type Catalogue, fill, LANGUAGES, pickLanguage } from ".";

const modules = import.meta.glob<{ t: { catalogue: Catalogue } }>("../**/strings.ts", { eager: true });
const placeholders = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();

test.each(Object.entries(modules))("%s says everything in every language", (_, { t }) => {
  for (const [key, texts] of Object.entries(t.catalogue)) {
    expect(Object.keys(texts).sort(), key).toEqual(Object.keys(LANGUAGES).sort());
    for (const text of Object.values(texts)) {
      expect(text.trim(), key).not.toBe("");
      expect(placeholders(text), key).toEqual(placeholders(texts.en));
    }
  }
});

test("the language is the browser's first that we speak", () => {
  expect(pickLanguage(["de", "es-CU", "en"])).toBe("es");
  expect(pickLanguage(["nn-NO"])).toBe("nb");
  expect(pickLanguage(["no"])).toBe("nb");
  expect(pickLanguage(["fr"])).toBe("en");
});

test("a count chooses the form, and a name stays as it was typed", () => {
  const template = "{name}: one tile|{name}: {count} tiles";
  expect(fill(template, { name: "a|{count}$&", count: 1 })).toBe("a|{count}$&: one tile");
  expect(fill(template, { name: "Ola", count: 0 })).toBe("Ola: 0 tiles");
});
