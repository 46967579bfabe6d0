import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../api/http";
import type { Schemas } from "../api/types";
import { language } from "../i18n";
import { toast } from "../shell/announcer";
import { stored } from "../shell/storage";
import { useStore } from "../shell/store";

export type Draft = Required<Schemas["PositionDraft"]>;
export type Verdict = Schemas["DraftVerdict"];

export const NO_TILES = { hand: [], taps: [], counts: [], lacks: [], marked: [], totals: [], number: 0 };

/** Wrapped in a list, so that a backup never mixes the fields of two drafts. */
const kept = stored<Draft[]>("position-draft", 1, []);
const BLANK: Draft = { rules: { name: "", game: "block", options: {} }, players: 2, ...NO_TILES };
const current = () => kept.get()[0] ?? BLANK;

/** Taps count at once, whatever the connection. The service is asked about one draft at a time. */
export function useDraft() {
  const draft = useStore(kept)[0] ?? BLANK;
  const [answer, setAnswer] = useState<{ of?: Draft; verdict?: Verdict; error?: Error }>({});
  const asking = useRef(false);
  const judged = useRef(draft.taps.join());
  const change = (edit: (draft: Draft) => Partial<Draft>) => kept.set([{ ...current(), ...edit(current()) }]);

  async function ask() {
    if (asking.current) return;
    asking.current = true;
    const body = current();
    try {
      const verdict = await post("/api/study/draft", { body });
      setAnswer({ of: body, verdict });
      if (verdict.refused) toast(verdict.refused.message);
      // Taps that only other rules would allow are kept, until the table is tapped again.
      const tapped = judged.current !== body.taps.join();
      judged.current = body.taps.join();
      if (verdict.refused && tapped && body.taps.every((tap, at) => tap === current().taps[at]))
        change(({ taps }) => ({ taps: [...verdict.taps, ...taps.slice(body.taps.length)] }));
    } catch (error) {
      setAnswer(({ verdict }) => ({ of: body, verdict, error: error as Error }));
    }
    asking.current = false;
    if (body !== current()) await ask();
  }

  useEffect(() => void ask(), [draft, language()]);
  return { draft, change, ...answer, settled: answer.of === draft && !answer.error, retry: () => void ask() };
}
