import type { Schemas } from "../api/types";
import { t } from "./strings";

/** The totals come first, so that a wrong reading shows without scrolling. */
export function Score({ score }: { score: Schemas["FileScore"] }) {
  const marked = (column: number) => (score.winners.includes(column) ? "winner" : undefined);
  const bracketed = score.rounds.some(({ pips, points }) =>
    pips.some((own, at) => tellsMore(own, points[at])),
  );
  return (
    <>
      <p class="muted">
        {t("rounds", { count: score.rounds.length })} {bracketed && t("bracketed")}
      </p>
      <div class="file-score" tabIndex={0} role="group" aria-label={t("score")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("round")}</th>
              {score.players.map((name) => (
                <th scope="col">{name}</th>
              ))}
            </tr>
            <tr class="file-totals">
              <th scope="row">{t("total")}</th>
              {score.totals.map((total, column) => (
                <td class={marked(column)}>{total}</td>
              ))}
            </tr>
          </thead>
          <tbody>
            {score.rounds.map(({ pips, points }, number) => (
              <tr>
                <th scope="row">{number + 1}</th>
                {points.map((won, column) => (
                  <Cell won={won} pips={pips[column] ?? null} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

const tellsMore = (pips: number | null, won?: number | null) => !!pips && pips !== won;

function Cell({ won, pips }: { won: number | null; pips: number | null }) {
  if (won === null) return <td aria-label={t("away")}>–</td>;
  return (
    <td class={won ? undefined : "muted"}>
      {won}
      {tellsMore(pips, won) && <small>({pips})</small>}
    </td>
  );
}
