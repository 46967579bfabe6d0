import { Page } from "../ui/Page";
import "./fair.css";
import { t } from "./strings";

export function Explanation() {
  return (
    <>
      <ol class="fair-steps">
        {(["step1", "step2", "step3", "step4"] as const).map((step) => (
          <li>{t(step)}</li>
        ))}
      </ol>
      <p>{t("bots")}</p>
      <small>{t("limits")}</small>
    </>
  );
}

export function FairPage() {
  return (
    <Page title={t("title")}>
      <p>{t("intro")}</p>
      <section class="card stack">
        <Explanation />
      </section>
    </Page>
  );
}
