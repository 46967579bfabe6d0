import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { stored } from "../../shell/storage";
import { useStore } from "../../shell/store";
import { Tile } from "../../tiles/Tile";
import { IconButton } from "../../ui/Icon";
import { Pad } from "./Pad";
import { t } from "../strings";
import { idOf, NOBODY, type Sheet, type SheetProps, type Written } from "../types";

interface Draft {
  round: string;
  number: number;
  entry: Written;
}

/** What is half typed, by sheet and match, so that a reload loses nothing. */
const drafts = stored<Record<string, Draft | undefined>>("sheetDrafts", 2, {});
/** The same from the first release, by columns and places. */
const firstDrafts = stored<Record<string, { key: number; entry: Schemas["SheetEntry"] } | undefined>>(
  "sheetDrafts",
  1,
  {},
);

function firstDraft(sheet: Sheet): Draft | undefined {
  const { key = 0, entry } = firstDrafts.get()[`${sheet.id}/${sheet.match}`] ?? {};
  if (!entry) return undefined;
  const id = (column?: number | null) => (column == null ? null : column < 0 ? NOBODY : idOf(sheet, column));
  const hands = Object.fromEntries((entry.hands ?? []).map((hand, column) => [idOf(sheet, column), hand]));
  const holder = id(entry.double_blank);
  const said = { out: id(entry.out), winner: id(entry.winner), number: entry.number, bonus: entry.bonus };
  return {
    round: `${key}`,
    number: key + 1,
    entry: { hands, facts: holder ? { double_blank: holder } : {}, ...said },
  };
}

/** The pad for the round being played. A draft keeps to its round, whatever others write meanwhile. */
export function CurrentRound({ sheet, act }: SheetProps) {
  const name = `${sheet.id}/${sheet.match_id}`;
  const typed = useStore(drafts)[name] ?? firstDraft(sheet);
  const [saves, setSaves] = useState(0);
  const section = useRef<HTMLElement>(null);
  const hadFocus = useRef(false);
  useLayoutEffect(() => {
    // The pad is made anew for each round, and a keyboard should find its place in it again.
    const first = section.current?.querySelector<HTMLElement>(
      ".sheet-slots .active input, .sheet-winner input",
    );
    if (hadFocus.current) first?.focus({ preventScroll: true });
  }, [saves]);
  const { current } = sheet;
  const draft = typed ?? (current && { round: current.id, number: current.number, entry: {} });
  if (!draft) return null;

  function keep(draft?: Draft) {
    if (firstDraft(sheet))
      firstDrafts.set({ ...firstDrafts.get(), [`${sheet.id}/${sheet.match}`]: undefined });
    drafts.set({ ...drafts.get(), [name]: draft });
  }
  function clear() {
    hadFocus.current = !!section.current?.contains(document.activeElement);
    keep();
    setSaves(saves + 1);
  }
  const isCurrent = draft.round === current?.id;
  const round = [...sheet.rounds, current].find((round) => round?.id === draft.round) ?? undefined;
  return (
    <section ref={section} class="sheet-current card no-print" aria-labelledby="sheet-current">
      <div class="sheet-start">
        <h2 id="sheet-current">{t("round", { number: round?.number ?? draft.number })}</h2>
        {isCurrent && sheet.double && <Tile tile={sheet.double} />}
        <small class="grow">{isCurrent ? sheet.outlook : t("writtenMeanwhile")}</small>
        {typed && <IconButton icon="close" label={t("clear")} onClick={clear} />}
      </div>
      <Pad
        key={`${name} ${draft.round} ${saves}`}
        {...{ sheet, round }}
        entry={draft.entry}
        others={(isCurrent && round?.written.hands) || {}}
        onChange={(entry) => keep({ ...draft, entry })}
        onSave={(entry) => {
          act({ type: "write", match: sheet.match_id, round: draft.round, entry, reopens: sheet.closed });
          clear();
        }}
      />
    </section>
  );
}
