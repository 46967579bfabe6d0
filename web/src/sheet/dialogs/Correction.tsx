import { useState } from "preact/hooks";
import { toast } from "../../shell/announcer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { randomHex } from "../ids";
import { InPlay } from "../pad/InPlay";
import { Pad } from "../pad/Pad";
import { t } from "../strings";
import { type Action, hasEnding, idOf, type Round, type SheetProps, within, type Written } from "../types";

/** A round as it was when it was opened. Nothing changes until it is saved. */
export function Correction({
  sheet,
  act,
  round,
  onClose,
}: SheetProps & { round: Round; onClose: () => void }) {
  const [entry, setEntry] = useState(round.written);
  const [awards, setAwards] = useState(round.awards);
  const where = within(sheet, round);
  const mark = { ...where, reopens: sheet.closed };

  function save(ending: Written) {
    const drop = round.awards.filter((award) => !awards.includes(award)).map(({ id }) => id);
    const added = awards.filter((award) => !round.awards.includes(award));
    const actions: Action[] = added.map(({ column, points, note }) => ({
      ...{ type: "score", ...mark, player: idOf(sheet, column), points, note },
    }));
    if (drop.length) actions.push({ type: "move", ...where, drop });
    if (entry !== round.written && hasEnding(ending)) {
      actions.push({ type: "write", ...mark, entry: ending, replaces: round.heads.slice(0, 100) });
    }
    act(...actions);
    onClose();
  }

  function remove() {
    act({ type: "move", ...where, drop: round.marks, deleted: true });
    onClose();
    toast(t("deleted", { number: round.number }), {
      undo: () => act({ type: "move", ...where, put: round.marks, deleted: false }),
    });
  }

  return (
    <Dialog title={t("correct", { number: round.number })} onClose={onClose}>
      <InPlay
        {...{ sheet, round, awards }}
        onScore={(column, points, note = "") =>
          setAwards([...awards, { id: randomHex(4), column, points, note, in_play: true }])
        }
        onTakeBack={(award) => setAwards(awards.filter((other) => other !== award))}
      />
      {awards !== round.awards && entry === round.written && !hasEnding(entry) && (
        <Button look="primary" onClick={() => save(entry)}>
          {t("keep")}
        </Button>
      )}
      <Pad {...{ sheet, round, entry }} others={{}} correcting onChange={setEntry} onSave={save} />
      <Button look="danger" icon="trash" onClick={remove}>
        {t("delete")}
      </Button>
    </Dialog>
  );
}
