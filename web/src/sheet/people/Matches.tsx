import { language } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { t } from "../strings";
import type { Match } from "../types";

export function dateOf(seconds: number): string {
  return new Date(seconds * 1000).toLocaleDateString(language(), { dateStyle: "medium" });
}

export function MatchScore({ match }: { match: Match }) {
  return (
    <>
      {match.sides.map((name, at) => (
        <span class={match.winners.includes(at) ? "sheet-side won" : "sheet-side"}>
          {name} <b>{match.totals[at]}</b>
          {match.winners.includes(at) && <span class="sr-only"> {t("won")}</span>}{" "}
        </span>
      ))}
    </>
  );
}

export function Matches({ title, matches }: { title: string; matches: Match[] }) {
  if (!matches.length) return null;
  return (
    <section class="sheet-matches card">
      <h2>{title}</h2>
      {matches.map((match) => (
        <a href={`/sheet/${match.sheet}${match.latest ? "" : `?match=${match.match_id}`}`}>
          <span class="grow">
            <MatchScore match={match} />
            <small>
              {[match.title, dateOf(match.started), match.shut_out && t("shutOut")]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </span>
          <Icon name="next" />
        </a>
      ))}
    </section>
  );
}
