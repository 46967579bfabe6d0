import { useState } from "preact/hooks";
import { toast } from "../../shell/announcer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/fields";
import { after } from "../ids";
import { lineText } from "../lines";
import { t } from "../strings";
import { type Action, idOf, type Line, type Round, sideName } from "../types";
import { type DialogProps, Form, NumberField } from "./Form";

/** Corrects, moves or deletes a score, a penalty, or somebody's coming or going. */
export function LineCorrection({
  sheet,
  act,
  round,
  line,
  onClose,
}: DialogProps & { round: Round; line: Line }) {
  const { action, heads: replaces, marks } = line;
  const arrives = action.type === "attend" && !!action.newcomer;
  const had = action.type !== "attend" ? action.points : arrives ? (action.start ?? 0) : undefined;
  const [points, setPoints] = useState(`${had}`);
  const [player, setPlayer] = useState(action.player);
  const [number, setNumber] = useState(round.number);
  const rounds = [...sheet.rounds, ...(sheet.current ? [sheet.current] : [])];
  const [match, text] = [sheet.match_id, lineText(sheet, action)];

  function save() {
    const actions: Action[] = [];
    if (number !== round.number) {
      const [previous, wanted] = [-1, 0].map((step) => rounds.find((each) => each.number === number + step));
      actions.push({ type: "move", match, round: wanted?.id ?? after(previous?.id), put: marks });
    }
    if (player !== action.player || points !== `${had}`) {
      const said = had === undefined ? {} : arrives ? { start: Number(points) } : { points: Number(points) };
      actions.push({ ...action, ...said, player, replaces });
    }
    act(actions);
    onClose();
  }

  function remove() {
    act([{ type: "move", match, drop: marks }]);
    onClose();
    toast(t("lineDeleted", { line: text }), { undo: () => act([{ type: "move", match, put: marks }]) });
  }

  return (
    <Dialog title={text} onClose={onClose}>
      <Form submit={t("keep")} onSubmit={save}>
        {!arrives && (
          <Field label={t("forWhom")}>
            <select value={player} onChange={(event) => setPlayer(event.currentTarget.value)}>
              {sheet.sides.map((side, at) => (
                <option value={idOf(sheet, at)}>{sideName(sheet, side)}</option>
              ))}
            </select>
          </Field>
        )}
        {had !== undefined && (
          <NumberField
            label={t(arrives ? "startsOn" : "points")}
            value={points}
            pattern={action.type === "score" ? "\\d{1,4}" : "-?\\d{1,4}"}
            onChange={setPoints}
          />
        )}
        <Field label={t("inRound")}>
          <select value={number} onChange={(event) => setNumber(Number(event.currentTarget.value))}>
            {rounds.map((each) => (
              <option value={each.number}>{each.number}</option>
            ))}
          </select>
        </Field>
      </Form>
      <Button look="danger" icon="trash" onClick={remove}>
        {t("deleteLine")}
      </Button>
    </Dialog>
  );
}
