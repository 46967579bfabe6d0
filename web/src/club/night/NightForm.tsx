import { useState } from "preact/hooks";
import { isOnDevice } from "../../api/backend";
import { navigate } from "../../shell/router";
import { Choice, Field, Switch } from "../../ui/fields";
import { Confirm, Form } from "../Frame";
import { t } from "../strings";
import { type Club, hasFullTables, type Night } from "../types";

const TWO_SIDED = ["round_robin", "swiss", "knockout"] as const;
const SIZES = [3, 4, 5, 6, 7, 8];

type Plan = Pick<Night, "date" | "season" | "table_size" | "format">;

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function formatsOf({ partners, table_sizes }: Club): Night["format"][] {
  if (partners) return ["rotating", ...TWO_SIDED];
  const full = table_sizes.some((size) => size > 2) ? (["mixed", "grouped"] as const) : [];
  return [...full, ...(table_sizes.includes(2) ? TWO_SIDED : [])];
}

function Details(props: { plan: Plan; sizes: number[]; change: (changes: Partial<Plan>) => void }) {
  const { plan, sizes, change } = props;
  return (
    <>
      {hasFullTables(plan) && (
        <Choice
          label={t("tableSize")}
          value={plan.table_size}
          options={sizes.map((size) => [size, size])}
          onChange={(table_size) => change({ table_size })}
        />
      )}
      <Field label={t("date")}>
        <input
          class="club-date"
          type="date"
          required
          value={plan.date}
          onInput={(event) => change({ date: event.currentTarget.value })}
        />
      </Field>
      <Field label={t("season")}>
        <input
          required
          maxLength={60}
          value={plan.season}
          onInput={(event) => change({ season: event.currentTarget.value })}
        />
      </Field>
    </>
  );
}

/** Opens the next night or, before its first draw, tonight again. It starts as the last one was. */
export function NightForm({ club, again, done }: { club: Club; again?: boolean; done?: () => void }) {
  const last = club.night;
  const [formats, sizes] = [formatsOf(club), SIZES.filter((size) => club.table_sizes.includes(size))];
  const usualSize = last && hasFullTables(last) ? last.table_size : club.rules.game === "block" ? 4 : 5;
  // A roster that came as pairs is not meant to be split up.
  const usualFormat =
    last?.format ?? (club.partners && club.pairs.length * 4 > club.players.length && "swiss");
  const [plan, setPlan] = useState({
    format: formats.find((each) => each === usualFormat) ?? formats[0] ?? "swiss",
    date: again && last ? last.date : today(),
    season: last?.season ?? today().slice(0, 4),
    online: last?.online ?? false,
    table_size: sizes.includes(usualSize) ? usualSize : (sizes.at(-1) ?? usualSize),
  });
  const change = (changes: Partial<typeof plan>) => setPlan({ ...plan, ...changes });
  const night = (club.nights.at(-1)?.number ?? -1) + (again ? 0 : 1);
  const open = async () => {
    await club.send({ type: "open", night, ...plan });
    done?.();
    navigate(`/club/${club.id}`, { replace: true });
  };
  return (
    <Form submit={t(again ? "save" : "openNight")} action={open}>
      <Choice
        label={t("format")}
        look="cards"
        value={plan.format}
        options={formats.map((each) => [
          each,
          <>
            {t(each)} <small>{t(`${each}Help`)}</small>
          </>,
        ])}
        onChange={(format) => change({ format })}
      />
      <Details plan={plan} sizes={sizes} change={change} />
      {!isOnDevice(club.id) && (
        <Switch
          label={t("online")}
          help={t("onlineHelp")}
          checked={plan.online}
          onChange={(online) => change({ online })}
        />
      )}
    </Form>
  );
}

/** All of a night that has not begun can be changed; later, only its date, season and table size. */
export function ChangeNight({ club, night, close }: { club: Club; night: Night; close: () => void }) {
  const [plan, setPlan] = useState<Plan>(night);
  const { date, season, table_size } = plan;
  const edit = () => club.send({ type: "edit_night", night: night.number, date, season, table_size });
  const remove = () =>
    club.send({ type: "delete_night", night: night.number }).then(() => {
      close();
      navigate(`/club/${club.id}`, { replace: true });
    });
  if (night.rounds.length || night.number !== club.nights.at(-1)?.number)
    return (
      <Form submit={t("save")} action={() => edit().then(close)}>
        <Details plan={plan} sizes={SIZES} change={(changes) => setPlan({ ...plan, ...changes })} />
      </Form>
    );
  return (
    <>
      <NightForm club={club} again done={close} />
      <Confirm label={t("deleteNight")} icon="trash" action={remove} />
    </>
  );
}
