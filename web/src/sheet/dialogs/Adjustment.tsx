import { useState } from "preact/hooks";
import { toast } from "../../shell/announcer";
import { Dialog } from "../../ui/Dialog";
import { Choice, Field } from "../../ui/fields";
import { lineText } from "../lines";
import { t } from "../strings";
import { idOf, type Round, sideName, within } from "../types";
import { type DialogProps, Form, NumberField } from "./Form";

export function Adjustment({ sheet, act, round, onClose }: DialogProps & { round: Round }) {
  const [column, setColumn] = useState<number>();
  const [isPenalty, setPenalty] = useState(true);
  const [size, setSize] = useState("");
  const [note, setNote] = useState("");
  // Where the lowest total wins, a penalty adds.
  const sign = isPenalty === sheet.lowest_wins ? 1 : -1;

  function add() {
    if (column === undefined) return toast(t("sayWho"));
    const said = { player: idOf(sheet, column), points: sign * Number(size), note };
    const action = { type: "adjust", ...within(sheet, round), ...said } as const;
    const drop = act([action]);
    onClose();
    toast(lineText(sheet, action), { undo: () => act([{ type: "move", match: sheet.match_id, drop }]) });
  }

  return (
    <Dialog title={t("adjust")} onClose={onClose}>
      <Form submit={t("add")} onSubmit={add}>
        <div class="sheet-winner sheet-whom">
          <Choice
            label={t("forWhom")}
            look="cards"
            value={column}
            options={sheet.sides.map((side, at) => [at, sideName(sheet, side)] as const)}
            onChange={setColumn}
          />
        </div>
        <Choice
          label={t("adjust")}
          value={isPenalty}
          options={[
            [false, `${t("bonus")} (${sheet.lowest_wins ? "−" : "+"})`],
            [true, `${t("penalty")} (${sheet.lowest_wins ? "+" : "−"})`],
          ]}
          onChange={setPenalty}
        />
        <NumberField label={t("points")} value={size} pattern="[1-9]\d{0,3}" onChange={setSize} />
        <Field label={t("note")}>
          <input value={note} maxLength={200} onInput={(event) => setNote(event.currentTarget.value)} />
        </Field>
      </Form>
    </Dialog>
  );
}
