/** What the organiser's dialogs in a round hold. */
import { useState } from "preact/hooks";
import { isOnDevice } from "../../api/backend";
import { post } from "../../api/http";
import { useLoad } from "../../api/useLoad";
import { Invite } from "../../invite/Invite";
import { folded } from "../../sheet/ids";
import { keepOnDevice } from "../../sheet/log/write";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/fields";
import { Pending } from "../../ui/Page";
import { useAction } from "../../ui/useAction";
import { Form } from "../Frame";
import { about } from "../keys";
import { t } from "../strings";
import { type Club, type Night, type Round, seatsOf, type Table } from "../types";

interface Props {
  club: Club;
  night: Night;
  round: Round;
  close: () => void;
}

export async function linksOf(club: Club, round: Round): Promise<string[][]> {
  const to = { ...about(club.id), path: { club: club.id, round_id: round.id } };
  const { tables } = await post("/api/clubs/{club}/rounds/{round_id}/links", to);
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

/** Somebody who has come after the draw joins a full table that is still playing. */
export function LatecomerForm({ club, round, close }: Props) {
  const seated = new Set(round.tables.flatMap(seatsOf));
  const open = round.tables.filter(({ result }) => !result).sort((a, b) => a.sides.length - b.sides.length);
  const [name, setName] = useState("");
  const [table, setTable] = useState(open[0]?.id ?? "");

  async function seat() {
    const { players } = await club.send({ type: "add", names: [name] });
    const player = players.find((each) => folded(each.name) === folded(name))?.id ?? "";
    await club.send({ type: "seat", table, player });
    close();
  }

  return (
    <Form submit={t("seatThem")} action={seat}>
      <p class="muted">{t("latecomerHelp")}</p>
      <label class="club-text">
        <b>{t("name")}</b>
        <input
          required
          maxLength={60}
          list="club-unseated"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <datalist id="club-unseated">
        {club.players.map(({ id, name, retired }) => !retired && !seated.has(id) && <option value={name} />)}
      </datalist>
      <Field label={t("tableHeading")}>
        <select class="wordy" value={table} onChange={(event) => setTable(event.currentTarget.value)}>
          {open.map((each) => (
            <option value={each.id}>
              {t("tableWith", { number: round.tables.indexOf(each) + 1, players: each.sides.length })}
            </option>
          ))}
        </select>
      </Field>
    </Form>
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
