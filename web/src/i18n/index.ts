import { settings } from "../shell/settings";

export const LANGUAGES = { en: "English", nb: "Norsk bokmål", es: "Español" } as const;
export type Language = keyof typeof LANGUAGES;
export type Catalogue = Record<string, Record<Language, string>>;

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never;
type Needed<Text> = Names<Text> | (Text extends `${string}|${string}` ? "count" : never);
type Values<Text> = [Needed<Text>] extends [never] ? [] : [Record<Needed<Text>, string | number>];

export interface Strings<C extends Catalogue> {
  <Key extends keyof C>(key: Key, ...values: Values<C[Key]["en"]>): string;
  catalogue: C;
}

/** The first of the browser's languages that we speak. Every kind of Norwegian reads Bokmål. */
export function pickLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const code = tag
      .toLowerCase()
      .replace(/-.*/, "")
      .replace(/^n[on]$/, "nb");
    if (code in LANGUAGES) return code as Language;
  }
  return "en";
}

export function language(): Language {
  const chosen = settings().language;
  return chosen in LANGUAGES ? (chosen as Language) : pickLanguage(globalThis.navigator?.languages ?? []);
}

/** Fills `{name}` placeholders. In "one|other", the value `count` chooses the form. */
export function fill(template: string, values: Record<string, string | number> = {}): string {
  const [one = "", other = one] = template.split("|");
  return (values.count === 1 ? one : other).replace(/\{(\w+)\}/g, (_, name: string) => `${values[name]}`);
}

/** A folder's strings. The compiler refuses a missing language, key or placeholder value. */
export function defineStrings<const C extends Catalogue>(catalogue: C): Strings<C> {
  const translate = (key: keyof C, values?: Record<string, string | number>) =>
    fill(catalogue[key]?.[language()] ?? "", values);
  return Object.assign(translate, { catalogue }) as Strings<C>;
}

/** "1, 4 and 7", or with "or", in the reader's language. */
export function listed(items: readonly (string | number)[], word: "and" | "or" = "and"): string {
  const type = word === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat(language() === "en" ? "en-GB" : language(), { type }).format(items.map(String));
}

/** Joins sentences, whether or not each brought its full stop. */
export function sentences(parts: (string | false | null | undefined)[]): string {
  return parts.flatMap((part) => (part ? [/[.!?…]$/.test(part) ? part : `${part}.`] : [])).join(" ");
}
