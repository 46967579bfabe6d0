import { useState } from "preact/hooks";

/**
 * Names this visit to this page. A reload, Back and a change of language keep the name, and a
 * link that leads here again gives a new one.
 */
function visit(): string {
  const state = history.state as { visit?: string } | null;
  const name = state?.visit ?? Math.random().toString(36).slice(2);
  if (!state?.visit) history.replaceState({ ...state, visit: name }, "");
  return name;
}

/** Where the browser refuses storage, drafts still outlast a change of language. */
const inMemory = new Map<string, unknown>();

const keyOf = (name: string) => `doublenine-draft ${name} ${visit()}`;

function read<T>(key: string): T | undefined {
  try {
    return (inMemory.get(key) ?? JSON.parse(sessionStorage.getItem(key) ?? "")) as T;
  } catch {
    return undefined;
  }
}

function write(key: string, value: unknown): void {
  inMemory.set(key, value);
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It is in memory.
  }
}

/** Like `useState`, for what must not be lost when the page starts afresh. */
export function useDraft<T>(name: string, start: () => T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => read<T>(keyOf(name)) ?? start());
  function change(next: T) {
    write(keyOf(name), next);
    setValue(next);
  }
  return [value, change];
}
