import { Choice, Field, Switch } from "../ui/fields";
import type { RoomSettings } from "./plan";
import { t } from "./strings";

const TIMERS = [15, 30, 60, 120];

/** How a room is run, as opposed to the rules of its game. */
export function RoomSettingsFields({
  settings,
  onChange,
}: {
  settings: RoomSettings;
  onChange: (settings: RoomSettings) => void;
}) {
  const { club, hints, timer, pace } = settings;
  const change = (part: Partial<RoomSettings>) => onChange({ ...settings, ...part });
  return (
    <>
      <Choice
        label={t("pace")}
        value={pace}
        options={(["slow", "normal", "fast", "instant"] as const).map((pace) => [pace, t(pace)])}
        onChange={(pace) => change({ pace })}
      />
      <Field label={t("timer")} help={t("timerHelp")}>
        <select
          value={timer ?? 0}
          onChange={(event) => change({ timer: +event.currentTarget.value || null })}
        >
          {[...new Set([0, ...TIMERS, timer ?? 0])].map((seconds) => (
            <option value={seconds}>{seconds ? `${seconds} s` : t("off")}</option>
          ))}
        </select>
      </Field>
      <Switch label={t("club")} help={t("clubHelp")} checked={club} onChange={(club) => change({ club })} />
      <Switch
        label={t("hints")}
        help={t("hintsHelp")}
        checked={hints}
        onChange={(hints) => change({ hints })}
      />
    </>
  );
}
