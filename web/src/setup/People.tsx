import { hasOwnServer } from "../device/bundle";
import { NeedsServer } from "../device/NeedsServer";
import { canHostNearby } from "../nearby/places";
import { Choice } from "../ui/fields";
import {
  peopleIn,
  type Place,
  placeOf,
  PLACES,
  type Plan,
  planToQuery,
  type SeatPlan,
  seating,
} from "./plan";
import { t } from "./strings";

const COUNTS = [1, 2, 3, 4, 5, 6];

export const needsServer = (plan: Plan) => !hasOwnServer && placeOf(plan) === "far";

/** The first two questions: how many people play, and where they are. */
export function People({
  plan,
  onChange,
}: {
  plan: Plan;
  onChange: (seats: SeatPlan[], far: boolean) => void;
}) {
  const [count, place] = [peopleIn(plan.seats).length, placeOf(plan)];
  const seat = (count: number, place: Place) => onChange(seating(count, place, plan.seats), place === "far");
  const help = place === "near" && !canHostNearby() ? "wifiHelp" : (`${place}Help` as const);
  return (
    <>
      <Choice
        label={t("howMany")}
        value={count}
        options={[...new Set([...COUNTS, count || 1])].map((count) => [count, count])}
        onChange={(count) => seat(count, place)}
      />
      <div class="setup-places">
        <Choice
          label={t("where")}
          value={place}
          options={PLACES.map((place) => [place, t(`${place}Place`)])}
          onChange={(place) => seat(Math.max(count, place === "here" ? 1 : 2), place)}
        />
        {count > 1 && <small class="setup-note">{t(help)}</small>}
      </div>
      {needsServer(plan) && (
        <div class="setup-server">
          <NeedsServer onServer={(origin) => location.assign(`${origin}/new?${planToQuery(plan)}`)} />
        </div>
      )}
    </>
  );
}
