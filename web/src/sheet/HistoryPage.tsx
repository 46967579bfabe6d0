import type { Schemas } from "../api/types";
import { Page, Pending } from "../ui/Page";
import { Matches } from "./Matches";
import { useHistory } from "./memory";
import { t } from "./strings";

export function HistoryPage() {
  const history = useHistory();
  const { data } = history;
  return (
    <Page title={t("history")} back="/sheet">
      {data ? (
        <>
          <Careers title={t("players")} careers={data.players} />
          <Careers title={t("pairs")} careers={data.pairs} />
          <p class="muted">
            {t(data.matches.some(({ winners }) => winners.length) ? "historyHelp" : "noHistory")}
          </p>
          <Matches title={t("matches")} matches={data.matches} />
        </>
      ) : (
        <Pending {...history} />
      )}
    </Page>
  );
}

function Careers({ title, careers }: { title: string; careers: Schemas["SheetCareer"][] }) {
  if (!careers.length) return null;
  return (
    <section class="sheet-careers card">
      <h2>{title}</h2>
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col">
              <span class="sr-only">{title}</span>
            </th>
            {(["matches", "wins", "shutOuts", "timesShutOut"] as const).map((heading) => (
              <th scope="col">{t(heading)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {careers.map(({ names, played, wins, shut_outs, times_shut_out }) => (
            <tr>
              <th scope="row">{names.join(" & ")}</th>
              {[played, wins, shut_outs, times_shut_out].map((count) => (
                <td>{count}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
