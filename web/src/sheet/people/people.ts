/** The people whom this device knows, and the history of their matches. */
import { useEffect, useState } from "preact/hooks";
import { device, server } from "../../api/backend";
import { ApiError, post } from "../../api/http";
import type { Schemas } from "../../api/types";
import { bundle } from "../../device/bundle";
import { python } from "../../device/python";
import { language } from "../../i18n";
import { stored } from "../../shell/storage";
import { useStore } from "../../shell/store";
import { digest, folded } from "../ids";
import { hostOf, known, linkOf, links } from "../log/links";
import { gather, PATIENCE_MS } from "../log/exchange";
import type { Person, Player } from "../types";

export type History = Schemas["SheetHistory"];

const MATCHES_KEPT = 50;
const MS_A_SHEET = 50;

/** People who were merged: who each id really is, and the name that it had. */
export const merges = stored<Record<string, { was: string; is: Person } | undefined>>("sheetPeople", 1, {});
/** The history as it was last worked out, to draw at once. */
const lastHistory = stored<History | null>("sheetHistory", 2, null);

export function merge(one: Person, into: Person): void {
  const moved = Object.entries(merges.get()).map(([id, merged]) => [
    id,
    merged && merged.is.id === one.id ? { ...merged, is: into } : merged,
  ]);
  merges.set({ ...Object.fromEntries(moved), [one.id ?? ""]: { was: one.name, is: into } });
}

async function loadHistory(): Promise<History> {
  const sheets = known.get();
  const same = Object.fromEntries(
    Object.entries(merges.get()).flatMap(([id, merged]) => (merged ? [[id, merged.is]] : [])),
  );
  const [body, usual] = [{ sheets, same }, server()];
  if (!sheets.length) return { matches: [], players: [], pairs: [], people: [] };
  if (usual && sheets.every((id) => hostOf(id)?.origin === usual.origin && !linkOf(id).unsent)) {
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS + sheets.length * MS_A_SHEET);
      return await post("/api/sheets/history", { body, via: usual, signal });
    } catch (error) {
      const hasAll = sheets.every((id) => linkOf(id).onDevice);
      if (!bundle || !(error instanceof ApiError) || !(hasAll || python.get().phase === "up")) throw error;
    }
  } else await gather();
  return post("/api/sheets/history", { body, via: device });
}

export function useHistory() {
  const [fresh, setFresh] = useState<{ data?: History; error?: Error }>({});
  const [attempt, setAttempt] = useState(0);
  const unsent = Object.values(useStore(links)).filter((each) => each?.unsent).length;
  const inputs = [language(), useStore(merges), useStore(known).length, unsent, attempt];
  useEffect(() => {
    let current = true;
    loadHistory().then(
      (data) => {
        if (!current) return;
        lastHistory.set({ ...data, matches: data.matches.slice(0, MATCHES_KEPT) });
        setFresh({ data });
      },
      (error: Error) => current && setFresh(({ data }) => ({ data, error })),
    );
    return () => void (current = false);
  }, inputs);
  return {
    ...fresh,
    data: fresh.data ?? lastHistory.get() ?? undefined,
    retry: () => setAttempt(attempt + 1),
  };
}

/** The most recent first. */
export function usePeople(): Person[] {
  return useHistory().data?.people ?? [];
}

/** Whom a typed name means: somebody known, or else somebody new. */
export function personNamed(typed: string, people: Person[]): Person {
  const name = typed.trim().replace(/\s+/g, " ");
  const merged = Object.values(merges.get()).find((each) => each && folded(each.was) === folded(name));
  const found = people.find((person) => folded(person.name) === folded(name)) ?? merged?.is;
  // Whoever takes the trouble to type the accents is right about them.
  const isBetter = found && !merged && /^[ -~]*$/.test(found.name) && !/^[ -~]*$/.test(name);
  return found ? { ...found, name: isBetter ? name : found.name } : { name };
}

/** A column for these people. Its id follows from their names, as it will on any other device. */
export function playerOf(people: Person[], unnamed = "", taken: Player[] = []): Player {
  const name = people.map((person) => person.name).join(" & ") || unnamed;
  let id = digest(
    people
      .map((person) => folded(person.name))
      .sort()
      .join("&") || unnamed,
  );
  while (taken.some((player) => player.id === id)) id = digest(id);
  return { id, name, people };
}
