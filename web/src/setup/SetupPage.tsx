import { canHostNearby } from "../nearby/places";
import { openNearbyRoom } from "../nearby/rooms";
import { openRoom } from "../room/tickets";
import type { PageProps } from "../shell/routes";
import { changeSettings, settings } from "../shell/settings";
import { Page } from "../ui/Page";
import { placeOf, type Plan, planFromQuery } from "./plan";
import { SetupForm } from "./SetupForm";
import { t } from "./strings";

function open(plan: Plan) {
  const { rules, seats, settings } = plan;
  const name = seats.find(({ kind }) => kind === "here")?.name;
  if (name) changeSettings({ name });
  // Where phones cannot run a table, those nearby join the server's by its Wi-Fi link.
  const start = placeOf(plan) === "near" && canHostNearby() ? openNearbyRoom : openRoom;
  return start({ rules, seats, settings });
}

export function SetupPage({ query }: PageProps) {
  const start = planFromQuery(query, settings().name);
  return (
    <Page title={t("title")}>
      <SetupForm key={`${query}`} start={start} action={t("start")} onSubmit={open} />
    </Page>
  );
}
