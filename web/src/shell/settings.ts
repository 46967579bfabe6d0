import { stored } from "./storage";
import { useStore } from "./store";

export interface Settings {
  /** A key of `LANGUAGES`, or "auto". */
  language: string;
  theme: "auto" | "light" | "dark";
  /** For poor eyesight: large text, and black-on-white tiles that are never dimmed. */
  large: boolean;
  /** With `large`, the browser reads moves and scores aloud. Screen reader users may want it off. */
  spoken: boolean;
  numerals: boolean;
  sound: boolean;
  /** Single letters are commands at the table. Speech input users may want them off. */
  letterKeys: boolean;
  name: string;
  /** What Play on the first page starts. */
  game: string;
  level: string;
}

const DEFAULTS: Settings = {
  language: "auto",
  theme: "auto",
  large: false,
  spoken: true,
  numerals: false,
  sound: false,
  letterKeys: true,
  name: "",
  game: "block",
  level: "medium",
};
const saved = stored<Partial<Settings>>("settings", 1, {});

export function settings(): Settings {
  return { ...DEFAULTS, ...saved.get() };
}

export function changeSettings(change: Partial<Settings>): void {
  saved.set({ ...saved.get(), ...change });
}

export const watchSettings = saved.watch;

export function useSettings(): Settings {
  useStore(saved);
  return settings();
}
