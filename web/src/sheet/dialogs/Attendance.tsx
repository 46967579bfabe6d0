import { useState } from "preact/hooks";
import { toast } from "../../shell/announcer";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/fields";
import { folded } from "../ids";
import { clashIn } from "../people/lineup";
import { personNamed, playerOf, usePeople } from "../people/people";
import { PersonField } from "../people/PersonField";
import { t } from "../strings";
import { colour, idOf, isAway, type Round, within } from "../types";
import { type DialogProps, Form, NumberField } from "./Form";

export function Attendance({ sheet, act, round, onClose }: DialogProps & { round: Round }) {
  const people = usePeople();
  const [name, setName] = useState("");
  const [start, setStart] = useState(`${sheet.starting_score ?? 0}`);
  const where = { type: "attend", ...within(sheet, round) } as const;
  const present = sheet.players.filter((_, column) => !isAway(round, column)).length;
  const newcomer = playerOf([personNamed(name, people)], "", sheet.lineup);

  const statuses = [
    ["plays", t("plays")],
    ["sits", t("sitsOut")],
    ["gone", t("leaves")],
  ] as const;

  function arrive() {
    if (!folded(name)) return toast(t("sayName"));
    act([{ ...where, player: newcomer.id, status: "plays", newcomer, start: Number(start) }]);
    onClose();
  }

  return (
    <Dialog title={t("whoPlays", { number: round.number })} onClose={onClose}>
      <div class="sheet-attendance">
        {sheet.players.map((label, column) => (
          <div key={column} style={colour(sheet, column)}>
            <Choice<(typeof statuses)[number][0]>
              label={label}
              value={round.gone.includes(column) ? "gone" : round.absent.includes(column) ? "sits" : "plays"}
              options={present > 2 || isAway(round, column) ? statuses : statuses.slice(0, 1)}
              onChange={(status) => act([{ ...where, player: idOf(sheet, column), status }])}
            />
          </div>
        ))}
      </div>
      <small class="muted">
        {t(present < 3 ? "tooFew" : sheet.lowest_wins ? "awayHelpLowest" : "awayHelp")}
      </small>
      {sheet.starting_score !== null && !sheet.fixed && (
        <Form
          submit={t("addPlayer")}
          problem={folded(name) && clashIn([...sheet.lineup, newcomer])}
          onSubmit={arrive}
        >
          <h3>{t("latecomer")}</h3>
          <PersonField
            label={t("name")}
            value={name}
            onChange={setName}
            people={people}
            taken={sheet.players}
          />
          <NumberField
            label={t("startsOn")}
            help={t("startsOnHelp")}
            value={start}
            pattern="-?\d{1,4}"
            onChange={setStart}
          />
        </Form>
      )}
    </Dialog>
  );
}
