import { useState } from "preact/hooks";
import { toast } from "../../shell/announcer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { clashIn, isByTeams, lineupOf, namesOf } from "../people/lineup";
import { usePeople } from "../people/people";
import { PlayersField } from "../people/PersonField";
import { t } from "../strings";
import { type DialogProps, Form, NumberField } from "./Form";

/** A finished match keeps who played it, so there only its end can be changed. */
export function Amendment({ sheet, act, onClose }: DialogProps) {
  const people = usePeople();
  const byTeams = isByTeams(sheet);
  const [before] = useState(namesOf(sheet.lineup, byTeams));
  const [names, setNames] = useState(before);
  const [target, setTarget] = useState(`${sheet.target ?? ""}`);
  const isRenamed = (column: number) =>
    names.some((name, at) => at % sheet.lineup.length === column && name !== before[at]);
  const lineup = lineupOf(names, byTeams, people);
  const all = sheet.lineup.map((old, column) =>
    isRenamed(column) ? { ...old, people: null, ...lineup[column], id: old.id } : old,
  );
  const players = all.filter((_, column) => isRenamed(column));
  const { current, match_id: match } = sheet;
  const playOn = (drop: string[]) => act([{ type: "move", match, drop }]);

  function end(finish_round: boolean) {
    const made = act([{ type: "end", match, finish_round }]);
    onClose();
    toast(t(finish_round ? "endsAfter" : "ended"), { undo: () => playOn(made) });
  }

  function save() {
    const changed = target && Number(target) !== sheet.target ? Number(target) : null;
    if (players.length || changed) act([{ type: "amend", match, players, target: changed }]);
    onClose();
  }

  return (
    <Dialog title={t("amend")} onClose={onClose}>
      <Form submit={t("keep")} problem={players.length ? clashIn(all) : ""} onSubmit={save}>
        {sheet.winners.length ? (
          <p class="muted">{t("keepsPlayers")}</p>
        ) : (
          <PlayersField
            {...{ names, people }}
            partners={sheet.partners}
            fewest={names.length}
            most={names.length}
            onChange={setNames}
          />
        )}
        {sheet.target && (
          <NumberField label={t("target")} value={target} pattern="[1-9]\d{0,4}" onChange={setTarget} />
        )}
      </Form>
      <div class="sheet-actions">
        {sheet.ends.length > 0 && (
          <Button onClick={() => (playOn(sheet.ends), onClose())}>{t("playOn")}</Button>
        )}
        {current && !sheet.ends.length && (
          <Button icon="flag" onClick={() => end(true)}>
            {t("lastRound")}
          </Button>
        )}
        {current && (current.number > 1 || current.lines.length > 0) && (
          <Button icon="flag" onClick={() => end(false)}>
            {t("endNow")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
