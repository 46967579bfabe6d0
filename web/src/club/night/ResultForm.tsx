import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { Button } from "../../ui/Button";
import { Choice, Field } from "../../ui/fields";
import { useAction } from "../../ui/useAction";
import { Form } from "../Frame";
import { t } from "../strings";
import type { Club, Night, Table } from "../types";

interface Props {
  club: Club;
  night: Night;
  table: Table;
  close: () => void;
}

export function ResultForm({ club, night, table, close }: Props) {
  const { result, reported, entered, sides } = table;
  const seats = sides.map((_, seat) => seat);
  const [totals, setTotals] = useState(seats.map((seat) => `${result?.totals[seat] ?? ""}`));
  const [absent, setAbsent] = useState(result?.absent ?? []);
  // Only a winner that was named to settle a tie is kept; any other follows from the totals.
  const [picked, setPicked] = useState(
    result?.totals.filter((total) => total === result.totals[result.winner ?? -1]).length === 1
      ? null
      : (result?.winner ?? null),
  );
  const [run] = useAction();
  const there = seats.filter((seat) => !absent.includes(seat));
  const walkover = there.length < 2;
  const typed = walkover ? (there.length ? seats : []) : there;
  const best = (night.lowest_wins ? Math.min : Math.max)(...there.map((seat) => Number(totals[seat])));
  const level = there.filter((seat) => totals[seat] !== "" && Number(totals[seat]) === best);
  const winner = level.length > 1 && picked !== null && level.includes(picked) ? picked : null;
  const nameOf = (seat: number) => club.nameOf(sides[seat] ?? []);
  const send = (result: Schemas["TableResult"] | null) =>
    club.send({ type: "result", table: table.id, result }).then(close);

  function mark(seat: number, away: boolean) {
    const now = away ? [...absent, seat] : absent.filter((other) => other !== seat);
    const [came, stayedAway] = night.regulations.walkover ?? [0, 0];
    if (seats.length - now.length < 2)
      setTotals(seats.map((at) => `${now.includes(at) ? stayedAway : came}`));
    else if (walkover) setTotals(seats.map((at) => `${(!result?.walkover && result?.totals[at]) || ""}`));
    setAbsent(now);
  }

  return (
    <>
      <Form submit={t("save")} action={() => send({ totals: totals.map(Number), winner, absent })}>
        {typed.map((seat) => (
          <Field key={seat} label={nameOf(seat)}>
            <input
              class="club-number"
              type="number"
              required
              autofocus={!seat}
              min={-1e6}
              max={1e6}
              value={totals[seat]}
              onInput={({ currentTarget }) =>
                setTotals(totals.map((old, each) => (each === seat ? currentTarget.value : old)))
              }
            />
          </Field>
        ))}
        {level.length > 1 && (
          <Choice<number | null>
            label={t("winner")}
            look="cards"
            value={winner}
            options={[...level.map((seat) => [seat, nameOf(seat)] as const), [null, t("nobody")]]}
            onChange={setPicked}
          />
        )}
        <details open={!!result?.absent.length}>
          <summary>{t(sides.length > 2 ? "whoIsAbsent" : "walkoverOrAbsent")}</summary>
          <div class="club-ticks">
            {seats.map((seat) => (
              <label>
                <input
                  type="checkbox"
                  checked={absent.includes(seat)}
                  onChange={(event) => mark(seat, event.currentTarget.checked)}
                />
                <span>{nameOf(seat)}</span>
              </label>
            ))}
          </div>
        </details>
      </Form>
      {reported && <p class="muted">{t("tableSays", { totals: reported.totals.join("–") })}</p>}
      {entered && (
        <Button onClick={() => run(() => send(null))}>{t(reported ? "useTables" : "clear")}</Button>
      )}
    </>
  );
}
