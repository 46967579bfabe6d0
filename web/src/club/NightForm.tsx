import { useState } from "preact/hooks";
import { isOnDevice } from "../api/backend";
import { Choice, Field, Switch } from "../ui/fields";
import { Form } from "./Frame";
import { t } from "./strings";
import type { Club } from "./types";

const FORMATS = ["rotating", "round_robin", "swiss", "knockout"] as const;

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Opens the next night or, before its first draw, tonight again. It starts as the last one was. */
export function NightForm({ club, again, done }: { club: Club; again?: boolean; done?: () => void }) {
  const last = club.night;
  const formats = FORMATS.filter((each) => club.partners || each !== "rotating");
  const [plan, setPlan] = useState({
    format: formats.find((each) => each === last?.format) ?? formats[0] ?? "swiss",
    date: again && last ? last.date : today(),
    season: last?.season ?? today().slice(0, 4),
    online: last?.online ?? false,
  });
  const change = (changes: Partial<typeof plan>) => setPlan({ ...plan, ...changes });
  const night = club.nights.length - (again ? 1 : 0);
  return (
    <Form
      submit={t(again ? "save" : "openNight")}
      action={() => club.send({ type: "open", night, ...plan }).then(done)}
    >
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
