import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { stored } from "../shell/storage";
import { useStore } from "../shell/store";
import { Tile } from "../tiles/Tile";
import { IconButton } from "../ui/Icon";
import { type Draft, draftOf, Pad } from "./Pad";
import { t } from "./strings";
import type { Send, Sheet } from "./types";

/** What is half typed, by sheet and match, so that a reload loses nothing. */
const drafts = stored<Record<string, Draft | undefined>>("sheetDrafts", 1, {});

/** The pad for the round being played. A draft keeps to its round, whatever others write meanwhile. */
export function CurrentRound({ sheet, send }: { sheet: Sheet; send: Send }) {
  const name = `${sheet.id}/${sheet.match}`;
  const typed = useStore(drafts)[name];
  const [saves, setSaves] = useState(0);
  const section = useRef<HTMLElement>(null);
  const hadFocus = useRef(false);
  useLayoutEffect(() => {
    // The pad is made anew for each round, and a keyboard should find its place in it again.
    const first = section.current?.querySelector<HTMLElement>(".sheet-slots input, .sheet-winner input");
    if (hadFocus.current) first?.focus({ preventScroll: true });
  }, [saves]);
  const { current } = sheet;
  const draft = typed ?? (current && draftOf(current));
  if (!draft) return null;

  const keep = (draft?: Draft) => drafts.set({ ...drafts.get(), [name]: draft });
  function clear() {
    hadFocus.current = !!section.current?.contains(document.activeElement);
    keep();
    setSaves(saves + 1);
  }
  const isCurrent = draft.key === current?.key;
  const number = [...sheet.rounds, current].find((round) => round?.key === draft.key)?.number;
  return (
    <section ref={section} class="sheet-current card no-print" aria-labelledby="sheet-current">
      <div class="sheet-start">
        <h2 id="sheet-current">{t("round", { number: number ?? "" })}</h2>
        {isCurrent && sheet.double && <Tile tile={sheet.double} />}
        <small class="grow">{isCurrent ? sheet.outlook : t("writtenMeanwhile")}</small>
        {typed && <IconButton icon="close" label={t("clear")} onClick={clear} />}
      </div>
      <Pad key={`${name} ${draft.key} ${saves}`} {...{ sheet, send, draft }} onDraft={keep} onDone={clear} />
    </section>
  );
}
