/** What the organiser's dialogs in a round hold. */
import { useState } from "preact/hooks";
import { isOnDevice } from "../api/backend";
import type { Schemas } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Invite } from "../invite/Invite";
import { keepOnDevice } from "../sheet/store";
import { Button } from "../ui/Button";
import { Choice, Field } from "../ui/fields";
import { Pending } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { Form } from "./Frame";
import { callClub } from "./keys";
import { t } from "./strings";
import { type Club, type Night, type Round, seatsOf, type Table } from "./types";

interface Props {
  club: Club;
  night: Night;
  round: Round;
  close: () => void;
}

export async function linksOf(club: Club, round: Round): Promise<string[][]> {
  const path = `/rounds/${round.id}/links`;
  const { tables } = await callClub<Schemas["ClubLinks"]>(club.id, path, { method: "POST" });
  if (isOnDevice(club.id)) tables.flat().forEach((link) => keepOnDevice(link.replace("/sheet/", "")));
  return tables;
}

export function TableLinks({ club, night, round, table }: Props & { table: Table }) {
  const loaded = useLoad(() => linksOf(club, round), [round.id, `${table.sides}`]);
  const [open, setOpen] = useState<string>();
  const links = loaded.data?.[round.tables.indexOf(table)];
  if (!links?.[0]) return <Pending {...loaded} />;
  if (night.online)
    return (
      <>
        <p>{t("seatLinksHelp")}</p>
        {seatsOf(table).map((player, seat) => (
          <>
            <Button icon="link" onClick={() => setOpen(player)}>
              {club.nameOf([player])}
            </Button>
            {open === player && <Invite path={links[seat] ?? ""} />}
          </>
        ))}
      </>
    );
  return (
    <>
      <p>{t("tableLinkHelp")}</p>
      {!isOnDevice(club.id) && <Invite path={links[0]} />}
      <Button icon="pencil" href={links[0]}>
        {t("sheet")}
      </Button>
    </>
  );
}

export function ResultForm({ club, table, close }: Props & { table: Table }) {
  const { result, reported, entered, sides } = table;
  const [totals, setTotals] = useState(result && !result.walkover ? result.totals.map(String) : ["", ""]);
  const [walkover, setWalkover] = useState(result?.walkover ?? false);
  const [picked, setPicked] = useState<0 | 1 | null>(null);
  const [run] = useAction();
  const [first = 0, second = 0] = totals.map(Number);
  const asks = walkover || (first === second && !totals.includes(""));
  const send = (result: Schemas["TableResult"] | null) =>
    club.send({ type: "result", table: table.id, result }).then(close);
  const winners = ([0, 1] as const).map((at) => [at, club.nameOf(sides[at])] as const);

  return (
    <>
      <Form
        submit={t("save")}
        action={() => send({ totals: [first, second], winner: asks ? picked : null, walkover })}
      >
        <Choice
          label={t("how")}
          value={walkover}
          options={[
            [false, t("playedOut")],
            [true, t("walkover")],
          ]}
          onChange={setWalkover}
        />
        {!walkover &&
          sides.map((side, at) => (
            <Field label={club.nameOf(side)}>
              <input
                class="club-number"
                type="number"
                required
                autofocus={!at}
                min={-1e6}
                max={1e6}
                value={totals[at]}
                onInput={({ currentTarget }) =>
                  setTotals(totals.map((old, each) => (each === at ? currentTarget.value : old)))
                }
              />
            </Field>
          ))}
        {asks && (
          <Choice<0 | 1 | null>
            label={t("winner")}
            look="cards"
            value={picked}
            options={walkover ? winners : [...winners, [null, t("nobody")]]}
            onChange={setPicked}
          />
        )}
      </Form>
      {reported && <p class="muted">{t("tableSays", { totals: reported.totals.join("–") })}</p>}
      {entered && (
        <Button onClick={() => run(() => send(null))}>{t(reported ? "useTables" : "clear")}</Button>
      )}
    </>
  );
}

export function SwapForm({ club, night, round, close }: Props) {
  const places = new Map<string, string>();
  const note = (side: string[], place: string) => {
    for (const entrant of night.entrant_size === 1 ? side : [side.join()]) places.set(entrant, place);
  };
  for (const side of [...night.here, ...round.out]) note(side, t("sitsOut"));
  round.tables.forEach(({ sides }, at) =>
    sides.forEach((side) => note(side, t("table", { number: at + 1 }))),
  );
  const named = [...places].map(
    ([entrant, place]) => [entrant, `${club.nameOf(entrant.split(","))} (${place})`] as const,
  );
  named.sort(([, one], [, other]) => one.localeCompare(other));
  const [one, setOne] = useState("");
  const [other, setOther] = useState("");

  function picker(label: string, value: string, onChange: (value: string) => void) {
    return (
      <label class="club-text">
        <b>{label}</b>
        <select required value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          <option value="" />
          {named.map(([entrant, name]) => (
            <option value={entrant}>{name}</option>
          ))}
        </select>
      </label>
    );
  }

  const swap = () =>
    club.send({ type: "swap", round: round.id, one: one.split(","), other: other.split(",") });
  return (
    <Form submit={t("swapThem")} action={() => swap().then(close)}>
      <p class="muted">
        {t("swapHelp")} {night.online && t("swapOnline")}
      </p>
      {picker(t("swapOne"), one, setOne)}
      {picker(t("swapOther"), other, setOther)}
    </Form>
  );
}

export function ClockForm({ club, round, close }: Props) {
  const [minutes, setMinutes] = useState("25");
  const [run] = useAction();
  const set = (seconds: number | null) => club.send({ type: "clock", round: round.id, seconds }).then(close);
  return (
    <>
      <Form submit={t("startClock")} action={() => set(Number(minutes) * 60)}>
        <p class="muted">{t("clockHelp")}</p>
        <Field label={t("minutes")}>
          <input
            type="number"
            required
            min={1}
            max={1440}
            value={minutes}
            onInput={(event) => setMinutes(event.currentTarget.value)}
          />
        </Field>
      </Form>
      {round.ends_at !== null && <Button onClick={() => run(() => set(null))}>{t("stopClock")}</Button>}
      <Button look="danger" onClick={() => run(() => set(0))}>
        {t("callTime")}
      </Button>
    </>
  );
}
