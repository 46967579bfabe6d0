import { useState } from "preact/hooks";
import { toast } from "../../shell/announcer";
import { Choice } from "../../ui/fields";
import { typed } from "./hands";
import type { FormProps } from "./HandsForm";
import { Digits, Key } from "./Keypad";
import { t } from "../strings";
import { hasEnding, idOf, isAway, NOBODY, sideName } from "../types";

/** The club's way: who won, and one number. */
export function NumberForm({ sheet, round, entry, correcting, onChange, onSave }: FormProps) {
  // A number that is being corrected is typed over, as a selected field would be.
  const [fresh, setFresh] = useState(!!correcting);
  const named = hasEnding({ hands: entry.hands }) ? null : (entry.winner ?? null);
  const sides = sheet.sides.filter(([column = 0]) => !round || !isAway(round, column));
  // Either partner may have been named.
  const [first] = sides.find((side) => side.some((column) => idOf(sheet, column) === named)) ?? [];
  const winner = named === NOBODY ? NOBODY : first === undefined ? null : idOf(sheet, first);
  const text = `${entry.number ?? ""}`;
  const counts = (sheet.needs.pips_count || !!entry.exact) && winner !== NOBODY;
  const write = (winner: string | null, text: string) =>
    onChange({
      bonus: entry.bonus,
      exact: entry.exact,
      winner,
      number: /\d/.test(text) ? Number(text.replace(/\D/g, "").slice(0, 4)) : null,
    });
  const ready = winner !== null && (!counts || text);
  const save = () =>
    ready
      ? onSave(counts ? entry : { winner, bonus: winner === NOBODY ? null : entry.bonus })
      : toast(t(winner === null ? "sayWinner" : "sayNumber"));
  function press(key: string) {
    setFresh(false);
    write(winner, typed(fresh && key !== "back" ? "" : text, key));
  }
  return (
    <>
      <div class="sheet-winner">
        <Choice<string | null>
          label={t("whoWon")}
          look="cards"
          value={winner}
          onChange={(winner) => write(winner, text)}
          options={[
            ...sides.map((side) => [idOf(sheet, side[0] ?? 0), sideName(sheet, side)] as const),
            [NOBODY, t("tie")],
          ]}
        />
      </div>
      {counts && <Digits sums={false} onKey={press} />}
      <div class="sheet-go">
        {counts && (
          <input
            inputMode="none"
            autocomplete="off"
            aria-label={t("pipsWon")}
            placeholder={t("pipsWon")}
            value={text}
            onFocus={(event) => fresh && event.currentTarget.select()}
            onInput={(event) => {
              setFresh(false);
              write(winner, event.currentTarget.value);
            }}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              save();
            }}
          />
        )}
        <Key look={ready ? "primary wide" : "soft wide"} onPress={save}>
          {t("save")}
        </Key>
      </div>
    </>
  );
}
