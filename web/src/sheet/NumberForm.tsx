import { toast } from "../shell/announcer";
import { Choice } from "../ui/fields";
import { typed } from "./hands";
import type { FormProps } from "./HandsForm";
import { Digits, Key } from "./Keypad";
import { t } from "./strings";
import { NOBODY, sideName } from "./types";

/** The club's way: who won, and one number. */
export function NumberForm({ sheet, entry, onChange, onSave }: FormProps) {
  const { pips_count } = sheet.needs;
  const byHands = entry.hands?.some(Boolean);
  const winner = byHands ? null : (entry.winner ?? null);
  const text = `${entry.number ?? ""}`;
  const counts = pips_count && winner !== NOBODY;
  const write = (winner: number | null, text: string) =>
    onChange({
      bonus: entry.bonus,
      winner,
      number: /\d/.test(text) ? Number(text.replace(/\D/g, "").slice(0, 4)) : null,
    });
  const ready = winner !== null && (!counts || text);
  const save = () =>
    ready
      ? onSave(counts ? entry : { ...entry, number: null })
      : toast(t(winner === null ? "sayWinner" : "sayNumber"));
  return (
    <>
      <div class="sheet-winner">
        <Choice<number | null>
          label={t("whoWon")}
          look="cards"
          value={winner}
          onChange={(winner) => write(winner, text)}
          options={[
            ...sheet.sides.map((side) => [side[0] ?? 0, sideName(sheet, side)] as const),
            [NOBODY, t("tie")],
          ]}
        />
      </div>
      {counts && <Digits sums={false} onKey={(key) => write(winner, typed(text, key))} />}
      <div class="sheet-go">
        {counts && (
          <input
            inputMode="none"
            autocomplete="off"
            aria-label={t("pipsWon")}
            placeholder={t("pipsWon")}
            value={text}
            onInput={(event) => write(winner, event.currentTarget.value)}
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
