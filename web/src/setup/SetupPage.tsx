import { openRoom } from "../room/tickets";
import type { PageProps } from "../shell/routes";
import { changeSettings, settings } from "../shell/settings";
import { Page } from "../ui/Page";
import { type Plan, rulesFromQuery, USUAL_SETTINGS } from "./plan";
import { SetupForm } from "./SetupForm";
import { t } from "./strings";

export function SetupPage({ query }: PageProps) {
  const start: Plan = {
    rules: rulesFromQuery(query),
    seats: [{ kind: "here", name: settings().name }, { kind: query.has("friends") ? "friend" : "bot" }],
    settings: USUAL_SETTINGS,
  };
  function open(plan: Plan) {
    const name = plan.seats.find(({ kind }) => kind === "here")?.name;
    if (name) changeSettings({ name });
    return openRoom(plan);
  }
  return (
    <Page title={t("title")}>
      <SetupForm start={start} action={t("start")} onSubmit={open} />
    </Page>
  );
}
