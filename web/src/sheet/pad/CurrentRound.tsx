import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { stored } from "../../shell/storage";
import { useStore } from "../../shell/store";
import { Tile } from "../../tiles/Tile";
import { IconButton } from "../../ui/Icon";
import { Pad } from "./Pad";
import { actUnlessRepeat } from "./repeats";
import { t } from "../strings";
import { idOf, NOBODY, type Seen, type Sheet, type SheetProps, type Written } from "../types";

interface Draft {
  number: number;
  /** What its writer had seen when it was last the round being played. */
  seen?: Seen;
  entry: Written;
}

/** What is half typed, by sheet and match, so that a reload loses nothing. */
const drafts = stored<Record<string, Draft | undefined>>("sheetDrafts", 2, {});
type FirstEntry = { hands?: string[]; bonus?: string | null } & Partial<
  Record<"out" | "winner" | "number" | "double_blank", number | null>
>;
/** The same from the first release, by columns and places. */
const firstDrafts = stored<Record<string, { key: number; entry: FirstEntry } | undefined>>(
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
    number: key + 1,
    entry: { hands, facts: holder ? { double_blank: holder } : {}, ...said },
  };
}

/** The pad for the round being played. A draft keeps to its round, whatever others write meanwhile. */
export function CurrentRound({ sheet, act }: SheetProps) {
  const name = `${sheet.id}/${sheet.match_id}`;
  const typed = useStore(drafts)[name] ?? firstDraft(sheet);
  const [saves, setSaves] = useState(0);
  const [opened, setOpened] = useState(false);
  const section = useRef<HTMLElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const hadFocus = useRef(false);
  useLayoutEffect(() => {
    // The pad is made anew for each round, and a keyboard should find its place in it again.
    const first = section.current?.querySelector<HTMLElement>(
      ".sheet-slots .active input, .sheet-winner input",
    );
    if (hadFocus.current) (first?.offsetParent ? first : opener.current)?.focus({ preventScroll: true });
  }, [saves, opened]);
  const { current } = sheet;
  const draft = typed ?? (current && { number: current.number, entry: {} });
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
    setOpened(false);
  }
  function open() {
    hadFocus.current = true;
    setOpened(true);
  }
  // A phone has no room for both the pad and the keys for points during play, so they take turns.
  const turn = !sheet.needs.in_play.length ? "" : opened || typed ? "opened" : "folded";
  const isCurrent = !!current && draft.number >= current.number;
  const round = isCurrent ? current : sheet.rounds.find(({ number }) => number === draft.number);
  const others = (isCurrent && current.written.hands) || {};

  function save(own: Written) {
    const write = { type: "write", match: sheet.match_id } as const;
    const hands = own.hands && own.winner == null && { ...others, ...own.hands };
    // Hands that complete another phone's take its place. If the round was written meanwhile, the
    // sheet must know that this writer had not seen that.
    if (!isCurrent) act([{ ...write, entry: own }], draft?.seen ?? {});
    else if (!current.heads.length) actUnlessRepeat({ sheet, act }, { ...write, entry: own });
    else if (!hands) act([{ ...write, entry: own, replaces: current.heads }]);
    else {
      const { out, bonus, facts } = current.written;
      const said = { out: own.out ?? out, bonus: own.bonus ?? bonus, facts: { ...facts, ...own.facts } };
      act([{ ...write, entry: { ...own, ...said, hands }, replaces: current.heads }]);
    }
    clear();
  }

  return (
    <>
      {turn === "folded" && (
        <button ref={opener} type="button" class="button primary big sheet-opener no-print" onClick={open}>
          {t("roundOver")}
        </button>
      )}
      <section ref={section} class={`sheet-current card no-print ${turn}`} aria-labelledby="sheet-current">
        <div class="sheet-start">
          <h2 id="sheet-current">{t("round", { number: round?.number ?? draft.number })}</h2>
          {isCurrent && sheet.double && <Tile tile={sheet.double} />}
          <small class="grow">{isCurrent ? sheet.outlook : t("writtenMeanwhile")}</small>
          {(typed || opened) && <IconButton icon="close" label={t("clear")} onClick={clear} />}
        </div>
        <Pad
          key={`${name} ${draft.number} ${saves}`}
          {...{ sheet, round, others }}
          entry={draft.entry}
          onChange={(entry) => keep({ ...draft, entry, seen: isCurrent ? sheet.seen : draft.seen })}
          onSave={save}
        />
      </section>
    </>
  );
}
