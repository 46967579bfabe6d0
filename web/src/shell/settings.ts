import type { Language } from "../i18n";
import { stored } from "./storage";
import { useStore } from "./store";

export interface Settings {
  language: Language | "auto";
  theme: "auto" | "light" | "dark";
  numerals: boolean;
  sound: boolean;
  /** Single letters are commands at the table. Speech input users may want them off. */
  letterKeys: boolean;
  name: string;
}

const DEFAULTS: Settings = {
  language: "auto",
  theme: "auto",
  numerals: false,
  sound: false,
  letterKeys: true,
  name: "",
};
const saved = stored<Partial<Settings>>("settings", 1, {});

export function settings(): Settings {
  return { ...DEFAULTS, ...saved.get() };
}

export function changeSettings(change: Partial<Settings>): void {
  saved.set({ ...saved.get(), ...change });
}

export function useSettings(): Settings {
  useStore(saved);
  return settings();
}
