import { useState } from "preact/hooks";
import { stored } from "../../shell/storage";
import { useStore } from "../../shell/store";
import { Choice } from "../../ui/fields";
import { type FormProps, HandsForm } from "./HandsForm";
import { isByTeams } from "../people/lineup";
import { NumberForm } from "./NumberForm";
import { t } from "../strings";
import { hasEnding } from "../types";

/** Whether each game was last written as one number. */
const habits = stored<Record<string, boolean>>("sheetOneNumber", 1, {});

/** Takes the end of one round. */
export function Pad(form: FormProps) {
  const { sheet, entry, others, onChange } = form;
  const { needs } = sheet;
  const habit = useStore(habits)[sheet.game] ?? (!needs.pips_count || isByTeams(sheet));
  const hasHands = hasEnding({ hands: { ...others, ...entry.hands } });
  const written = hasHands ? false : entry.winner != null ? true : undefined;
  const [chosen, setChosen] = useState<boolean>();
  const oneNumber = needs.one_number && (chosen ?? written ?? habit);
  const bonuses = Object.entries(needs.bonuses);
  return (
    <div class="sheet-pad">
      {needs.one_number && (
        <div class="sheet-mode">
          <Choice
            label={t("how")}
            value={oneNumber}
            options={[
              [false, t("byHands")],
              [true, t(needs.pips_count ? "byNumber" : "byWinner")],
            ]}
            onChange={(way) => {
              setChosen(way);
              habits.set({ ...habits.get(), [sheet.game]: way });
            }}
          />
        </div>
      )}
      {bonuses.length > 0 && !entry.exact && (
        <div class="sheet-mode">
          <Choice<string | null>
            label={t("bonus")}
            value={entry.bonus ?? null}
            options={[[null, t("noBonus")], ...bonuses]}
            onChange={(bonus) => onChange({ ...entry, bonus })}
          />
        </div>
      )}
      {oneNumber ? <NumberForm {...form} /> : <HandsForm {...form} />}
    </div>
  );
}
